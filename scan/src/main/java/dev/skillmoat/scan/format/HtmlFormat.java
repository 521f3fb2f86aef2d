package dev.skillmoat.scan.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.batch.Outcome;
import dev.skillmoat.scan.batch.Run;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A run as one page that loads nothing, and runs only its own script, which filters it. */
final class HtmlFormat {
  private static final int OPEN_AT_FIRST = 20;

  private final Html html = new Html();
  private final View view;

  HtmlFormat(View view) {
    // A page can fold and filter by itself, so it holds everything.
    this.view = new View(view.least(), true, false);
  }

  String of(Run run) {
    String style = resource("report.css");
    String script = resource("report.js");
    html.add(
        """
        <!doctype html>
        <html lang="en">
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
        style-src 'sha256-$'; script-src 'sha256-$'; base-uri 'none'; form-action 'none'">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Skillmoat: $</title>
        """,
        hash(style),
        hash(script),
        Wording.extent(run));
    html.add("<style>" + style + "</style>\n");
    header(run);
    html.add("<main>\n");
    List<Outcome> outcomes = Layout.worstFirst(run);
    for (int i = 0; i < outcomes.size(); i++) {
      boolean notable = outcomes.size() == 1 || outcomes.get(i).verdict() != Verdict.SAFE;
      new HtmlSkill(html, view, outcomes.get(i)).add(notable && i < OPEN_AT_FIRST);
    }
    html.add("</main>\n<footer>$ Rule set $.</footer>\n", Wording.SAFE_MEANS, Scanner.ruleset());
    html.add("<script>" + script + "</script>\n</html>\n");
    return html.toString();
  }

  private void header(Run run) {
    html.add("<header>\n<h1><span>Skillmoat</span> $</h1>\n", Wording.extent(run));
    for (SkillmoatException failure : run.failures()) {
      html.add("<p class=\"concern blocked\">Error: $</p>\n", failure.getMessage());
    }
    run.unusedSuppressions().forEach(text -> html.add("<p class=\"concern\">$</p>\n", text));
    Wording.notes(run, view).forEach(text -> html.add("<p class=\"quiet\">Note: $</p>\n", text));
    html.add("<div class=\"tally\">");
    for (Verdict verdict : List.of(Verdict.values()).reversed()) {
      html.add(
          "<label class=\"$\"><input type=\"checkbox\" id=\"$\" checked><b>$</b> $</label>",
          verdict,
          verdict,
          run.count(verdict),
          verdict);
    }
    html.add("</div>\n<div class=\"filters\">");
    html.add("<input type=\"search\" id=\"words\" aria-label=\"Search\"");
    html.add(" placeholder=\"Search names, hosts, files, evidence\">");
    html.add("<select id=\"severity\" aria-label=\"Severity\">");
    html.add("<option value=\"0\">any severity</option>");
    for (Severity least : List.of(Severity.LOW, Severity.MEDIUM, Severity.HIGH)) {
      html.add("<option value=\"$\">$ and above</option>", least.points(), least);
    }
    html.add("<option value=\"$\">critical</option></select>", Severity.CRITICAL.points());
    html.add("<select id=\"rule\" aria-label=\"Rule\"><option value=\"\">any rule</option>");
    Set<String> rules = new TreeSet<>();
    run.reports().forEach(r -> view.findings(r).forEach(found -> rules.add(found.rule().id())));
    rules.forEach(rule -> html.add("<option>$</option>", rule));
    html.add("</select><output id=\"shown\" class=\"quiet\"></output></div>\n</header>\n");
  }

  private static String hash(String source) {
    return Base64.getEncoder().encodeToString(Sha256.of(source.getBytes(UTF_8)));
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(HtmlFormat.class.getResourceAsStream(name))) {
      // A browser hashes the text after it has made all line ends alike.
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + name, e);
    }
  }
}
