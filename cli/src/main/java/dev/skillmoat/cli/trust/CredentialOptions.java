package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.trust.bundle.Credential;
import dev.skillmoat.trust.bundle.KeylessLogin;
import dev.skillmoat.trust.bundle.KeylessService;
import dev.skillmoat.trust.bundle.KeylessToken;
import dev.skillmoat.trust.bundle.SigningKey;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import dev.skillmoat.trust.keys.Pem;
import dev.skillmoat.trust.keys.PublicKeys;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** The options that say how to sign, for every command that signs. */
public final class CredentialOptions {
  private static final List<String> KEYLESS = List.of("identity-token", "signing-config");

  private CredentialOptions() {}

  public static Options addTo(Options options) {
    return options
        .addOption(option("key", "FILE", "sign with this key from 'keygen', with no network"))
        .addOption(option("identity-token", "TOKEN", "an OIDC token, or a file that holds one"))
        .addOption(option("trusted-root", "FILE", "a private Sigstore's trusted_root.json"))
        .addOption(option("signing-config", "FILE", "a private Sigstore's signing_config.json"))
        .addOption(SigstoreNetwork.caFile());
  }

  /** The key if one was named; otherwise a keyless login, which happens at the first signature. */
  public static Credential of(Invocation call) {
    Optional<Path> key = call.path("key");
    if (key.isPresent()) {
      for (String name : KEYLESS) {
        if (call.has(name)) {
          throw call.misuse("--" + name + " is for keyless signing, and cannot go with --key");
        }
      }
      PublicKeys.preload();
      return SigningKey.read(key.get());
    }
    if (call.has("trusted-root") != call.has("signing-config")) {
      throw call.misuse("a private Sigstore needs both --trusted-root and --signing-config");
    }
    KeylessToken token = token(call);
    SigstoreNetwork.configure(call);
    KeylessService service =
        call.has("trusted-root")
            ? new KeylessService(
                SigstoreRoot.read(call.path("trusted-root").orElseThrow()),
                call.path("signing-config").orElseThrow())
            : KeylessService.refreshPublic(call.terminal().dirs());
    return new KeylessLogin(service, token);
  }

  private static KeylessToken token(Invocation call) {
    Terminal terminal = call.terminal();
    String given =
        call.value("identity-token")
            .orElse(terminal.environment().getOrDefault("SIGSTORE_ID_TOKEN", ""));
    if (!given.isEmpty() || call.has("identity-token")) {
      boolean isFile = !given.isEmpty() && Files.exists(terminal.path(given));
      return KeylessToken.of(isFile ? Pem.read(terminal.path(given)) : given);
    }
    if ("true".equals(terminal.environment().get("GITHUB_ACTIONS"))) {
      return KeylessToken.githubActions(terminal.environment());
    }
    if (!terminal.interactive().get()) {
      throw new SkillmoatException(
          "keyless signing needs a login, and there is no terminal",
          "give --identity-token, or sign with --key");
    }
    return KeylessToken.browser(address -> Browser.open(address, terminal));
  }
}
