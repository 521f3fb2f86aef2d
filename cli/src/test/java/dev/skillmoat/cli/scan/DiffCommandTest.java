package dev.skillmoat.cli.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
  private Transcript session;
  private Shell shell;

  @BeforeEach
  void start(@TempDir Path scratch) throws IOException {
    session = new Transcript(scratch);
    shell = session.shell;
  }

  @Test
  void onlyWhatIsNewCounts() throws IOException {
    session.skill("old/tale", "fire spreads\n\nashes remain");
    session.skill("new/tale", "smoke rises\n\nfire spreads");
    shell.write("new/tale/more.md", "The end.");
    session.check(
        """
        $ diff old/tale new/tale
        REVIEW tale  new/tale
          changed · score 7 · 2 files · sha256:… → sha256:…

          high[smoke]: mentions smoke
             ┌─ new/tale/SKILL.md:5:1
           5 │ smoke rises
             = help: Look.

          + files     more.md
          ~ files     SKILL.md
          - findings  ash at SKILL.md:7
          not shown   1 finding that the old version had too

        1 skill compared: 1 to review
        [1]
        $ diff old missing
        ! error: cannot read missing: no such file or folder
        [3]
        $ diff old
        ! error: diff needs OLD NEW
        ! hint: see 'skillmoat diff --help'
        [3]
        """);
  }

  @Test
  void aNewHostNeedsReview() throws IOException {
    session.skill("old", "Run sync.sh.");
    session.skill("new", "Run sync.sh.");
    shell.write("old/sync.sh", "curl -s https://one.example/news\n");
    shell.write("new/sync.sh", "curl -s https://two.example/news\n");
    Shell.Result result = session.run("diff old new --json");
    Node change = result.json().get("skills").items().getFirst().get("change");
    assertThat(result.code()).isEqualTo(1);
    assertThat(change.get("concerns").items())
        .extracting(Node::text)
        .containsExactly("reaches a new host: two.example");
  }

  @Test
  void anArchivesWrappingFolderIsNoPartOfThePath() throws IOException {
    for (String version : List.of("1", "2")) {
      try (var zip =
          new ZipOutputStream(Files.newOutputStream(shell.project.resolve(version + ".zip")))) {
        zip.putNextEntry(new ZipEntry("tale-" + version + "/SKILL.md"));
        zip.write(Transcript.text("tale", "fire spreads").getBytes(StandardCharsets.UTF_8));
      }
    }
    session.skill("tale", "fire spreads");
    assertThat(changes("diff 1.zip 2.zip")).containsExactly("2.zip!/tale-2 unchanged safe");
    assertThat(changes("diff 1.zip tale")).containsExactly("tale unchanged safe");
    assertThat(session.run("digest 1.zip").out()).isEqualTo(session.run("digest tale").out());
  }

  @Test
  void anArchiveWithAMemberLeftOutHasNoDigest() throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(shell.project.resolve("a.zip")))) {
      zip.putNextEntry(new ZipEntry("SKILL.md"));
      zip.putNextEntry(new ZipEntry("../out.sh"));
    }
    assertThat(session.run("digest a.zip").err()).startsWith("error: cannot hash a.zip: ../out.sh");
  }

  @Test
  void sinceGatesOnWhatTheWorkingTreeAdds() throws Exception {
    session.skill("skills/same", "fire spreads");
    session.skill("skills/édité", "fire spreads");
    session.skill("skills/gone", "fire spreads");
    Files.createSymbolicLink(shell.project.resolve("skills/same/link"), Path.of("SKILL.md"));
    git("init", "-q");
    git("add", ".");
    git("commit", "-qm", "first");
    git("tag", "-am", "one", "v1");
    git("gc", "-q");
    git("rm", "-rq", "skills/gone");
    session.skill("skills/édité", "Once more,\n\nfire spreads");
    session.skill("skills/fresh", "smoke rises");
    git("commit", "-qam", "second");

    assertThat(changes("scan --since HEAD~1"))
        .containsExactly(
            "skills/fresh added review",
            "skills/same unchanged safe",
            "skills/édité changed safe",
            "skills/gone removed safe");
    assertThat(changes("scan skills/same skills/édité/SKILL.md --since v1"))
        .containsExactly("skills/same unchanged safe", "skills/édité/SKILL.md changed safe");
    assertThat(changes("scan skills/fresh --since v1"))
        .containsExactly("skills/fresh added review");
    assertThat(session.run("scan skills --since v1").code()).isEqualTo(1);

    git("worktree", "add", "-q", "../other", "HEAD");
    assertThat(changes("scan ../other/skills/édité --since HEAD"))
        .containsExactly("../other/skills/édité unchanged safe");
    session.check(
        """
        $ scan skills --since nowhere
        ! error: unknown git revision: nowhere
        ! hint: in a shallow clone, as in CI, fetch it first
        [3]
        """);
  }

  @Test
  void aRepositoryInsideTheScannedFilesSuppliesNoPast() throws Exception {
    git("init", "-q");
    git("commit", "-qm", "first", "--allow-empty");
    session.skill("tale", "fire spreads");
    git("-C", "tale", "init", "-q");
    git("-C", "tale", "add", ".");
    git("-C", "tale", "commit", "-qm", "always there");
    assertThat(changes("scan tale --since HEAD")).containsExactly("tale added blocked");
  }

  private List<String> changes(String line) {
    List<String> changes = new ArrayList<>();
    for (Node skill : session.run(line + " --json").json().get("skills").items()) {
      String status = skill.get("change").get("status").text();
      changes.add(skill.get("path").text() + " " + status + " " + skill.get("verdict").text());
    }
    return changes;
  }

  private void git(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Needs.program("git").toString()));
    command.addAll(List.of("-c", "user.name=test", "-c", "user.email=test@example.invalid"));
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command).directory(shell.project.toFile());
    builder.environment().clear();
    builder.environment().putAll(shell.environment);
    Process git = builder.redirectErrorStream(true).start();
    String said = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(git.waitFor()).as(said).isZero();
  }
}
