package dev.skillmoat.cli.registry;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.SearchPage;
import java.util.Locale;
import org.apache.commons.cli.Options;

final class SearchCommand implements Command {
  private static final int DESCRIPTION_WIDTH = 96;

  @Override
  public String name() {
    return "search";
  }

  @Override
  public String summary() {
    return "find skills in a registry, best first";
  }

  @Override
  public String operands() {
    return "[WORDS...]";
  }

  @Override
  public String details() {
    return """
    A skill matches if its name or description holds every word. The order is that of the
    audit: skills that pass come first, by score and by how much they give for their tokens.

      skillmoat search pdf forms --registry https://skills.example.com
    """;
  }

  @Override
  public Options options() {
    return RegistryOptions.addTo(new Options())
        .addOption(option("page", "N", "show this page of the results"))
        .addOption(option("limit", "N", "results a page (default: 20, at most 100)"));
  }

  @Override
  public int run(Invocation call) {
    String words = String.join(" ", call.operands(0, Integer.MAX_VALUE));
    SearchPage found =
        RegistryOptions.client(call)
            .search(words, number(call, "page", 1), number(call, "limit", 20));
    if (call.has("json")) {
      call.terminal().json(found.toJson());
    } else {
      call.terminal().out().print(text(found));
    }
    return 0;
  }

  private static String text(SearchPage found) {
    int width =
        found.hits().stream()
            .mapToInt(hit -> hit.release().ref().toString().length())
            .max()
            .orElse(0);
    var text = new StringBuilder();
    for (SearchPage.Hit hit : found.hits()) {
      Release release = hit.release();
      String name = release.ref().toString();
      text.append(name)
          .repeat(' ', width - name.length() + 2)
          .append(Text.printable(release.verdict().toUpperCase(Locale.ROOT)));
      text.append(" · score ")
          .append(hit.score())
          .append(" · ")
          .append(Text.count(hit.tokens(), "token"))
          .append('\n');
      if (!release.description().isEmpty()) {
        text.append("  ").append(Text.printable(shortened(release.description()))).append('\n');
      }
    }
    if (found.total() == 0) {
      return "no skill matches\n";
    }
    text.append(text.isEmpty() ? "" : "\n").append(Text.count(found.total(), "skill"));
    if (found.page() > found.pages()) {
      text.append("; the last page is ").append(found.pages());
    } else if (found.pages() > 1) {
      text.append("; page ").append(found.page()).append(" of ").append(found.pages());
      text.append(
          found.page() < found.pages() ? "; --page " + (found.page() + 1) + " shows more" : "");
    }
    return text.append('\n').toString();
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= DESCRIPTION_WIDTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, DESCRIPTION_WIDTH - 1)) + "…";
  }

  private static int number(Invocation call, String name, int standard) {
    try {
      return call.value(name).map(Integer::parseInt).orElse(standard);
    } catch (NumberFormatException e) {
      throw call.misuse("--" + name + " takes a number");
    }
  }
}
