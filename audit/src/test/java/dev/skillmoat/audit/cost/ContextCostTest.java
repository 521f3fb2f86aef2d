package dev.skillmoat.audit.cost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import com.knuddels.jtokkit.api.IntArrayList;
import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.Samples;
import dev.skillmoat.audit.outline.Outline;
import dev.skillmoat.base.Json;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContextCostTest {
  private static final Path SAMPLE = Path.of("src/test/resources/prices-v1.json");

  @TempDir Path scratch;

  @Test
  void countsAreTheTokenizersOwnHoweverTheTextIsCut() {
    Encoding whole = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);
    List<String> parts =
        List.of(
            " ",
            "  ",
            "\n",
            "\r\n",
            "\t",
            "/",
            ".",
            "'s",
            "l",
            "L",
            "*",
            "'",
            "`",
            "-",
            "_",
            "the",
            "The",
            "API",
            "x",
            "1",
            "2024",
            "é",
            "\u0301",
            "技能",
            "\u00A0",
            "\u2028",
            "🙂",
            "<|endoftext|>",
            "\0");
    var random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      var text = new StringBuilder();
      random.ints(random.nextInt(20), 0, parts.size()).forEach(i -> text.append(parts.get(i)));
      assertThat(Tokens.count(text.toString()))
          .as("%s", text)
          .isEqualTo(whole.countTokensOrdinary(text.toString()));
    }
  }

  @Test
  void everyTokenAndLongRunsMergeAsTheTokenizersOwnDo() {
    Encoding whole = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);
    var run = new IntArrayList();
    for (int rank = 0; rank < 199_998; rank++) {
      run.add(rank);
      if (run.size() == 50 || rank == 199_997) {
        String text = whole.decode(run);
        assertThat(Tokens.count(text)).as("%s", text).isEqualTo(whole.countTokensOrdinary(text));
        run.clear();
      }
    }
    for (String unit : List.of("a", "=", " ", "技", "ab")) {
      String text = unit.repeat(3001);
      assertThat(Tokens.count(text)).as(unit).isEqualTo(whole.countTokensOrdinary(text));
    }
  }

  @Test
  void whatLoadsAlwaysOnUseAndOnDemandIsGivenApart() {
    Skill skill =
        Skill.of(
            "s",
            List.of(
                SkillFile.of("SKILL.md", Samples.NOTES),
                SkillFile.of("guide.md", "one two three"),
                SkillFile.of("logo.png", new byte[999])));
    ContextCost cost = ContextCost.of(skill, new Outline(skill), Prices.builtIn());
    assertThat(cost.always()).isEqualTo(14);
    assertThat(cost.tokens()).isEqualTo(Tokens.count(Samples.NOTES));
    assertThat(cost.onDemand()).isEqualTo(3);
  }

  @Test
  void eachModelHasItsTokensDollarsAndShare() {
    var cost = new ContextCost(1280, 7600, 0, 0, Density.HIGH, Prices.builtIn());
    ContextCost.ForModel counted = cost.perModel("gpt-4o").getFirst();
    ContextCost.ForModel estimated = cost.perModel("claude-sonnet-5").getFirst();
    assertThat(counted.usd()).isEqualByComparingTo("0.0032");
    assertThat(counted.windowPercent()).isEqualByComparingTo("1");
    assertThat(estimated.tokens()).isEqualTo(2000);
    assertThat(estimated.usd()).isEqualByComparingTo("0.006");
    assertThat(cost.toJson("gpt-4o")).containsEntry("error_margin_pct", 0);
    assertThat(cost.toJson(null))
        .containsEntry("error_margin_pct", ContextCost.ERROR_MARGIN_PERCENT);
  }

  @ParameterizedTest
  @CsvSource({
    "24, 3000, HIGH",
    "23, 3000, MEDIUM",
    "99, 3001, MEDIUM",
    "24, 6000, MEDIUM",
    "23, 6000, LOW",
    "99, 6001, LOW",
    "0, 0, LOW"
  })
  void densityHasItsCutOffs(int items, int tokens, Density expected) {
    assertThat(Density.of(items, tokens)).isEqualTo(expected);
  }

  @Test
  void aLongThinSkillIsCalledOutAgainstTheMedian() {
    Audit audit = Samples.audit(Samples.NOTES + "Write each decision down with care. ".repeat(500));
    assertThat(audit.issues())
        .filteredOn(issue -> issue.module().equals("context_cost"))
        .singleElement()
        .asString()
        .contains("times the median skill's", "low density");
  }

  @Test
  void anOperatorsTableReplacesTheBuiltInOne() throws IOException {
    Prices prices = Prices.read(SAMPLE);
    assertThat(prices.source()).contains("2027-01-01");
    assertThatThrownBy(() -> prices.require("gpt-4o")).hasMessageEndingWith("are local, counted");
    Path published = Files.write(scratch.resolve("p.json"), Json.pretty(prices.toJson()));
    assertThat(Prices.read(published)).isEqualTo(prices);
  }

  @ParameterizedTest
  @CsvSource({
    "'\"version\": 1', '\"version\": 2', p.json:2: this release reads price tables of version 1",
    "8000, 0, p.json:5: \"window\" must be a number from 1",
    "0.5, '\"0,5\"', p.json:5: \"usd_per_million_tokens\" must be a number",
    "counted, local, p.json:6: the model \"local\" stands twice"
  })
  void aBadTableIsRefusedByLine(String good, String bad, String message) throws IOException {
    Path file =
        Files.writeString(scratch.resolve("p.json"), Files.readString(SAMPLE).replace(good, bad));
    assertThatThrownBy(() -> Prices.read(file)).hasMessageEndingWith(message);
  }
}
