package dev.skillmoat.cli.trust;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.net.ProxySelector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeylessPublishingTest {
  @TempDir Path scratch;

  @Test
  void anAllowedIdentityPublishesAndYanksAndAnotherDoesNot() throws Exception {
    ProxySelector proxies = ProxySelector.getDefault();
    var properties = (Properties) System.getProperties().clone();
    var user = new Transcript(scratch);
    Settings settings =
        Running.settings(scratch).with(Setting.ALLOW_PUBLISHER, "alice@example.com");
    try (var sigstore = LocalSigstore.start(Files.createDirectory(scratch.resolve("sigstore")));
        var running =
            new Running(settings.with(Setting.TRUSTED_ROOT, sigstore.root().toString()))) {
      String url = running.server.url();
      UnaryOperator<String> as =
          email ->
              " --registry "
                  + url
                  + sigstore.options(2)
                  + " --identity-token "
                  + LocalSigstore.token(email, 1L << 33);
      assertThat(user.type("publish notes" + as.apply("bob@example.com"), 3))
          .contains("bob@example.com (https://accounts.google.com) may not publish");
      assertThat(user.type("publish notes" + as.apply("alice@example.com")))
          .contains("published alice/notes@1.10", "alice@example.com");
      user.type("trust --trusted-root " + sigstore.root());
      RegistryClient reader = RegistryClient.typed(url, Running.HTTP, user.shell.environment);
      assertThat(reader.download(reader.resolve(Ref.parse("notes"))).name()).isEqualTo("notes");
      user.type("yank alice/notes@1.10" + as.apply("alice@example.com"));
      assertThat(user.type("log verify " + url)).contains("withdrawals  1");
    } finally {
      ProxySelector.setDefault(proxies);
      System.setProperties(properties);
    }
  }
}
