package dev.skillmoat.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpdateTest {
  @TempDir Path scratch;
  private Project user;

  @BeforeEach
  void start() throws IOException {
    user = new Project(scratch);
  }

  @Test
  void aTrustedPublishersQuietUpdateGoesThroughAndTheOldBytesLoseTheirPin() throws IOException {
    String old = installSigned();
    assertThat(user.run(0, "update").out()).isEqualTo("notes is up to date\n");
    String next = signed("Two.", "alice");

    user.run(0, "update --dry-run");
    assertThat(user.installed("notes")).isEqualTo(old);
    assertThat(user.run(0, "update").out()).contains("SKILL.md", "updated notes");

    assertThat(user.installed("notes")).isEqualTo(next);
    assertThat(user.shell.home.resolve(".config/skillmoat/trust.json"))
        .content()
        .doesNotContain(old);
  }

  @Test
  void stopsForANewCapabilityWhateverTheLockFileClaims() throws IOException {
    installSigned();
    String claim =
        "\"capabilities\": {\"hosts\": [\"api.weather.example\"], \"commands\": [\"curl\"]}";
    String lock = Files.readString(user.path("skillmoat.lock"));
    user.shell.write("skillmoat.lock", lock.replace("\"capabilities\": {}", claim));
    assertThat(user.path("skillmoat.lock")).content().contains(claim);

    assertStops(signed(Project.NEW_HOST, "alice"), "it gains hosts: api.weather.example");
  }

  @Test
  void stopsForANewDependencyEvenATrustedOne() throws IOException {
    installSigned();
    String next = user.skill("src/notes", "Two.", "net@" + user.skill("src/net", Project.NEW_HOST));
    user.run(0, "sign src/notes --key alice.key");
    user.run(0, "sign src/net --key alice.key");
    assertStops(next, "it gains a dependency: net");
  }

  @Test
  void stopsForAnotherSignerEvenATrustedOne() throws IOException {
    installSigned();
    user.run(0, "keygen bob");
    user.run(0, "trust --key bob.pub");
    assertStops(signed("Two.", "bob"), "its signer changes");
  }

  @Test
  void stopsWhenTheSignatureDisappearsFromTheSameBytes() throws IOException {
    String digest = installSigned();
    Files.delete(user.path("src/notes/skill.manifest.json"));
    Files.delete(user.path("src/notes/skill.sigstore.json"));
    assertStops(digest, "it is no longer signed");
  }

  @Test
  void anUnsignedUpdateNeedsYesAndTheSourceThatWasTyped() throws IOException {
    user.skill("src/notes", "One.");
    user.run(0, "install src/notes --yes");
    user.skill("src/notes", "Two.");
    user.run(1, "update");
    user.run(0, "update notes --yes");

    user.skill("other/notes", "Three.");
    String lock = Files.readString(user.path("skillmoat.lock"));
    user.shell.write("skillmoat.lock", lock.replace("./src/", "./other/"));
    user.run(1, "update --yes");
  }

  @Test
  void anArchiveIsTheSameSourceWhenItsTopFolderIsRenamed() throws IOException {
    int version = 0;
    for (String step :
        List.of("install n.zip --yes", "update --yes", "update --yes", "install ./n.zip --yes")) {
      version++;
      String digest = user.skill("src/notes", "Version " + version + ".");
      try (var zip = new ZipOutputStream(Files.newOutputStream(user.path("n.zip")))) {
        zip.putNextEntry(new ZipEntry("notes-" + version + "/SKILL.md"));
        Files.copy(user.path("src/notes/SKILL.md"), zip);
      }
      user.run(0, step);
      assertThat(user.installed("notes")).isEqualTo(digest);
    }
  }

  @Test
  void oneBrokenSourceHoldsUpNoOther() throws IOException {
    user.skill("src/a", "One.");
    user.skill("src/b", "One.");
    user.run(0, "install src --all --yes");
    Project.delete(user.path("src/a"));
    String next = user.skill("src/b", "Two.");

    assertThat(user.run(3, "update --yes").err()).startsWith("error: a: ");
    assertThat(user.installed("b")).isEqualTo(next);
  }

  private void assertStops(String digest, String reason) throws IOException {
    String lock = Files.readString(user.path("skillmoat.lock"));
    for (String line :
        List.of("update", "update --yes --accept-review", "install src/notes --yes")) {
      assertThat(user.run(1, line).err()).contains(reason, "--approve " + digest);
    }
    assertThat(user.path("skillmoat.lock")).hasContent(lock);
    assertThat(user.loads("notes")).isTrue();

    user.run(0, "update --approve " + digest);
    assertThat(user.installed("notes")).isEqualTo(digest);
    assertThat(user.run(0, "update").out()).endsWith(" up to date\n");
  }

  private String installSigned() throws IOException {
    user.run(0, "keygen alice");
    user.run(0, "trust --key alice.pub");
    String digest = signed("One.", "alice");
    user.run(0, "install src/notes --yes");
    return digest;
  }

  private String signed(String body, String key) throws IOException {
    String digest = user.skill("src/notes", body);
    user.run(0, "sign src/notes --key " + key + ".key");
    return digest;
  }
}
