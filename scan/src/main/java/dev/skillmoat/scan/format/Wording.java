package dev.skillmoat.scan.format;

import static dev.skillmoat.base.Text.count;

import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.batch.Outcome;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.diff.Diff;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The phrases that all formats for people share. Only {@link #excerpt} escapes anything. */
final class Wording {
  static final String SAFE_MEANS = "Safe means that nothing was found. It is not a guarantee.";
  static final String REACHES_NOTHING = "no host, secret, command, package, hook or tool seen";

  private static final int EXCERPT_LENGTH = 180;
  private static final int SHORT_DIGEST = "sha256:".length() + 12;

  private Wording() {}

  /** Evidence made printable, and cut again if that made it too long. */
  static String excerpt(String evidence) {
    return cut(Text.printable(evidence.replace('\t', ' ')), EXCERPT_LENGTH);
  }

  static String cut(String text, int length) {
    return text.codePointCount(0, text.length()) <= length
        ? text
        : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
  }

  /** The skill's name, which could be as long as its author likes. */
  static String name(Report report) {
    return cut(report.name(), 64);
  }

  static String shout(Verdict verdict) {
    return verdict.toString().toUpperCase(Locale.ROOT);
  }

  /** As in {@code score 15 · 3 files · sha256:0a1b2c3d4e5f}. */
  static String facts(Outcome outcome) {
    Report report = outcome.report();
    if (report.digest().isEmpty()) {
      return outcome.diff() == null ? "not scanned" : "removed";
    }
    String size = "score " + report.score() + " · " + count(report.files(), "file") + " · ";
    Diff diff = outcome.diff();
    if (diff == null) {
      return size + shortened(report.digest());
    }
    String from = diff.status() == Diff.Status.CHANGED ? shortened(diff.oldDigest()) + " → " : "";
    return diff.status() + " · " + size + from + shortened(report.digest());
  }

  /** As in {@code 3 skills scanned}. */
  static String extent(Run run) {
    boolean compared = run.outcomes().stream().anyMatch(outcome -> outcome.diff() != null);
    return count(run.outcomes().size(), "skill") + (compared ? " compared" : " scanned");
  }

  /** What the run as a whole left out. */
  static List<String> notes(Run run, View view) {
    List<String> notes = new ArrayList<>();
    if (!run.excluded().isEmpty()) {
      notes.add("excluded " + list(run.excluded(), view));
    }
    if (run.filesInNoSkill() > 0) {
      notes.add(count(run.filesInNoSkill(), "file") + " in no skill, not scanned");
    }
    int suppressed = 0;
    for (Outcome outcome : run.outcomes()) {
      for (Report.Suppressed entry : outcome.report().suppressed()) {
        suppressed += entry.reason().equals(Diff.NOT_NEW) ? 0 : 1;
      }
    }
    if (suppressed > 0) {
      notes.add(count(suppressed, "finding") + " suppressed");
    }
    return notes;
  }

  /** The items with commas between them: about a line's worth, unless the view is verbose. */
  static String list(List<String> items, View view) {
    var line = new StringBuilder();
    int shown = 0;
    for (; shown < items.size(); shown++) {
      String item = view.verbose() ? items.get(shown) : cut(items.get(shown), 76);
      if (shown > 0 && !view.verbose() && line.length() + item.length() > 72) {
        return line + " and " + (items.size() - shown) + " more";
      }
      line.append(shown == 0 ? "" : ", ").append(item);
    }
    return line.toString();
  }

  /** What was not analysed, and why. */
  static String gap(Unanalysed gap) {
    return gap.file().equals(".") ? gap.reason() : gap.file() + ": " + gap.reason();
  }

  /** A file's path as the user would open it. */
  static String path(Report report, String file) {
    String skill = report.path();
    if (file.isEmpty() || file.equals(".") || isOneFile(report, file)) {
      return skill;
    }
    return skill.isEmpty() || skill.equals(".") || skill.equals("-") ? file : skill + "/" + file;
  }

  private static boolean isOneFile(Report report, String file) {
    return report.files() == 1 && ("/" + report.path()).endsWith("/" + file);
  }

  private static String shortened(String digest) {
    return digest.substring(0, Math.min(digest.length(), SHORT_DIGEST));
  }
}
