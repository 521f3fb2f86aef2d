package dev.skillmoat.cli.trust;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrustCommandsTest {
  @TempDir Path scratch;
  private Transcript user;
  private Path project;

  @BeforeEach
  void makeAKey() throws IOException {
    user = new Transcript(scratch);
    project = user.shell.project;
    user.type("keygen acme");
  }

  @Test
  void aSkillIsSignedTrustedTamperedWithAndRevoked() throws IOException {
    assertThat(user.type("verify notes", 1))
        .startsWith("UNTRUSTED  notes\n           not signed\n");
    assertThat(user.type("sign notes --key acme.key")).startsWith("signed notes 1.10, 2 files\n");
    assertThat(user.type("verify notes", 1))
        .contains("who is not trusted", "skillmoat trust --key FILE");
    user.type("trust --key acme.pub");
    Node result = user.verified("notes", 0);
    assertThat(result.members()).containsKeys("path", "digest", "trust", "publisher", "reason");
    assertThat(result.get("trust").text()).isEqualTo("verified");
    assertThat(user.type("trust")).contains("acme (" + result.get("publisher").text() + ")");

    Path added = user.shell.write("notes/.env", "");
    assertThat(user.type("verify notes", 2))
        .isEqualTo("REJECTED   notes\n           not as its manifest lists it: added .env\n");
    Files.delete(added);

    user.type("revoke acme --reason stolen");
    assertThat(user.type("verify notes", 2)).contains("is revoked: stolen");
    assertThat(user.type("trust --key acme.pub")).contains("revocation still holds");
    user.type("revoke --remove --key acme.pub");
    user.type("verify notes/SKILL.md");
    user.type("trust --remove acme");
    user.type("verify notes", 1);
  }

  @Test
  void aPinHoldsUntilAFileChangesOrItIsRemoved() throws IOException {
    user.type("pin notes");
    assertThat(user.type("verify notes/")).startsWith("PINNED");
    Files.move(project.resolve("notes/SKILL.md"), project.resolve("notes/old.md"));
    assertThat(user.type("verify notes", 2)).contains("added old.md; missing SKILL.md");
    Files.move(project.resolve("notes/old.md"), project.resolve("notes/SKILL.md"));
    user.type("revoke notes");
    assertThat(user.type("pin notes", 3)).contains("its digest is revoked");
    user.type("revoke --remove " + user.verified("notes", 2).get("digest").text());
    user.type("pin --remove notes");
    user.type("verify notes", 1);
  }

  @Test
  void aTreeGetsItsWorstExitCodeAndAPluginCountsWhole() throws IOException {
    user.shell.write("kit/.claude-plugin/plugin.json", "{\"name\": \"kit\"}");
    user.shell.write("kit/skills/inner/SKILL.md", "Hello.");
    user.type("pin kit");
    assertThat(user.type("verify .", 1)).endsWith("2 skills: 1 pinned, 1 untrusted\n");
    user.shell.write("kit/skills/inner/SKILL.md", "Changed.");
    assertThat(user.type("verify .", 2)).contains("changed skills/inner/SKILL.md");
    assertThat(user.type("pin .", 3)).contains("is not a skill, but holds 2 skills");
  }

  @Test
  void aRevocationThatMatchesNobodySaysSo() {
    user.type("trust alice@example.com");
    assertThat(user.type("revoke Alice@example.com")).isEqualTo("revoked Alice@example.com\n");
    assertThat(user.type("revoke alcie@example.com")).contains("check the spelling");
  }

  @Test
  void ownWorkIsShownBesideItsLevel() {
    user.type("trust --path notes");
    assertThat(user.verified("notes", 1).get("own_work").asBoolean()).isTrue();
    user.type("trust --remove --path notes");
    assertThat(user.verified("notes", 1).get("own_work").asBoolean()).isFalse();
  }

  @Test
  void aKeyIsPrivateAndNeverOverwritten() throws IOException {
    Path key = project.resolve("acme.key");
    assertThat(Files.getPosixFilePermissions(key))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    String before = Files.readString(key);
    assertThat(user.type("keygen acme", 3)).contains("already exists");
    assertThat(key).hasContent(before);
    user.shell.write("half.pub", "kept");
    user.type("keygen half", 3);
    assertThat(project.resolve("half.key")).doesNotExist();
  }

  @Test
  void aSkillsOwnWordsStayText() throws IOException {
    user.shell.write("a'b;c/SKILL.md", "---\nname: \"x\\e[2Jy\"\n---\n");
    assertThat(user.type("verify a'b;c", 1)).contains("/a'\\''b;c'");
    assertThat(user.type("pin a'b;c") + user.type("trust"))
        .contains("x<U+001B>[2Jy")
        .doesNotContain("\033");
  }

  @Test
  void aDamagedStoreStopsEveryCommandAndIsKept() throws IOException {
    Path store = user.shell.write("team.json", "{\"revoked\": [");
    for (String line :
        List.of("verify notes", "pin notes", "trust", "trust a@example.com", "revoke notes")) {
      assertThat(user.type(line + " --trust-store team.json", 3))
          .contains("team.json:1: not valid JSON");
    }
    assertThat(store).hasContent("{\"revoked\": [");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sign notes                                   | there is no terminal
          sign notes --key acme.pub                    | holds no private key
          sign notes --key acme.key --identity-token t | cannot go with --key
          sign notes --identity-token secret           | not a JWT
          sign notes --trusted-root root.json          | needs both
          sign notes/run.sh --key acme.key             | is not a folder
          verify missing                               | no such file
          trust --key acme.key                         | give the .pub file
          trust acme.pub                               | goes after --key
          trust --root-cert acme.pub                   | holds no certificate
          trust a@example.com --key acme.pub           | one thing at a time
          trust --key acme.pub --issuer https://a      | only with an identity
          trust --remove a@example.com                 | not in the trust store
          trust --remove                               | needs a publisher
          pin --remove notes                           | is not pinned
          revoke                                       | needs a digest
          revoke sha256:12                             | is not a digest
          revoke acme.pub                              | name it with --key
          revoke notes --after 2026-01-01              | only with a publisher
          revoke a@example.com --after 01/02/2026      | is not a day
          revoke a@example.com --after 2026-01-02T10:00 | with its zone
          """)
  void aMistakeIsNamedAndChangesNothing(String line, String message) {
    assertThat(user.type(line, 3)).contains(message);
    assertThat(user.type("trust")).startsWith("nothing is trusted yet");
    assertThat(project.resolve("notes/skill.manifest.json")).doesNotExist();
  }

  @Test
  void keysFromOpensslSignAndCosignAgreesBothWays() throws Exception {
    String files = " --bundle notes/skill.sigstore.json notes/skill.manifest.json";
    Programs.run(project, "openssl ecparam -name prime256v1 -genkey -out other.key");
    Programs.run(project, "openssl ec -in other.key -pubout -out other.pub");
    for (String key : List.of("acme", "other")) {
      user.type("sign notes --key " + key + ".key");
      assertThat(
              Programs.run(
                  project,
                  "cosign verify-blob --insecure-ignore-tlog --trusted-root "
                      + emptyRoot()
                      + " --key "
                      + key
                      + ".pub"
                      + files))
          .contains("Verified OK");
    }

    // A signing config with no services keeps cosign off the network.
    user.shell.write(
        "offline.json",
        "{\"mediaType\": \"application/vnd.dev.sigstore.signingconfig.v0.2+json\"}");
    Programs.run(project, "cosign generate-key-pair");
    Programs.run(
        project,
        "cosign sign-blob --yes --signing-config offline.json --trusted-root "
            + emptyRoot()
            + " --key cosign.key"
            + files);
    assertThat(user.type("verify notes", 1)).contains("a key that is not known here");
    user.type("trust --key cosign.pub");
    assertThat(user.type("verify notes")).contains("signed by cosign");
    assertThat(user.type("sign notes --key cosign.key", 3)).contains("is encrypted");
  }

  private String emptyRoot() throws IOException {
    user.shell.write(
        "empty.json",
        "{\"mediaType\": \"application/vnd.dev.sigstore.trustedroot+json;version=0.1\"}");
    return "empty.json";
  }
}
