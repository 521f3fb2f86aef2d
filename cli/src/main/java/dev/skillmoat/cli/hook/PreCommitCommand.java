package dev.skillmoat.cli.hook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.scan.ScanCommands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** {@code skillmoat pre-commit}. */
public final class PreCommitCommand implements Command {
  @Override
  public String name() {
    return "pre-commit";
  }

  @Override
  public String summary() {
    return "scan the skills that a commit changes";
  }

  @Override
  public String operands() {
    return "[FILE...]";
  }

  @Override
  public String details() {
    return """
    Run it at the top of a repository, as git runs a hook. It scans, whole, each skill or plugin
    that holds a FILE or lost a file. With no FILE, it takes all that are staged.

    examples:
      skillmoat pre-commit                      in .git/hooks/pre-commit
      skillmoat pre-commit --fail-on blocked

    exit: as scan's, or 0 if no skill has changed
    """;
  }

  @Override
  public Options options() {
    return ScanCommands.all().stream()
        .filter(command -> command.name().equals("scan"))
        .findFirst()
        .orElseThrow()
        .options();
  }

  @Override
  public int run(Invocation call) throws IOException {
    Terminal terminal = call.terminal();
    // Below the top, git's paths would lead to no skill, and so the commit would pass.
    if (!Files.exists(terminal.path(".git"))) {
      throw call.misuse("this folder is not the top of a git repository");
    }
    List<String> files = new ArrayList<>(call.operands(0, Integer.MAX_VALUE));
    // The pre-commit framework names the files that its user wants checked, but no deleted one.
    boolean named = !files.isEmpty() || terminal.environment().containsKey("PRE_COMMIT");
    files.addAll(changedFiles(terminal, named));
    var holders = new Holders(terminal.workingFolder());
    if (!named) {
      requireAsStaged(files, holders, terminal);
    }
    SortedSet<String> skills = holders.of(files);
    if (skills.isEmpty()) {
      return 0;
    }
    List<String> scan = new ArrayList<>(List.of("scan"));
    for (Option option : call.arguments().getOptions()) {
      scan.add("--" + option.getLongOpt() + (option.hasArg() ? "=" + option.getValue() : ""));
    }
    scan.addAll(skills);
    return Main.run(scan, terminal);
  }

  // Skills are read from disk. The pre-commit framework puts unstaged edits aside, and git does
  // not.
  private static void requireAsStaged(List<String> staged, Holders holders, Terminal terminal)
      throws IOException {
    Set<String> edited = new HashSet<>(diff(terminal));
    for (String file : staged) {
      if (edited.contains(file)
          && (!Files.exists(terminal.path(file), LinkOption.NOFOLLOW_LINKS)
              || !holders.of(List.of(file)).isEmpty())) {
        throw new SkillmoatException(
            "cannot scan what is staged: " + file + " has changed since",
            "stage the change too, or put it aside with 'git stash --keep-index'");
      }
    }
  }

  private static List<String> changedFiles(Terminal terminal, boolean onlyDeleted)
      throws IOException {
    String from = terminal.environment().getOrDefault("PRE_COMMIT_FROM_REF", "");
    String to = terminal.environment().getOrDefault("PRE_COMMIT_TO_REF", "");
    return diff(
        terminal,
        "--diff-filter=" + (onlyDeleted ? "D" : "ACDMTUX"),
        from.isEmpty() ? "--cached" : from + "..." + to);
  }

  private static List<String> diff(Terminal terminal, String... arguments) throws IOException {
    var git =
        new ProcessBuilder("git", "diff", "--name-only", "-z", "--no-renames")
            .directory(terminal.workingFolder().toAbsolutePath().toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    git.command().addAll(List.of(arguments));
    git.command().add("--");
    git.environment().clear();
    git.environment().putAll(terminal.environment());
    Process process = git.start();
    String names = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new SkillmoatException("git cannot list the changed files");
    }
    return names.isEmpty() ? List.of() : List.of(names.split("\0"));
  }
}
