package dev.skillmoat.scan.format;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.batch.Outcome;

/** One skill's card on the page. */
record HtmlSkill(Html html, View view, Outcome outcome) {

  void add(boolean open) {
    Report report = outcome.report();
    html.add("<details class=\"skill $\" data-verdict=\"$\"", outcome.verdict(), outcome.verdict());
    html.add(open ? " open>" : ">");
    html.add(
        "<summary><span class=\"badge\">$</span><span class=\"title\"><b>$</b> <span"
            + " class=\"path\">$</span></span><span class=\"facts\">$</span></summary>\n",
        Wording.shout(outcome.verdict()),
        Wording.name(report),
        report.path(),
        Wording.facts(outcome));
    Layout.concerns(outcome).forEach(text -> html.add("<p class=\"concern\">$</p>\n", text));
    reach();
    view.findings(report).forEach(finding -> finding(finding, ""));
    view.suppressed(report).forEach(entry -> finding(entry.finding(), entry.reason()));
    for (String unlisted : Layout.unlisted(report, view)) {
      html.add("<p class=\"quiet\">Not shown: $</p>\n", unlisted);
    }
    html.add("</details>\n");
  }

  private void finding(Finding finding, String suppression) {
    html.add(
        "<article class=\"finding $\" data-points=\"$\" data-rule=\"$\">",
        suppression.isEmpty() ? finding.severity() : "suppressed",
        finding.severity().points(),
        finding.rule().id());
    html.add(
        "<h3><span class=\"severity\">$</span> $</h3><p class=\"quiet\"><code>$</code> · $</p><ol>",
        finding.severity(),
        finding.message(),
        finding.rule().id(),
        finding.rule().owasp().isEmpty()
            ? finding.rule().category()
            : "OWASP " + finding.rule().owasp());
    for (Finding.Step step : Layout.steps(finding)) {
      html.add("<li><span class=\"place\">$:$</span> $", step.file(), step.line(), step.message());
      if (!step.evidence().isEmpty()) {
        html.add("<pre>$</pre>", Wording.excerpt(step.evidence()));
      }
      html.add("</li>");
    }
    html.add("</ol>");
    if (!suppression.isEmpty()) {
      html.add("<p><b>Suppressed:</b> $</p>", suppression);
    } else if (!Exhibit.advice(finding).isEmpty()) {
      html.add("<p><b>What to do:</b> $</p>", finding.rule().advice());
    }
    html.add("</article>\n");
  }

  private void reach() {
    html.add("<dl>");
    for (Layout.Row row : Layout.rows(outcome)) {
      html.add("<dt>$</dt><dd data-sign=\"$\">", row.title(), row.sign());
      row.items().forEach(item -> html.add("<code>$</code> ", item));
      html.add("</dd>");
    }
    if (Layout.reachesNothing(outcome)) {
      html.add("<dt>capabilities</dt><dd>$</dd>", Wording.REACHES_NOTHING);
    }
    for (Unanalysed gap : Layout.gaps(outcome.report(), view)) {
      html.add(gap.couldHide() ? "<dt class=\"gap\">" : "<dt>");
      html.add("unanalysed</dt><dd>$</dd>", Wording.gap(gap));
    }
    html.add("</dl>\n");
  }
}
