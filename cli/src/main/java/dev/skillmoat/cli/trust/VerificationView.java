package dev.skillmoat.cli.trust;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.trust.Cause;
import dev.skillmoat.trust.Level;
import dev.skillmoat.trust.Verification;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Prints verifications as lines, or as one JSON document at the end. */
final class VerificationView {
  private static final int WIDTH = 11;

  private final Terminal terminal;
  private final boolean json;
  private final boolean colour;
  private final List<Object> skills = new ArrayList<>();
  private final Map<Level, Integer> tally = new EnumMap<>(Level.class);
  private int count;

  VerificationView(Terminal terminal, boolean json) {
    this.terminal = terminal;
    this.json = json;
    this.colour = !json && terminal.wantsColour();
  }

  void add(String path, Verification result, boolean ownWork) {
    count++;
    tally.put(result.level(), tally.getOrDefault(result.level(), 0) + 1);
    if (json) {
      var skill = result.toJson(path);
      skill.put("own_work", ownWork);
      skills.add(skill);
      return;
    }
    String level = result.level().name();
    terminal
        .out()
        .println(paint(result.level()) + " ".repeat(WIDTH - level.length()) + Text.printable(path));
    detail(result.reason());
    if (ownWork && result.level().exitCode() > 0 && result.cause() != Cause.REVOKED) {
      detail("it is marked as your own work, which may change freely");
    } else if (!result.remedy().isEmpty()) {
      detail(result.remedy());
    }
  }

  void finish() {
    if (json) {
      terminal.json(Json.object("skills", skills));
    } else if (count > 1) {
      List<String> parts = new ArrayList<>();
      tally.forEach((level, number) -> parts.add(number + " " + level.id()));
      terminal.out().println("\n" + Text.count(count, "skill") + ": " + String.join(", ", parts));
    }
  }

  private void detail(String text) {
    terminal.out().println(" ".repeat(WIDTH) + Text.printable(text));
  }

  private String paint(Level level) {
    String code = List.of("32", "33", "31").get(level.exitCode());
    return colour ? "\033[1;" + code + "m" + level.name() + "\033[0m" : level.name();
  }
}
