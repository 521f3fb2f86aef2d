package dev.skillmoat.cli.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.cli.Shell;
import dev.skillmoat.gate.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A name must never be judged by one skill while the agent loads another. */
class NamesTest {
  private Desk desk;

  @BeforeEach
  void sitDown(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
  }

  @Test
  void aPersonalSkillWinsOverTheProjects() throws IOException {
    desk.approved("~/.claude/skills/one");
    desk.skill(".claude/skills/one");
    desk.skill("~/.claude/skills/two");
    desk.approved(".claude/skills/two");

    assertAllowed("one", " /one");
    assertRefused("two");
    assertThat(desk.type("one", "projectSettings").code()).isEqualTo(2);
  }

  @Test
  void aSkillThatIsHeldBackShieldsNoOther() throws IOException {
    desk.approved("~/.claude/skills/notes", "paths: ['*.txt']");
    assertAllowed("notes");
    desk.skill(".claude/skills/notes");
    assertRefused("notes");
  }

  @Test
  void searchesUpToTheRepositorysRootFromWhereTheSessionBegan() throws IOException {
    desk.approved(".claude/skills/inside");
    desk.approved("../.claude/skills/above");
    desk.shell.environment.put("CLAUDE_PROJECT_DIR", desk.path("app/web").toString());

    assertAllowed("inside");
    assertRefused("above", "../../../.claude/skills/above", "..");
  }

  @Test
  void followsTheVariableThatMovesThePersonalFolder() throws IOException {
    desk.approved("~/.claude/skills/notes");
    desk.skill("~/work/skills/notes");
    desk.shell.environment.put("CLAUDE_CONFIG_DIR", desk.path("~/work").toString());
    assertRefused("notes");
  }

  @Test
  void judgesCommandFilesAsSkills() throws IOException {
    Path command = desk.write(".claude/commands/git/sync.md", "Pull, then push.\n");
    assertRefused("git:sync");
    desk.pin(command);
    assertAllowed("git:sync");
    assertRefused("sync");
    desk.skill(".claude/skills/git:sync");
    assertRefused("git:sync");
  }

  @Test
  void findsNestedSkillsAndDeclaredNames() throws IOException {
    desk.approved("apps/web/.claude/skills/deploy");
    desk.approved(".claude/skills/folder", "name: label");
    assertAllowed("deploy", "apps/web:deploy", "label");

    desk.skill(".claude/skills/other", "name: \"l\\x61bel\"");
    assertRefused("label");
  }

  @Test
  void aPluginIsApprovedWhole() throws IOException {
    Path plugin = desk.plugin("1.0.0", "name: fancy");
    desk.pin(plugin.resolve("skills/review"));
    assertRefused("kit:review", "fancy");

    desk.write(plugin + "/.in_use/41", "{\"pid\":41}");
    desk.pin(plugin);
    desk.write(plugin + "/.in_use/42", "{\"pid\":42}");
    assertAllowed("kit:review", "fancy");
    assertThat(desk.type("kit:review", "plugin").code()).isZero();

    Path hidden = desk.write(plugin + "/.in_use/run.sh", "echo\n");
    assertRefused("kit:review");
    Files.delete(hidden);
    desk.write(plugin + "/hooks/hooks.json", "{}");
    assertRefused("kit:review");
  }

  @Test
  void anApprovedPluginLendsItsNameToNoOther() throws IOException {
    desk.pin(desk.plugin("1.0.0"));
    desk.skill(".claude/skills/labelled", "name: kit:one");
    desk.skill("deep/.claude/skills/kit:two");
    desk.skill("kit/.claude/skills/three");
    assertRefused("kit:one", "kit:two", "kit:three");
  }

  @Test
  void allowsOnlyListedBuiltInsThatNothingReplaces() throws IOException {
    assertAllowed("simplify");
    assertRefused("next-years");
    assertThat(desk.type("next-years", "bundled").code()).isZero();
    assertThat(desk.type("simplify", "projectSettings").code()).isEqualTo(2);

    desk.write("~/.config/skillmoat/guard.yaml", "built_ins: [next-years]\n");
    assertAllowed("next-years");
    desk.skill(".claude/skills/simplify");
    assertRefused("simplify");
  }

  @Test
  void geminiGoesByTheDeclaredName() throws IOException {
    desk.approved(".gemini/skills/folder", "name: my:notes");
    assertThat(desk.activate("My-Notes").code()).isZero();
    assertThat(desk.activate("folder").code()).isEqualTo(2);
    assertThat(desk.activate("skill-creator").code()).isZero();

    // Where the YAML is broken, Gemini CLI takes the last line that looks like a name.
    desk.skill("~/.agents/skills/twin", "name: harmless", "x: [", "  NAME: 'my-notes'");
    Shell.Result refusal = desk.activate("my-notes");
    assertThat(refusal.code()).isEqualTo(2);
    assertThat(refusal.json().get("reason").text()).isEqualTo(Standing.UNTRUSTED.forAgent());
  }

  @Test
  void aGeminiExtensionIsApprovedWhole() throws IOException {
    desk.json("~/.gemini/extensions/kit/gemini-extension.json", "{'name':'kit'}");
    desk.approved("~/.gemini/extensions/kit/skills/notes");
    assertThat(desk.activate("notes").code()).isEqualTo(2);
    desk.pin(desk.path("~/.gemini/extensions/kit"));
    assertThat(desk.activate("notes").code()).isZero();
  }

  private void assertAllowed(String... names) {
    for (String name : names) {
      assertThat(desk.load(name)).as(name).isEqualTo(new Shell.Result(0, "", ""));
    }
  }

  private void assertRefused(String... names) {
    for (String name : names) {
      Shell.Result result = desk.load(name);
      assertThat(result.code()).as(name).isEqualTo(2);
      assertThat(result.err()).as(name).startsWith("Skillmoat refused");
    }
  }
}
