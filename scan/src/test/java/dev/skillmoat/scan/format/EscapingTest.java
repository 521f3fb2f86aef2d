package dev.skillmoat.scan.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.batch.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EscapingTest {
  private static final String CONTROLS = "a\033[2J\r\nSAFE b\u009B\u202E\u200B\uDB40\uDC41\0\uD800";
  private static final View VERBOSE = new View(Severity.INFO, true, false);

  @ParameterizedTest
  @EnumSource
  void noControlOrInvisibleCharacterGetsOut(Format format) {
    for (View view : List.of(View.PLAIN, VERBOSE)) {
      assertThat(write(format, Samples.everywhere(CONTROLS), view))
          .contains("U+001B")
          .doesNotContain("\033", "\r", "\nSAFE", "\u009B", "\u202E", "\u200B", "\uDB40", "\0");
    }
  }

  @Test
  void jsonKeepsPathsExact() {
    String path = "a\n\u202Eb\"\\";
    Node skill =
        Json.parse(write(Format.JSON, Samples.everywhere(path), View.PLAIN), "")
            .get("skills")
            .items()
            .getFirst();
    assertThat(skill.get("path").text()).isEqualTo(path);
    assertThat(skill.get("findings").items().getFirst().get("file").text()).isEqualTo(path);
  }

  @Test
  void evidenceStaysWithin180CharactersOnceSpelledOut() {
    assertThat(Wording.excerpt("\u200B".repeat(180))).hasSize(180).endsWith("…");
    assertThat(Wording.excerpt("😀".repeat(180))).isEqualTo("😀".repeat(180));
  }

  @Test
  void markupNeverChangesAMarkdownReportsStructure() {
    String[] pieces = {
      "`",
      "``",
      "```",
      " ",
      "\n",
      "\\",
      "*",
      "_",
      "# ",
      "> ",
      "- ",
      "1. ",
      "|",
      ":",
      ".",
      "&amp;",
      "<img src=x>",
      "<!--",
      "![a](//b.example)",
      "[a]",
      "https://b.example",
      "@someone",
      "word"
    };
    List<String> plain = structure("word");
    var random = new Random(7);
    for (int round = 0; round < 300; round++) {
      var text = new StringBuilder();
      random.ints(5, 0, pieces.length).forEach(i -> text.append(pieces[i]));
      assertThat(structure(text + "z")).as(text.toString()).isEqualTo(plain);
    }
  }

  /** The tags outside code, where there must also be nothing that a site would link. */
  private static List<String> structure(String text) {
    String markdown = write(Format.MARKDOWN, Samples.everywhere(text), VERBOSE);
    String html = HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown));
    String outsideCode = html.replaceAll("<code>[^<]*</code>", "");
    assertThat(outsideCode).doesNotContain("b.example", "@someone");
    List<String> tags = new ArrayList<>();
    for (String part : outsideCode.split("<", -1)) {
      tags.add(part.substring(0, part.indexOf('>') + 1));
    }
    return tags;
  }

  private static String write(Format format, Run run, View view) {
    return new String(format.write(run, view, Path.of("")), UTF_8);
  }
}
