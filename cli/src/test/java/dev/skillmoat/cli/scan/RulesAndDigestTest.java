package dev.skillmoat.cli.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Scanner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesAndDigestTest {
  private Transcript session;

  @BeforeEach
  void start(@TempDir Path scratch) throws IOException {
    session = new Transcript(scratch);
  }

  @Test
  void everyRuleIsListedAndExplained() {
    List<String> ids = Scanner.rules().stream().map(RuleInfo::id).toList();
    assertThat(session.run("rules").out()).contains(ids).contains("smoke");
    assertThat(session.run("rules --json").json().get("rules").items())
        .extracting(rule -> rule.get("id").text())
        .containsAll(ids);
    for (RuleInfo rule : Scanner.rules()) {
      assertThat(session.run("rules " + rule.id()).out()).contains(rule.summary(), rule.owasp());
    }
    session.check(
        """
        $ rules smoke
        high[smoke]: mentions smoke
          policy

          A rule of your own policy.

        What to do
          Look.
        $ rules smok
        ! error: unknown rule: smok
        ! hint: try smoke
        [3]
        """);
  }

  @Test
  void theDigestIsTheHashOfTheListing() throws IOException {
    session.shell.write("skills/a/SKILL.md", "one");
    session.shell.write("skills/a/b/SKILL.md", "two");
    String listing = Sha256.hex("one") + "  SKILL.md\n" + Sha256.hex("two") + "  b/SKILL.md\n";
    String digest = "sha256:" + Sha256.hex(listing);
    assertThat(session.run("digest skills/a").out()).isEqualTo(digest + "\n");
    assertThat(session.run("digest skills/a --json").json().get("digest").text()).isEqualTo(digest);
    session.check(
        """
        $ digest skills
        ! error: skills is not one skill: it has no SKILL.md at its top
        ! hint: name a skill's own folder, such as skills/a/b
        [3]
        """);
  }
}
