package dev.skillmoat.cli.guard;

import static dev.skillmoat.base.Text.printable;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.skill.Skill;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** The lines that differ between two versions of a skill, with nothing hidden and nothing live. */
final class LineChanges {
  private static final int MOST_LINES = 300;
  private static final int MOST_COLUMNS = 2000;

  private LineChanges() {}

  static void print(Terminal terminal, Skill before, Skill after, Diff diff) {
    Set<String> paths = new TreeSet<>(diff.files().changed());
    paths.addAll(diff.files().added());
    for (String path : paths) {
      terminal.out().println("\n  " + Colour.CYAN.on(terminal, printable(path)));
      List<String> lines = lines(bytes(before, path), bytes(after, path));
      lines.stream().limit(MOST_LINES).forEach(line -> print(terminal, line));
      if (lines.size() > MOST_LINES) {
        String rest =
            Text.count(lines.size() - MOST_LINES, "more line")
                + " not shown; the approved files are in ";
        terminal
            .out()
            .println("  " + Colour.YELLOW.on(terminal, rest + printable(before.location())));
      }
    }
  }

  private static void print(Terminal terminal, String line) {
    String rest =
        line.length() > MOST_COLUMNS
            ? " [" + Text.count(line.length() - MOST_COLUMNS, "more character") + "]"
            : "";
    String shown =
        printable(line.substring(0, Math.min(line.length(), MOST_COLUMNS)).replace("\t", "    "))
            + rest;
    if (line.startsWith("+") || line.startsWith("-")) {
      shown = (line.startsWith("+") ? Colour.GREEN : Colour.RED).on(terminal, shown);
    }
    terminal.out().println("  " + shown);
  }

  private static byte[] bytes(Skill skill, String path) {
    return skill
        .file(path)
        .map(file -> file.text().replace("\r\n", "\n").getBytes(UTF_8))
        .orElse(new byte[0]);
  }

  private static List<String> lines(byte[] before, byte[] after) {
    var old = new RawText(before);
    var now = new RawText(after);
    var out = new ByteArrayOutputStream();
    try (var formatter = new DiffFormatter(out)) {
      formatter.setContext(2);
      formatter.format(new HistogramDiff().diff(RawTextComparator.DEFAULT, old, now), old, now);
    } catch (IOException e) {
      throw SkillmoatException.cannot("compare the versions", e);
    }
    String text = out.toString(UTF_8);
    if (text.isEmpty()) {
      return List.of("(no line differs: only line ends, the encoding or the kind of file)");
    }
    // A stray NUL must not hide a script's lines, so only what is mostly not text counts as binary.
    long odd = text.chars().filter(c -> c == 0 || c == '\uFFFD').count();
    return odd > text.length() / 10 ? List.of("(not text)") : List.of(text.split("\n"));
  }
}
