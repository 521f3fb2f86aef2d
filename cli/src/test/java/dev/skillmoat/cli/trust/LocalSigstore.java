package dev.skillmoat.cli.trust;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.trust.bundle.Signer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/** The Sigstore instance that {@code sigstore.js} runs on loopback, with its files in a folder. */
record LocalSigstore(Path folder, String address, Process process) implements AutoCloseable {

  static LocalSigstore start(Path folder) throws IOException, InterruptedException {
    Programs.run(
        folder,
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout tls.key"
            + " -out tls.pem -subj /CN=sigstore -addext subjectAltName=IP:127.0.0.1");
    Path script = folder.resolve("sigstore.js");
    try (InputStream in = LocalSigstore.class.getResourceAsStream("sigstore.js")) {
      Files.copy(in, script);
    }
    Process process =
        new ProcessBuilder(
                Needs.program("node-with-sigstore").toString(),
                script.toString(),
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    return new LocalSigstore(
        folder, requireNonNull(process.inputReader(UTF_8).readLine()), process);
  }

  /** A token as Google would issue it. The instance checks no token's signature. */
  static String token(String email, long expires) {
    byte[] claims =
        Json.compact(
            Json.object(
                "iss",
                Signer.GOOGLE,
                "sub",
                "1234",
                "email",
                email,
                "email_verified",
                true,
                "exp",
                expires));
    return "eyJhbGciOiJSUzI1NiJ9."
        + Base64.getUrlEncoder().withoutPadding().encodeToString(claims)
        + ".c2ln";
  }

  Path root() {
    return folder.resolve("trusted_root.json");
  }

  /** The options that make {@code sign} use this instance, with one version of its log. */
  String options(int rekor) {
    return " --trusted-root %s --signing-config %s/signing_config_v%d.json --ca-file %s/tls.pem"
        .formatted(root(), folder, rekor, folder);
  }

  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
  }
}
