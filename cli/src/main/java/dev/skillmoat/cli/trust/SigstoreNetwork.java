package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Exit;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.fetch.Authorities;
import dev.skillmoat.fetch.Http;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.Option;

/**
 * Applies {@code HTTPS_PROXY} and {@code --ca-file} to sigstore-java, whose clients take no
 * settings but those of the whole JVM.
 */
final class SigstoreNetwork extends ProxySelector {
  private static final String STORE_PASSWORD = "only public certificates";

  private final Http http;

  SigstoreNetwork(Map<String, String> environment) {
    this.http = Http.from(environment);
  }

  static Option caFile() {
    return option("ca-file", "FILE", "also trust these certificate authorities for HTTPS");
  }

  static void configure(Invocation call) {
    ProxySelector.setDefault(new SigstoreNetwork(call.terminal().environment()));
    call.path("ca-file").ifPresent(SigstoreNetwork::trust);
  }

  @Override
  public List<Proxy> select(URI target) {
    Optional<URI> proxy =
        "https".equals(target.getScheme()) ? http.proxyFor(target) : Optional.empty();
    if (proxy.isEmpty()) {
      return List.of(Proxy.NO_PROXY);
    }
    if (proxy.get().getUserInfo() != null) {
      throw new SkillmoatException("Sigstore's client cannot log in to the proxy in HTTPS_PROXY");
    }
    int port = proxy.get().getPort() < 0 ? 80 : proxy.get().getPort();
    return List.of(
        new Proxy(
            Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.get().getHost(), port)));
  }

  @Override
  public void connectFailed(URI target, SocketAddress proxy, IOException failure) {}

  private static void trust(Path caFile) {
    KeyStore roots = Authorities.including(caFile);
    try {
      Path file = Files.createTempFile("skillmoat-roots", ".p12");
      file.toFile().deleteOnExit();
      Exit.runHooks();
      try (OutputStream out = Files.newOutputStream(file)) {
        roots.store(out, STORE_PASSWORD.toCharArray());
      }
      System.setProperty("javax.net.ssl.trustStore", file.toString());
      System.setProperty("javax.net.ssl.trustStorePassword", STORE_PASSWORD);
    } catch (IOException e) {
      throw SkillmoatException.cannot("apply " + caFile, e);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every JDK can store certificates", e);
    }
  }
}
