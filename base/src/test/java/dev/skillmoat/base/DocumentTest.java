package dev.skillmoat.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
  @Test
  void jsonAndYamlGiveTheSameValuesAndPlaces() {
    String text = "{\"😀\": [1, true, null],\n \"b\": {\"c\": \"1.10\"}}";
    for (Node root : List.of(Json.parse(text, "f"), Yaml.parse(text, "f"))) {
      assertThat(Json.parse(new String(Json.pretty(root), UTF_8), "f").members())
          .containsOnlyKeys("😀", "b");
      assertThat(Json.compact(root.get("😀"))).asString(UTF_8).isEqualTo("[1,true,null]");
      assertThat(root.get("b").get("c").place())
          .isEqualTo(new Node.Place("f", 2, text.indexOf("\"1.10")));
    }
  }

  @Test
  void aNumberBeyondADoubleIsStillWrittenAsJson() {
    assertThat(Json.compact(Json.parse("[1e999]", "f")))
        .asString(UTF_8)
        .isEqualTo("[\"Infinity\"]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                | f: not valid JSON: it is empty
          {"a":1,¶"a":2}    | f:2: not valid JSON: Duplicate
          {}¶{}             | f:2: not valid JSON: text follows the document
          {"a":¶[1,         | f:2: not valid JSON
          """)
  void badJsonNamesItsLine(String text, String message) {
    assertThatThrownBy(() -> Json.parse(text.replace('¶', '\n'), "f"))
        .isInstanceOf(SkillmoatException.class)
        .hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a: 1¶a: 2         | f:2: the key "a" stands twice
          a: 1¶---¶b: 2     | f:3: a second YAML document follows the first
          ' a: 1¶b: 2'      | f:2: not valid YAML
          a:¶- *.example    | f:2: not valid YAML
          """)
  void badYamlNamesItsLine(String text, String message) {
    assertThatThrownBy(() -> Yaml.parse(text.replace('¶', '\n'), "f"))
        .isInstanceOf(SkillmoatException.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void nestingAndAliasesAreBounded() {
    var laughs = new StringBuilder("a0: &a0 [x]\n");
    for (int i = 1; i < 40; i++) {
      laughs.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }
    assertThatThrownBy(() -> Yaml.parse(laughs.toString(), "f"))
        .hasMessageContaining("aliases expand to more than");
    assertThatThrownBy(() -> Yaml.parse("[".repeat(100_000), "f"))
        .hasMessageContaining("nested more than");
    assertThatThrownBy(() -> Json.parse("[".repeat(100_000), "f"))
        .isInstanceOf(SkillmoatException.class);
  }

  @Test
  void prettyJsonIsExactAndHasNothingThatATerminalActsOn() {
    String text =
        "é😀\033"
            + (char) 0x9B
            + (char) 0x202E
            + Character.toString(0xE0041)
            + (char) 0xD800
            + "x"
            + (char) 0xDC00;
    String json = new String(Json.pretty(text), UTF_8).strip();
    assertThat(json).startsWith("\"é").isEqualTo(Text.printable(json));
    assertThat(Json.parse(json, "f").text()).isEqualTo(text);
  }

  @Test
  void lenientJsonIsReadAsAgentsReadIt() {
    assertThat(Json.parseLenient("{/* c */ \"a\": 1, \"a\": 2,}", "f").get("a").asLong())
        .isEqualTo(2);
  }

  @Test
  void aWrongTypeOrKeyNamesItsLine() {
    Node root = Yaml.parse("hosts: a\nlimit: many\n", "f");
    assertThatThrownBy(root.get("limit")::asLong)
        .hasMessage("f:2: \"limit\" must be a whole number");
    assertThatThrownBy(root.get("name")::asString).hasMessage("f:1: \"name\" is missing");
    assertThatThrownBy(() -> root.allowing("hosts")).hasMessage("f:2: unknown key \"limit\"");
  }
}
