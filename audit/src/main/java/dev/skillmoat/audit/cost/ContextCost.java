package dev.skillmoat.audit.cost;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.audit.outline.Outline;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one skill costs, in o200k_base tokens.
 *
 * @param tokens the {@code SKILL.md}, which is loaded when the skill is used
 * @param bytes its size in UTF-8
 * @param always its name and description, which are in every prompt
 * @param onDemand the other text files, which an agent reads if it needs them
 */
public record ContextCost(
    int tokens, int bytes, int always, long onDemand, Density density, Prices prices) {
  /** Of 2,666 skills from vendors and well-known authors. */
  public static final int MEDIAN_TOKENS = 1650;

  /** Size predicts the o200k_base count of 95% of those skills to within this many percent. */
  public static final int ERROR_MARGIN_PERCENT = 20;

  private static final int WASTEFUL_TOKENS = 3000;
  private static final int COUNTED_CHARACTERS = 1 << 20;
  private static final int BYTES_PER_TOKEN = 4;
  private static final int SNIFFED_BYTES = 1024;

  /** The cost of the {@code SKILL.md} for one model. */
  public record ForModel(Prices.Model model, long tokens) {
    public BigDecimal usd() {
      return BigDecimal.valueOf(Math.round(tokens * model.usdPerMillion()), 6);
    }

    public BigDecimal windowPercent() {
      return BigDecimal.valueOf(Math.round(tokens * 100_000.0 / model.window()), 3);
    }
  }

  public static ContextCost of(Skill skill, Outline outline, Prices prices) {
    String text = outline.text();
    int tokens = count(text, COUNTED_CHARACTERS);
    int items = outline.api().endpoints().size() + outline.examples() + outline.sections();
    int always = count((outline.name() + " " + outline.description()).strip(), COUNTED_CHARACTERS);
    long onDemand = 0;
    int budget = COUNTED_CHARACTERS;
    String entry = skill.entry().map(SkillFile::path).orElse("");
    for (SkillFile file : skill.files()) {
      if (!file.path().equals(entry) && !file.isLink() && isText(file.bytes())) {
        onDemand += budget > 0 ? count(file.text(), budget) : file.bytes().length / BYTES_PER_TOKEN;
        budget -= Math.min(budget, file.bytes().length);
      }
    }
    int bytes = text.getBytes(UTF_8).length;
    return new ContextCost(tokens, bytes, always, onDemand, Density.of(items, tokens), prices);
  }

  /** Counts so many characters, and estimates the rest. */
  private static int count(String text, int budget) {
    int counted = Math.min(text.length(), budget);
    return Tokens.count(text.substring(0, counted)) + (text.length() - counted) / BYTES_PER_TOKEN;
  }

  private static boolean isText(byte[] bytes) {
    String start = new String(bytes, 0, Math.min(bytes.length, SNIFFED_BYTES), UTF_8);
    return Text.isUtf16(bytes) || !(start.contains("\0") || start.startsWith("%PDF-"));
  }

  /** For one model, or for all of them if it is null. */
  public List<ForModel> perModel(@Nullable String name) {
    return prices.models().stream()
        .filter(model -> name == null || model.name().equals(name))
        .map(model -> new ForModel(model, model.tokens(bytes, tokens)))
        .toList();
  }

  public boolean isWasteful() {
    return tokens > WASTEFUL_TOKENS && density == Density.LOW;
  }

  public String recommendation() {
    BigDecimal times = BigDecimal.valueOf(Math.round(tokens * 10.0 / MEDIAN_TOKENS), 1);
    String share = times.signum() == 0 ? "under a tenth of" : times + " times";
    String size =
        Text.count(tokens, "token") + ", " + share + " the median skill's " + MEDIAN_TOKENS;
    if (isWasteful()) {
      return size + ", at low density: trim it, or move detail to files that are read on demand";
    }
    return size + (tokens > WASTEFUL_TOKENS ? ": load it only when needed" : ": cheap to load");
  }

  public Map<String, @Nullable Object> toJson(@Nullable String model) {
    List<ForModel> costs = perModel(model);
    boolean exact = costs.stream().allMatch(cost -> cost.model.isExact());
    return Json.object(
        "tokens_estimate",
        tokens,
        "tokenizer",
        Tokens.TOKENIZER,
        "size_bytes",
        bytes,
        "loaded",
        Json.object("always", always, "on_use", tokens, "on_demand", onDemand),
        "density",
        density,
        "recommendation",
        recommendation(),
        "per_model",
        costs.stream().map(ContextCost::json).toList(),
        "error_margin_pct",
        exact ? 0 : ERROR_MARGIN_PERCENT,
        "price_source",
        prices.source());
  }

  private static Object json(ForModel cost) {
    return Json.object(
        "model", cost.model.name(),
        "tokens", cost.tokens,
        "input_cost_usd", cost.usd(),
        "window_pct", cost.windowPercent(),
        "error_margin_pct", cost.model.isExact() ? 0 : ERROR_MARGIN_PERCENT);
  }

  /** The cut-offs, for {@code /benchmarks}. */
  public static Map<String, @Nullable Object> method() {
    var densities = Json.object("counts", "endpoints, fenced examples and headings");
    for (Density level : List.of(Density.HIGH, Density.MEDIUM)) {
      densities.put(
          level.toString(),
          Json.object(
              "from_a_thousand_tokens", level.itemsAThousandTokens, "max_tokens", level.maxTokens));
    }
    return Json.object(
        "tokenizer", Tokens.TOKENIZER,
        "characters_counted_exactly", COUNTED_CHARACTERS,
        "estimate_error_margin_pct", ERROR_MARGIN_PERCENT,
        "median_skill_tokens", MEDIAN_TOKENS,
        "called_out_at_low_density_over_tokens", WASTEFUL_TOKENS,
        "density", densities);
  }
}
