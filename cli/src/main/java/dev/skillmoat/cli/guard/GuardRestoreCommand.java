package dev.skillmoat.cli.guard;

import static dev.skillmoat.base.Text.printable;
import static dev.skillmoat.cli.Invocation.flag;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.gate.guard.Quarantine;
import dev.skillmoat.trust.store.RealPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.cli.Options;

final class GuardRestoreCommand implements Command {
  @Override
  public String name() {
    return "guard restore";
  }

  @Override
  public String summary() {
    return "bring skills back from the quarantine";
  }

  @Override
  public String operands() {
    return "[NAME...]";
  }

  @Override
  public String details() {
    return """
    Puts back the skills with these names or former paths, or all of them. It overwrites
    nothing, and approves nothing: what is still revoked or blocked stays refused, and moves
    again at the agent's next start.

      skillmoat guard restore --list
      skillmoat guard restore notes && skillmoat pin --accept-blocked .claude/skills/notes
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(flag("list", "only show what the quarantine holds"))
        .addOption(flag("json", "print the result as JSON"));
  }

  @Override
  public int run(Invocation call) {
    Terminal terminal = call.terminal();
    var quarantine = new Quarantine(terminal.dirs());
    List<Quarantine.Held> chosen = chosen(call, quarantine.list());
    List<Quarantine.Held> done = new ArrayList<>();
    for (Quarantine.Held held : chosen) {
      try {
        if (!call.has("list")) {
          quarantine.restore(held);
        }
        done.add(held);
      } catch (SkillmoatException e) {
        terminal.error(e);
      }
    }
    if (call.has("json")) {
      terminal.json(Json.object("skills", done.stream().map(Quarantine.Held::toJson).toList()));
    } else if (chosen.isEmpty()) {
      terminal.out().println("The quarantine is empty.");
    } else {
      done.forEach(held ->
          lines(held, call.has("list")).forEach(line -> terminal.out().println(printable(line))));
    }
    return done.size() == chosen.size() ? 0 : failureCode();
  }

  private static List<Quarantine.Held> chosen(Invocation call, List<Quarantine.Held> all) {
    List<String> names = call.operands(0, Integer.MAX_VALUE);
    Set<Quarantine.Held> chosen = new LinkedHashSet<>(names.isEmpty() ? all : List.of());
    for (String name : names) {
      Path path = RealPath.ofLink(call.terminal().path(name));
      List<Quarantine.Held> matches =
          all.stream()
              .filter(
                  held -> held.name().equals(name) || RealPath.ofLink(held.origin()).equals(path))
              .toList();
      if (matches.isEmpty()) {
        throw new SkillmoatException(
            name + " is not in the quarantine", "see 'skillmoat guard restore --list'");
      }
      chosen.addAll(matches);
    }
    return List.copyOf(chosen);
  }

  private static List<String> lines(Quarantine.Held held, boolean listing) {
    if (listing) {
      return List.of(
          held.name() + "  " + held.time() + "  " + held.reason(),
          "  was  " + held.origin(),
          "  now  " + held.files());
    }
    String remedy =
        held.standing().equals(Standing.BLOCKED.id())
            ? "unless you mend it, or approve it with 'skillmoat pin --accept-blocked'"
            : "while it is revoked";
    return List.of(
        "restored " + held.origin(), "  it moves again at the agent's next start, " + remedy);
  }
}
