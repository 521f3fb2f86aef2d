package dev.skillmoat.cli.audit;

import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.Issue;
import dev.skillmoat.audit.Score;
import dev.skillmoat.audit.cost.ContextCost;
import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.format.Ink;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An audit, for a person at a terminal. */
final class AuditView {
  private final StringBuilder out = new StringBuilder();
  private final Audit audit;
  private final Ink ink;

  AuditView(Audit audit, boolean colour) {
    this.audit = audit;
    this.ink = new Ink(colour);
  }

  String text(String target, @Nullable String model) {
    Verdict tone =
        switch (audit.verdict()) {
          case PASS_BASIC_AUDIT, PASS_WITH_WARNINGS -> Verdict.SAFE;
          case REQUIRES_HUMAN_REVIEW -> Verdict.REVIEW;
          case FAILS_BASIC_AUDIT -> Verdict.BLOCKED;
        };
    String name = Text.printable(Objects.requireNonNullElse(audit.name(), target));
    line(
        ink.of(tone, audit.verdict().name())
            + "  "
            + ink.bold(name)
            + "  "
            + audit.score()
            + "/100");
    line("");
    audit.scores().forEach((aspect, score) -> score(aspect.toString(), score));
    if (!audit.report().findings().isEmpty()) {
      line(ink.faint("  'skillmoat scan' shows each security finding in its source line."));
    }
    line("");
    cost(audit.cost(), model);
    line("");
    audit.limitations().forEach(limitation -> line(ink.faint(limitation)));
    return out.toString();
  }

  private void score(String aspect, Score score) {
    String value = score.value() == null ? ink.faint("not tested") : right(score.value(), 3);
    line("  " + left(aspect, 11) + value);
    for (Issue issue : score.issues()) {
      String severity = ink.of(issue.severity(), left(issue.severity().toString(), 9));
      line("    " + severity + Text.printable(issue.message()));
    }
  }

  private void cost(ContextCost cost, @Nullable String model) {
    line(ink.bold("Cost") + "  " + cost.recommendation());
    line("  " + left("always loaded", 14) + right(cost.always(), 8));
    line("  " + left("on use", 14) + right(cost.tokens(), 8) + "  " + cost.density() + " density");
    line("  " + left("on demand", 14) + right(cost.onDemand(), 8));
    line("");
    List<ContextCost.ForModel> rows = cost.perModel(model);
    int width = rows.stream().mapToInt(row -> row.model().name().length()).max().orElse(0);
    line(ink.faint("  " + left("on use", width) + "   tokens    dollars    window"));
    for (ContextCost.ForModel row : rows) {
      line(
          "  "
              + left(Text.printable(row.model().name()), width)
              + right((row.model().isExact() ? "" : "~") + row.tokens(), 9)
              + right(row.usd().toPlainString(), 11)
              + right(row.windowPercent() + "%", 10));
    }
    String margin = "  ~ an estimate, to about " + ContextCost.ERROR_MARGIN_PERCENT + "%. Prices: ";
    line(ink.faint(margin + Text.printable(cost.prices().source()) + "."));
  }

  private void line(String text) {
    out.append(text).append('\n');
  }

  private static String left(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  private static String right(Object value, int width) {
    String text = value.toString();
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
