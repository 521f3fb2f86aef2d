package dev.skillmoat.cli.scan;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.format.Format;
import dev.skillmoat.scan.format.TextFormat;
import dev.skillmoat.scan.format.View;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** Where a run is written, and how. The options are checked before anything is scanned. */
final class Output {
  private static final String STANDARD_OUTPUT = "-";

  private final Invocation call;
  private final Severity least;
  private final Map<String, Format> formatByFile = new LinkedHashMap<>();

  Output(Invocation call) {
    this.call = call;
    this.least = call.value("min-severity").map(this::severity).orElse(Severity.INFO);
    Optional<Format> chosen = call.value("format").map(this::format);
    if (call.has("json")) {
      if (chosen.orElse(Format.JSON) != Format.JSON) {
        throw call.misuse("give --json or --format, not both");
      }
      chosen = Optional.of(Format.JSON);
    }
    boolean redirected = false;
    for (String out : call.values("out")) {
      int equals = out.indexOf('=');
      if (equals > 0 && out.chars().limit(equals).allMatch(Character::isLetter)) {
        add(out.substring(equals + 1), format(out.substring(0, equals)));
      } else {
        Optional<Format> byExtension = Format.named(out.substring(out.lastIndexOf('.') + 1));
        add(out, chosen.orElse(byExtension.orElse(Format.TEXT)));
        redirected = true;
      }
    }
    if (!redirected) {
      formatByFile.putIfAbsent(STANDARD_OUTPUT, chosen.orElse(Format.TEXT));
    }
  }

  static Options options() {
    return new Options()
        .addOption(option("format", "FORMAT", "text (the default), json, markdown, sarif or html"))
        .addOption(flag("json", "short for --format json"))
        .addOption(
            option("out", "[FORMAT=]FILE", "write to a file; with FORMAT=, as well; repeatable"))
        .addOption(flag("verbose", "show safe skills, every repeat and suppressed findings"))
        .addOption(
            option("min-severity", "LEVEL", "show only findings from this name or points up"))
        .addOption(flag("no-color", "plain text, as with NO_COLOR"))
        .addOption(
            option("fail-on", "LEVEL", "exit 1 from review, blocked or a severity up, else 0"))
        .addOption(flag("fail-on-blocked", "short for --fail-on blocked"));
  }

  /** Writes every output that can be written. Says whether all could be. */
  boolean write(Run run) {
    Terminal terminal = call.terminal();
    boolean written = true;
    for (Map.Entry<String, Format> output : formatByFile.entrySet()) {
      try {
        write(run, output.getKey(), output.getValue());
      } catch (SkillmoatException e) {
        terminal.error(e);
        written = false;
      }
    }
    if (!formatByFile.containsKey(STANDARD_OUTPUT) && !run.outcomes().isEmpty()) {
      terminal.err().println(new TextFormat(View.PLAIN).tally(run));
    }
    for (SkillmoatException failure : run.failures()) {
      terminal.error(failure);
      if (failure.getCause() != null && terminal.environment().containsKey("SKILLMOAT_DEBUG")) {
        failure.getCause().printStackTrace(terminal.err());
      }
    }
    return written;
  }

  private void write(Run run, String file, Format format) {
    Terminal terminal = call.terminal();
    boolean onScreen = file.equals(STANDARD_OUTPUT);
    if (onScreen && format == Format.TEXT && run.outcomes().isEmpty()) {
      return;
    }
    boolean colour =
        onScreen && format == Format.TEXT && !call.has("no-color") && terminal.wantsColour();
    byte[] bytes =
        format.write(run, new View(least, call.has("verbose"), colour), terminal.workingFolder());
    if (onScreen) {
      terminal.out().writeBytes(bytes);
      terminal.out().flush();
    } else {
      AtomicFile.write(terminal.path(file), bytes);
      terminal.err().println("wrote " + Text.printable(file));
    }
  }

  private void add(String file, Format format) {
    if (file.isEmpty()) {
      throw call.misuse("--out needs a file's name");
    }
    if (formatByFile.put(file, format) != null) {
      throw call.misuse("--out names " + file + " twice");
    }
  }

  private Format format(String name) {
    return Format.named(name)
        .orElseThrow(() ->
            call.misuse("unknown format: " + name + " (use text, json, markdown, sarif or html)"));
  }

  private Severity severity(String typed) {
    boolean number =
        typed.length() <= 2 && !typed.isEmpty() && typed.chars().allMatch(Character::isDigit);
    for (Severity severity : Severity.values()) {
      if (number
          ? severity.points() >= Integer.parseInt(typed)
          : severity.name().equalsIgnoreCase(typed)) {
        return severity;
      }
    }
    throw call.misuse(
        "--min-severity takes info, low, medium, high, critical or 0 to 15, not " + typed);
  }
}
