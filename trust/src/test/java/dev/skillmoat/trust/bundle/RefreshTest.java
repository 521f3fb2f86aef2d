package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.sigstore.json.canonicalizer.JsonCanonicalizer;
import dev.sigstore.tuf.RootProvider;
import dev.sigstore.tuf.SigstoreTufClient;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.trust.keys.Pem;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Refreshing the root, from an update repository on loopback. */
class RefreshTest {
  private static final List<String> ROLES = List.of("root", "timestamp", "snapshot", "targets");

  @TempDir Path scratch;
  private final Map<String, byte[]> served = new ConcurrentHashMap<>();
  private final SigningKey key = SigningKey.generate();
  private HttpServer server;
  private UserDirs dirs;
  private String rootPath;

  @BeforeEach
  void publishARootWithANewAuthority() throws IOException {
    dirs = UserDirs.from(Map.of("HOME", scratch.toString()));
    server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            byte[] body = served.get(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(body == null ? 404 : 200, 0);
            exchange.getResponseBody().write(body == null ? new byte[0] : body);
          }
        });
    server.start();

    String root =
        new String(SigstoreRoot.shipped().bytes(), UTF_8)
            .replace("fulcio.sigstore.dev", "new.example");
    String config =
        """
        {"mediaType": "application/vnd.dev.sigstore.signingconfig.v0.2+json",
         "rekorTlogConfig": {"selector": "ANY"}, "tsaConfig": {"selector": "ANY"}}
        """;
    rootPath = "/targets/" + Sha256.hex(root) + ".trusted_root.json";
    var targets = Json.object();
    Map.of("trusted_root.json", root, "signing_config.v0.2.json", config)
        .forEach((name, text) -> {
          served.put("/targets/" + Sha256.hex(text) + "." + name, text.getBytes(UTF_8));
          targets.put(
              name, Map.of("length", text.length(), "hashes", Map.of("sha256", Sha256.hex(text))));
        });
    served.put("/1.targets.json", role("targets", "targets", targets));
    served.put(
        "/1.snapshot.json", role("snapshot", "meta", Map.of("targets.json", Map.of("version", 1))));
    served.put(
        "/timestamp.json",
        role("timestamp", "meta", Map.of("snapshot.json", Map.of("version", 1))));
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void aRefreshedRootTakesTheShippedOnesPlace() throws IOException {
    assertThat(SigstoreRoot.current(dirs).authority()).isEqualTo("https://fulcio.sigstore.dev");
    assertThat(refresh().signingConfig()).content().contains("signingconfig");
    assertThat(SigstoreRoot.current(dirs).authority()).isEqualTo("https://new.example");
  }

  @Test
  void aRootThatTheRepositoryDidNotSignChangesNothing() {
    served.put(
        rootPath, new String(served.get(rootPath), UTF_8).replace("new.", "bad.").getBytes(UTF_8));
    assertThatThrownBy(this::refresh)
        .hasMessageContaining("cannot fetch")
        .hasMessageContaining("hashes");
    assertThat(SigstoreRoot.current(dirs).authority()).isEqualTo("https://fulcio.sigstore.dev");
  }

  private KeylessService refresh() throws IOException {
    var material = Map.of("public", Pem.encode(Pem.PUBLIC_KEY, key.publicKey().getEncoded()));
    var keys =
        Map.of(
            "k", Map.of("keytype", "ecdsa", "scheme", "ecdsa-sha2-nistp256", "keyval", material));
    var roles = Json.object();
    ROLES.forEach(name -> roles.put(name, Map.of("keyids", List.of("k"), "threshold", 1)));
    byte[] root = role("root", "keys", keys, "roles", roles, "consistent_snapshot", true);
    URI mirror = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    var anchor = RootProvider.fromFile(Files.write(scratch.resolve("root.json"), root));
    return KeylessService.refresh(SigstoreTufClient.builder().tufMirror(mirror, anchor), dirs);
  }

  private byte[] role(String type, Object... fields) throws IOException {
    var signed = Json.object(fields);
    signed.putAll(
        Json.object(
            "_type", type, "spec_version", "1.0", "version", 1, "expires", "2999-01-01T00:00:00Z"));
    byte[] canonical =
        new JsonCanonicalizer(new String(Json.compact(signed), UTF_8)).getEncodedUTF8();
    Node bundle = Json.parse(new String(key.sign(canonical), UTF_8), "bundle");
    String signature =
        HexFormat.of().formatHex(Content.bytes(bundle.get("messageSignature").get("signature")));
    return Json.compact(
        Map.of("signed", signed, "signatures", List.of(Map.of("keyid", "k", "sig", signature))));
  }
}
