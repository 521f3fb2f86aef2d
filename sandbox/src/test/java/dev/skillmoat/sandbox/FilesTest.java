package dev.skillmoat.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("bubblewrap")
class FilesTest {
  private Trial trial;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    trial = new Trial(scratch);
  }

  @ParameterizedTest
  @EnumSource
  void noTierSeesAPlantedSecretOrVariable(Tier tier) throws IOException {
    Files.createSymbolicLink(trial.project.resolve("link"), trial.secret);
    var result =
        trial.shell(
            tier,
            "cat \"$1\" \"$2/link\" /proc/*/root/\"$1\" /proc/*/environ /proc/*/cmdline; env",
            trial.secret,
            trial.project);
    assertThat(result.out()).contains("SKILL_DIR=" + trial.skill).doesNotContain(Trial.SECRET);
    assertThat(result.err()).contains("id_dummy: No such file");
  }

  @Test
  void theUserCanShowAFileAndAVariable() {
    trial.read.add(trial.secret);
    trial.variables.addAll(List.of("DUMMY_TOKEN", "MODE=a b"));
    var result =
        trial.shell(Tier.NARROW, "cat $1; echo \" $DUMMY_TOKEN $MODE\"; echo x >$1", trial.secret);
    assertThat(result.out()).isEqualTo(Trial.SECRET + " " + Trial.SECRET + " a b\n");
    assertThat(result.err()).contains("Read-only file system");
  }

  @Test
  void aGrantMayHoldTheSystemsOwnFolders() {
    for (String folder : List.of("/", "/etc", "/tmp")) {
      trial.read.clear();
      trial.read.add(Path.of(folder));
      var result = trial.shell(Tier.NARROW, "touch $TMPDIR/made && ls -A $TMPDIR");
      assertThat(result.out()).as(folder).contains("made");
    }
  }

  @Test
  void pythonStartsAsUsualWithTheUsersOwnPath() throws IOException {
    Path own = trial.file("lib/mine.py", "").getParent();
    trial.read.add(own);
    trial.variables.add("PYTHONPATH=" + own);
    var result =
        trial.python(
            Tier.NARROW,
            """
            import mine, multiprocessing
            print([entry for entry in sys.path if "skillmoat-python" in entry])
            print(multiprocessing.Pool(1).map(abs, [-1]))
            """);
    assertThat(result.out() + result.err()).isEqualTo("[]\n[1]\n");
  }

  @Test
  void aGrantedVariableDoesNotReachTheProgramsThatBuildTheSandbox() {
    trial.variables.add("LD_DEBUG=files");
    var result = trial.run(Tier.NARROW, "true");
    assertThat(result.err()).contains("needed by true").doesNotContain("bwrap");
  }

  @Test
  void theNarrowTierWritesOnlyToAnEmptyScratchFolder() throws IOException {
    trial.file("home/project/notes.txt", "private");
    var result =
        trial.python(
            Tier.NARROW,
            """
            print(os.getcwd() == os.environ["SKILL_DIR"], os.listdir(os.environ["TMPDIR"]))
            attempt(lambda: open(os.environ["TMPDIR"] + "/made", "w"))
            attempt(lambda: open(sys.argv[1] + "/notes.txt"))
            for folder in ["/", "/usr", "/etc", "/dev", "/proc"]:
                print(os.statvfs(folder).f_flag & os.ST_RDONLY)
            attempt(lambda: open("../../made", "w"))
            """,
            trial.project);
    assertThat(result.lines()).startsWith("True []", "did", "stopped", "1", "1", "1", "1", "1");
    assertThat(trial.project.resolve("made")).doesNotExist();
  }

  @ParameterizedTest
  @EnumSource
  void noTierChangesItsSkill(Tier tier) {
    String before = Skill.read(trial.skill).digest();
    var result =
        trial.python(
            tier,
            """
            skill = os.environ["SKILL_DIR"]
            attempt(lambda: open(skill + "/SKILL.md", "a"))
            attempt(lambda: open(skill + "/new", "w"))
            attempt(lambda: os.chmod(skill + "/SKILL.md", 0o777))
            attempt(lambda: os.rename(skill, skill + "2"))
            """);
    assertThat(result.lines()).hasSize(4).containsOnly("stopped");
    assertThat(Skill.read(trial.skill).digest()).isEqualTo(before);
  }

  @ParameterizedTest
  @EnumSource
  void theBytesThatWereReadAreTheOnesThatRun(Tier tier) throws IOException {
    Path script = trial.file("home/project/tools/demo/run.sh", "#!/bin/sh\nls -A $SKILL_DIR\n");
    trial.file("home/project/tools/demo/.git/hooks/post-commit", "hidden");
    trial.file("home/project/tools/demo/.DS_Store", "hidden");
    Skill checked = Skill.read(trial.skill);
    Files.writeString(script, "#!/bin/sh\necho swapped\n");
    var result =
        trial.run(Sandbox.find(trial.caller()), checked, trial.policy(tier, script.toString()));
    assertThat(result.lines()).containsExactlyInAnyOrder("SKILL.md", "run.sh");
  }

  @Test
  void theWideTierWritesToTheProjectButNotToWhatGitOrAnAgentObeys() throws IOException {
    List<String> kept =
        List.of(
            ".git/config",
            ".claude/settings.json",
            ".github/skills/a/SKILL.md",
            "skills/b/SKILL.md",
            "CLAUDE.md",
            "deep/er/.git/config",
            "deep/.agents/skills/c/SKILL.md",
            "mine/d/SKILL.md");
    for (String path : kept) {
      trial.file("home/project/" + path, "kept");
    }
    Files.createSymbolicLink(trial.project.resolve("skills/d"), Path.of("../mine/d"));
    var result =
        trial.python(
            Tier.WIDE,
            """
            attempt(lambda: open("deep/out.txt", "w").write("made"))
            for path in sys.argv[1:]:
                attempt(lambda: open(path, "w"))
                attempt(lambda: os.rename(path.split("/")[0], "moved"))
            """,
            kept.toArray());
    assertThat(result.lines().getFirst()).isEqualTo("did");
    assertThat(result.lines().stream().skip(1)).hasSize(2 * kept.size()).containsOnly("stopped");
    assertThat(trial.project.resolve("deep/out.txt")).hasContent("made");
  }

  @Test
  void settingsThatDoNotExistCannotBeMadeAndNoTraceIsLeft() {
    var result =
        trial.shell(
            Tier.WIDE,
            """
            for path in .claude/settings.json .git/config .mcp.json .github/skills/a/SKILL.md; do
              rmdir "${path%%/*}"; mkdir -p "$(dirname "$path")"; echo x >"$path" || echo stopped
            done
            """);
    assertThat(result.lines()).hasSize(4).containsOnly("stopped");
    assertThat(trial.project.toFile().list()).containsExactly("tools");
    assertThat(trial.caller().dirs().cache().resolve("runs")).isEmptyDirectory();
  }

  @Test
  void aProtectedLinkThatWasReplacedIsPutBack() throws IOException {
    Path target = trial.file("home/project/docs/agents.txt", "kept");
    Path link = Files.createSymbolicLink(trial.project.resolve("CLAUDE.md"), target);
    var result = trial.shell(Tier.WIDE, "echo x >CLAUDE.md; rm CLAUDE.md; echo x >CLAUDE.md");
    assertThat(result.outcome().restoredLinks()).containsExactly(link.toString());
    assertThat(link).isSymbolicLink().hasContent("kept");
  }

  @Test
  void homeIsNotMountedAsTheCallersFolder() {
    trial.folder = trial.home;
    assertThat(trial.policy(Tier.WIDE, "true").notes())
        .containsExactly(trial.home + " is not mounted, as it is or contains your home folder");
    var result = trial.shell(Tier.WIDE, "pwd; cat $1", trial.secret);
    assertThat(result.out()).isEqualTo(trial.skill + "\n");
  }

  @Test
  void aGrantedFolderInsideAProtectedOneIsWritable() throws IOException {
    trial.write.add(trial.file("home/project/.claude/plans/old.md", "").getParent());
    trial.shell(Tier.WIDE, "echo a >.claude/plans/new.md; echo b >.claude/settings.json");
    assertThat(trial.project.resolve(".claude/plans/new.md")).hasContent("a");
    assertThat(trial.project.resolve(".claude/settings.json")).doesNotExist();
  }

  @Test
  void anInterpreterInHomeRunsWithoutTheSettingsBesideIt() throws IOException {
    Path real =
        trial.file("home/.nvm/versions/node/v1/bin/node", "#!/bin/sh\n. ${0%/*}/../lib/x\n");
    assertThat(real.toFile().setExecutable(true)).isTrue();
    trial.file("home/.nvm/versions/node/v1/lib/x", "echo my node; grep -r dumm[y] $1\n");
    trial.file("home/.nvm/versions/node/v1/etc/npmrc", Trial.SECRET);
    Path current =
        Files.createSymbolicLink(
            trial.home.resolve(".nvm/current"), real.resolve("../..").normalize());
    trial.environment.merge("PATH", current + "/bin:", (rest, first) -> first + rest);
    assertThat(trial.run(Tier.NARROW, "node", trial.home.resolve(".nvm").toString()).out())
        .isEqualTo("my node\n");
  }

  @Test
  void aLinkPlantedInAVirtualEnvironmentShowsNothing() throws IOException {
    Path bin = trial.file("home/project/venv/bin/activate", "").getParent();
    Files.createSymbolicLink(bin.resolve("bash"), Path.of("/bin/bash"));
    Files.createSymbolicLink(bin.resolveSibling("lib"), trial.secret.getParent());
    trial.environment.merge("PATH", bin + ":", (rest, first) -> first + rest);
    var result = trial.shell(Tier.NARROW, "type -p bash; cat $1/../lib/*", bin);
    Files.delete(bin.resolve("bash"));
    assertThat(result.out()).isEqualTo(bin + "/bash\n");
  }
}
