package dev.skillmoat.cli.scan;

import static dev.skillmoat.cli.Invocation.flag;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Problem;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Options;

final class DigestCommand implements Command {
  @Override
  public String name() {
    return "digest";
  }

  @Override
  public String summary() {
    return "print the hash that names a skill's exact contents";
  }

  @Override
  public String operands() {
    return "DIR";
  }

  @Override
  public String details() {
    return """
    DIR is one skill: a folder, an archive, a SKILL.md, or - for standard input. The digest
    covers each file's path and bytes, but not modes, times, .git or signature files.

    example:
      skillmoat digest ./notes
    """;
  }

  @Override
  public Options options() {
    return new Options().addOption(flag("json", "print JSON, with each file's hash"));
  }

  @Override
  public int run(Invocation call) {
    String typed = call.operands(1, 1).getFirst();
    Skill skill = only(typed, Targets.of(call).require(typed).entries());
    for (Problem problem : skill.problems()) {
      // A hash of part of a skill would pass for a hash of the whole.
      if (problem.kind() == Problem.Kind.UNREAD
          || problem.kind() == Problem.Kind.OVER_LIMIT
          || (problem.kind() == Problem.Kind.ESCAPES && skill.file(problem.path()).isEmpty())) {
        throw new SkillmoatException("cannot hash " + typed + ": " + problem.message());
      }
    }
    if (call.has("json")) {
      var files =
          skill.files().stream()
              .map(file -> Json.object("path", file.path(), "sha256", Digest.listedHash(file)))
              .toList();
      call.terminal()
          .json(Json.object("path", skill.location(), "digest", skill.digest(), "files", files));
    } else {
      call.terminal().out().println(skill.digest());
    }
    return 0;
  }

  /** The one entry that is in no other. */
  private static Skill only(String typed, List<Discovery.Entry> entries) {
    Discovery.Entry top = entries.getFirst();
    boolean skill = top.kind() == Discovery.Kind.SKILL || top.kind() == Discovery.Kind.FILE;
    boolean wrapped =
        top.path().endsWith("!/" + top.relativePath())
            && entries.stream().allMatch(e -> (e.path() + "/").startsWith(top.path() + "/"));
    if (!skill || !(top.relativePath().isEmpty() || wrapped)) {
      throw new SkillmoatException(
          typed + " is not one skill: it has no SKILL.md at its top",
          "name a skill's own folder, such as " + entries.getLast().path());
    }
    return top.load();
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Rehearsal.digest(scratch);
  }
}
