package dev.skillmoat.cli.trust;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.trust.bundle.Signer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeylessTest {
  private static final String ALICE =
      " --identity-token " + LocalSigstore.token("alice@example.com", 1L << 33);
  private static final String FILES =
      " --bundle notes/skill.sigstore.json notes/skill.manifest.json";

  private static LocalSigstore sigstore;
  private static ProxySelector proxies;
  private static Properties properties;

  @TempDir Path scratch;
  private Transcript user;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    proxies = ProxySelector.getDefault();
    properties = (Properties) System.getProperties().clone();
    sigstore = LocalSigstore.start(folder);
  }

  @AfterAll
  static void stop() throws IOException {
    ProxySelector.setDefault(proxies);
    System.setProperties(properties);
    if (sigstore != null) {
      sigstore.close();
    }
  }

  @BeforeEach
  void acceptTheInstance() throws IOException {
    user = new Transcript(scratch);
    user.type("trust --trusted-root " + sigstore.root());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aKeylessSignatureVerifiesHereAndInCosign(int rekor) throws Exception {
    assertThat(user.type("sign notes" + sigstore.options(rekor) + ALICE))
        .contains("alice@example.com");
    assertThat(user.type("verify notes", 1))
        .contains("skillmoat trust alice@example.com --issuer https://accounts.google.com");
    user.type("trust alice@example.com --issuer https://login.example");
    user.type("verify notes", 1);
    user.type("trust alice@example.com");
    assertThat(user.verified("notes", 0).get("publisher").text()).isEqualTo("alice@example.com");

    String cosign =
        "cosign verify-blob --certificate-identity alice@example.com --certificate-oidc-issuer "
            + Signer.GOOGLE
            + " --trusted-root "
            + sigstore.root()
            + (rekor == 2 ? " --use-signed-timestamps" : "");
    assertThat(Programs.run(user.shell.project, cosign + FILES)).contains("Verified OK");

    user.type("trust --remove --trusted-root " + sigstore.root());
    assertThat(user.type("verify notes", 2)).contains("log is not one that is known here");
    user.type("verify notes --trusted-root " + sigstore.root());
  }

  @Test
  void cosignsKeylessSignatureVerifies() throws Exception {
    user.type("sign notes" + sigstore.options(1) + ALICE);
    Programs.run(
        user.shell.project,
        "env SSL_CERT_FILE=%s/tls.pem %s sign-blob --yes --trusted-root %s --signing-config %s/signing_config_v1.json --identity-token %s%s"
            .formatted(
                sigstore.folder(),
                Needs.program("cosign"),
                sigstore.root(),
                sigstore.folder(),
                LocalSigstore.token("bob@example.com", 1L << 33),
                FILES));
    user.type("trust bob@example.com");
    assertThat(user.verified("notes", 0).get("publisher").text()).isEqualTo("bob@example.com");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void releasesFromBeforeATheftStayGoodWithOrWithoutTheirSignature(int rekor) throws IOException {
    user.type("sign notes" + sigstore.options(rekor) + ALICE);
    user.type("trust alice@example.com");
    Node signature = user.verified("notes", 0).get("signatures").items().getFirst();
    Instant signedAt = Instant.parse(signature.get("signed_at").text());
    user.type("revoke alice@example.com --after " + signedAt.plusSeconds(1));
    user.type("verify notes");

    user.type("pin notes");
    Files.delete(user.shell.project.resolve("notes/skill.sigstore.json"));
    assertThat(user.type("verify notes")).startsWith("PINNED");
    user.type("revoke alice@example.com --after " + signedAt.minusSeconds(1));
    assertThat(user.type("verify notes", 2)).contains("alice@example.com is revoked");
  }

  @Test
  void aTimeThatTheLogDidNotSignCountsForNothing() throws IOException {
    user.type("sign notes" + sigstore.options(2) + ALICE);
    user.type("trust alice@example.com");
    String bundle = Files.readString(user.shell.project.resolve("notes/skill.sigstore.json"));
    String backdated =
        bundle.replace(
            "\"canonicalizedBody\"", "\"integratedTime\": \"1600000000\", \"canonicalizedBody\"");
    assertThat(backdated).isNotEqualTo(bundle);
    user.shell.write("notes/skill.sigstore.json", backdated);
    user.type("verify notes");
    user.type("revoke alice@example.com --after 2021-01-01");
    assertThat(user.type("verify notes", 2)).contains("is revoked");
  }

  @Test
  void aWorkflowSignsAsItself() {
    user.shell.environment.put("GITHUB_ACTIONS", "true");
    assertThat(user.type("sign notes" + sigstore.options(1), 3)).contains("id-token: write");
    user.shell.environment.put("ACTIONS_ID_TOKEN_REQUEST_URL", sigstore.address() + "/actions?v=1");
    user.shell.environment.put("ACTIONS_ID_TOKEN_REQUEST_TOKEN", "job");
    user.type("sign notes" + sigstore.options(1));
    user.type("trust https://github.com/acme/skills/.github/workflows/release.yml@refs/tags/*");
    assertThat(user.verified("notes", 0).get("publisher").text()).endsWith("@refs/tags/v1");
  }

  @Test
  @Timeout(120)
  void aPersonLogsInWithTheirBrowser() throws IOException {
    Path browser =
        user.shell.write("browser", "#!/bin/sh\nexec node -e 'fetch(process.argv[1])' \"$1\"\n");
    Files.setPosixFilePermissions(browser, PosixFilePermissions.fromString("rwx------"));
    user.shell.environment.put("BROWSER", browser.toString());
    Shell.Result result = user.shell.answer("", ("sign notes" + sigstore.options(1)).split(" "));
    assertThat(result.err()).contains(sigstore.address() + "/authorize");
    assertThat(result.out()).contains("browser@example.com");
  }

  @Test
  void aRefusedLoginLeavesNoFilesAndDoesNotShowTheToken() {
    String expired = LocalSigstore.token("alice@example.com", 1);
    assertThat(user.type("sign notes" + sigstore.options(1) + " --identity-token " + expired, 3))
        .contains("the token has expired")
        .doesNotContain(expired);
    assertThat(user.shell.project.resolve("notes/skill.manifest.json")).doesNotExist();
  }

  @Test
  void theLibrarysClientsAreToldOfTheProxy() {
    var network =
        new SigstoreNetwork(
            Map.of("HTTPS_PROXY", "proxy.example:3128", "NO_PROXY", "corp.example"));
    assertThat(network.select(URI.create("https://fulcio.example")).getFirst().address())
        .isEqualTo(InetSocketAddress.createUnresolved("proxy.example", 3128));
    assertThat(network.select(URI.create("https://fulcio.corp.example")))
        .containsExactly(Proxy.NO_PROXY);
  }
}
