package dev.skillmoat.skill;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrontmatterTest {
  private static final String CLEAN =
      """
      ---
      name: notes
      description: Takes 📝 notes, and
        tidies them.
      allowed-tools: [Read, "Bash(git add:*)"]
      allowed_domains:
      - api.example
      - 'https://cdn.example'
      # a comment
      hooks:
        PreToolUse:
          - matcher: Bash
            once: true
            hooks:
              - type: command
                command: |
                  echo one: two
                  # three
      metadata: {"requires": {"bins": ["git"]}}
      ---
      Body
      """;

  @Test
  void aSkillsFrontmatterIsTheSameWhereverItEnds() {
    for (int length = 2000; length < 2060; length++) {
      String text =
          "---\r\ndescription: é" + "a".repeat(length) + "\r\n---\r\n" + "body\r\n".repeat(50);
      Frontmatter found = Skill.ofText("a", text).frontmatter();
      assertThat(found.description()).hasSize(length + 1);
      assertThat(found.bodyStart()).isEqualTo(text.indexOf("body"));
    }
  }

  @Test
  void placesAreInTheFileAndCountCharacters() {
    Frontmatter frontmatter = Frontmatter.parse(CLEAN);
    Node.Place place = frontmatter.fields().get("allowed_domains").items().getFirst().place();
    assertThat(place.line()).isEqualTo(7);
    assertThat(CLEAN.substring(place.offset())).startsWith("api.example");
    assertThat(CLEAN.substring(frontmatter.bodyStart())).isEqualTo("Body\n");
    assertThat(frontmatter.strict()).isTrue();
  }

  @Test
  void everyWayOfSavingGivesTheSameFieldsAndLines() {
    for (String ending : List.of("\n", "\r\n", "\r")) {
      for (var encoding : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
        byte[] bytes = ("\uFEFF" + CLEAN.replace("\n", ending)).getBytes(encoding);
        assertThat(leaves(Skill.ofBytes("-", bytes, 1 << 20).entry().orElseThrow().text()))
            .isEqualTo(leaves(CLEAN));
      }
    }
  }

  @Test
  void looseYamlGivesTheSameFieldsLinesAndPlaces() {
    String unquoted = CLEAN.replace("# a comment", "when: use it: always");
    for (String loose :
        List.of(unquoted, unquoted.replace("\n", "\r\n"), unquoted.replace("  ", "\t"))) {
      assertThat(Frontmatter.parse(loose).strict()).isFalse();
      assertThat(leaves(loose)).containsAll(leaves(CLEAN)).contains("when 9 use: use it: always");
    }
  }

  @Test
  void blankLinesMayComeFirst() {
    Frontmatter frontmatter = Frontmatter.parse("\n \n--- \nname: notes\n---");
    assertThat(frontmatter.fields().get("name").place().line()).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          a: *.example                       => {"a":"*.example"}
          a: [*.example, Bash(a, b)]         => {"a":["*.example","Bash(a, b)"]}
          a: "quoted" and more               => {"a":"\\"quoted\\" and more"}
          a: [Beta] Tool: good               => {"a":"[Beta] Tool: good"}
          name:notes                         => {"name":"notes"}
          a: 1¶a: 2                          => {"a":2}
          a: [x]¶a: [y]                      => {"a":["x","y"]}
          a:¶  b: 1¶a:¶  c: 2                => {"a":{"b":1,"c":2}}
          ~  a: 1¶hooks: x~                  => {"a":1,"hooks":"x"}
          a: 1¶...¶hooks: x                  => {"a":1,"hooks":"x"}
          a: b¶  hooks: x                    => {"a":"b","hooks":"x"}
          a: >-¶  b: c¶  d¶¶  e¶f: @g        => {"a":"b: c d\\ne","f":"@g"}
          a: &x {hooks: y}¶<<: *x            => {"a":{"hooks":"y"},"hooks":"y"}
          """)
  void readsWhatTheAuthorMeant(String yaml, String json) {
    Node fields = Frontmatter.parse("---\n" + yaml.replace('¶', '\n') + "\n---\n").fields();
    assertThat(new String(Json.compact(fields), UTF_8)).isEqualTo(json);
  }

  @Test
  void textWithNoClosedBlockHasNoFrontmatter() {
    for (String text : List.of("", "# Title\n---\na: b\n---\n", "---\na: b\n")) {
      assertThat(Frontmatter.parse(text).bodyStart()).isZero();
      assertThat(Frontmatter.parse(text).fields().members()).isEmpty();
    }
  }

  @Test
  void noTextMakesItFailOrPointOutside() {
    String[] pieces =
        "a,:,: ,\n,\n  ,\n- ,- ,\t,\r,[,],{,},\",',|,>,#,&a ,*a,!!,? ,\\,😀,\0,\u00a0,\u2003"
            .split(",", -1);
    var random = new Random(3);
    for (int round = 0; round < 20_000; round++) {
      var text = new StringBuilder("---\n");
      random.ints(random.nextInt(16), 0, pieces.length).forEach(i -> text.append(pieces[i]));
      assertThat(leaves(text + "\n---\n")).hasSizeLessThan(text.length());
    }
  }

  @Test
  void deepNestingDoesNotOverflowTheStack() {
    for (String nest : List.of("- ", "[", "{a: ", "- a: ")) {
      assertThat(Frontmatter.parse("---\nname: x\na:\n" + nest.repeat(100_000) + "\n---").name())
          .isEqualTo("x");
    }
  }

  /** Each scalar's key, line, first three characters in the file, and value. */
  private static List<String> leaves(String text) {
    List<String> leaves = new ArrayList<>();
    collect(Frontmatter.parse(text).fields(), text, leaves);
    return leaves;
  }

  private static void collect(Node node, String text, List<String> leaves) {
    if (node.isMap() || node.isList()) {
      (node.isMap() ? node.members().values() : node.items())
          .forEach(child -> collect(child, text, leaves));
    } else if (node.isPresent()) {
      int at = node.place().offset();
      String start = text.substring(at, at + 3).lines().findFirst().orElseThrow();
      leaves.add(node.key() + " " + node.place().line() + " " + start + ": " + node.text());
    }
  }
}
