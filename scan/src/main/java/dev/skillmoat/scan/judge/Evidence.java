package dev.skillmoat.scan.judge;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.hidden.Masks;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a place in a skill into what a report shows of it: short, on one line, secrets masked. */
public final class Evidence {
  private static final int LONGEST = 180;
  private static final int LONGEST_MESSAGE = 240;
  private static final int SURROUNDINGS = 80;

  // More than any key is long, so that the cut never leaves half a key too short to be masked.
  private static final int MASKED_AHEAD = 400;

  private Evidence() {}

  public static Finding finding(
      RuleInfo rule, Severity severity, Span at, String message, @Nullable Taint data) {
    Span place = at.inFile();
    Span shown = shown(at);
    return new Finding(
        rule,
        severity,
        at.document().file(),
        place.line(),
        place.column(),
        line(message, LONGEST_MESSAGE),
        excerpt(shown),
        trace(at, data),
        shown.fingerprint());
  }

  /** The text that a finding at this place shows, and that its fingerprint covers. */
  public static Span shown(Span at) {
    return at.withSurroundings(SURROUNDINGS);
  }

  private static String excerpt(Span span) {
    return line(span.head(LONGEST + MASKED_AHEAD), LONGEST);
  }

  /** Text as one line of at most {@code longest} characters. */
  public static String line(String text, int longest) {
    int start = Ascii.skip(text, 0, text.length(), c -> c <= ' ');
    String head = text.substring(start, Math.min(text.length(), start + longest + MASKED_AHEAD));
    String line = Masks.apply(String.join(" ", Names.split(head))).replace(Destination.HOLE, '…');
    if (line.length() <= longest) {
      return line;
    }
    int cut = Character.isHighSurrogate(line.charAt(longest - 2)) ? longest - 2 : longest - 1;
    return line.substring(0, cut) + "…";
  }

  private static List<Finding.Step> trace(Span sink, @Nullable Taint data) {
    List<Finding.Step> steps = new ArrayList<>();
    List<Document> layers = sink.document().layers();
    for (int i = 0; i < layers.size(); i++) {
      Span outer = i == 0 ? sink.inFile() : layers.get(i - 1).all();
      steps.add(step(outer, "decodes from " + layers.get(i).encoding()));
    }
    if (data != null) {
      Deque<Finding.Step> way = new ArrayDeque<>();
      for (Taint.Step step = data.trail(); step != null; step = step.before()) {
        Finding.Step shown = step(step.at(), step.before() == null ? origin(data) : step.what());
        // Of several steps on one line, the earliest says the most.
        if (!way.isEmpty()
            && way.getFirst().line() == shown.line()
            && way.getFirst().file().equals(shown.file())) {
          way.removeFirst();
        }
        way.addFirst(shown);
      }
      steps.addAll(way);
    }
    return List.copyOf(steps);
  }

  private static String origin(Taint data) {
    return switch (data.source()) {
      case DOWNLOAD -> "downloads from " + Destination.of(data.name()).label();
      case DECODED -> "decodes " + data.name();
      default -> "reads " + data.name();
    };
  }

  private static Finding.Step step(Span at, String message) {
    Span place = at.inFile();

    return new Finding.Step(
        at.document().file(),
        place.line(),
        place.column(),
        line(message, LONGEST),
        excerpt(shown(at)));
  }
}
