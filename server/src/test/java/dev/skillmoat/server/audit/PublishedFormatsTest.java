package dev.skillmoat.server.audit;

import static dev.skillmoat.audit.Samples.NOTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.server.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the service publishes is checked by other people's programs. */
class PublishedFormatsTest {
  @TempDir static Path scratch;
  @AutoClose static Running running;

  @BeforeAll
  static void start() {
    running = new Running(Running.settings(scratch));
  }

  @Test
  void openSslVerifiesACertificateAndFailsAnyChangedField() throws Exception {
    String text = NOTES.replace("name: notes", "name: \"notés \\\"技能\\\" 🙂\"");
    Node certificate = running.post("/audit", Map.of("skill_md", text)).json().get("certificate");
    Node key = running.get("/.well-known/auditskill-keys").json().get("keys").items().getFirst();
    Files.writeString(
        scratch.resolve("key.pem"),
        "-----BEGIN PUBLIC KEY-----\nMCowBQYDK2VwAyEA%s\n-----END PUBLIC KEY-----\n"
            .formatted(key.get("public_key").text()));
    String signature = certificate.get("signature").text().replace("ed25519:", "");
    Files.write(scratch.resolve("signature"), Base64.getDecoder().decode(signature));

    Map<String, Object> signed = new TreeMap<>(certificate.members());
    signed.remove("signature");
    signed.put("checks", new TreeMap<>(certificate.get("checks").members()));
    assertThat(Text.decode(Json.compact(signed))).contains("\"notés \\\"技能\\\" 🙂\"");
    assertThat(openSslAccepts(signed)).isTrue();
    for (String field : signed.keySet()) {
      Map<String, Object> changed = new TreeMap<>(signed);
      changed.put(field, "changed");
      assertThat(openSslAccepts(changed)).as(field).isFalse();
    }
  }

  private static boolean openSslAccepts(Map<String, Object> signed) throws Exception {
    Files.write(scratch.resolve("signed"), Json.compact(signed));
    String arguments = "pkeyutl -verify -pubin -inkey key.pem -rawin -in signed -sigfile signature";
    var openSsl = new ProcessBuilder(Needs.program("openssl").toString());
    openSsl.command().addAll(List.of(arguments.split(" ")));
    return openSsl.directory(scratch.toFile()).start().waitFor() == 0;
  }

  @Test
  void theBenchmarksGiveWeightsDeductionsAndLimits() {
    Node benchmarks = running.get("/benchmarks").json();
    assertThat(benchmarks.get("weights").get("liveness").asDouble()).isEqualTo(0.25);
    assertThat(benchmarks.get("deductions").items())
        .anyMatch(row -> row.get("id").text().equals("no-author"));
    assertThat(benchmarks.get("limits").get("requests_a_minute").get("/discover").asLong())
        .isEqualTo(5);
    for (Node link : running.get("/about").json().get("links").asMap().values()) {
      assertThat(running.get(link.text().replace(running.server.url(), "")).isOk()).isTrue();
    }
  }
}
