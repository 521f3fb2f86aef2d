package dev.skillmoat.audit.cost;

import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A dated table of models.
 *
 * @param source whose table it is and of what date, for people to read
 */
public record Prices(String source, String asOf, List<Model> models) {
  private static final int VERSION = 1;

  /** One model. {@code bytesPerToken} is null where its tokenizer is {@link Tokens#TOKENIZER}. */
  public record Model(
      String name, double usdPerMillion, long window, @Nullable Double bytesPerToken) {
    public boolean isExact() {
      return bytesPerToken == null;
    }

    long tokens(int bytes, int counted) {
      return bytesPerToken == null ? counted : Math.round(bytes / bytesPerToken);
    }
  }

  public static Prices builtIn() {
    try (InputStream in = requireNonNull(Prices.class.getResourceAsStream("prices.json"))) {
      return of(Json.parse(Text.decode(in.readAllBytes()), "prices.json"), "built-in table");
    } catch (IOException e) {
      throw SkillmoatException.cannot("read the built-in prices", e);
    }
  }

  public static Prices read(Path file) {
    return of(Json.read(file), "the operator's table");
  }

  private static Prices of(Node table, String whose) {
    if (table.get("version").asLong() != VERSION) {
      throw table.get("version").mistake("this release reads price tables of version " + VERSION);
    }
    table.allowing("version", "as_of", "models");
    List<Model> models = new ArrayList<>();
    for (Node row : table.get("models").asList()) {
      Model model = model(row);
      if (models.stream().anyMatch(other -> other.name.equals(model.name))) {
        throw row.mistake("the model \"" + model.name + "\" stands twice");
      }
      models.add(model);
    }
    if (models.isEmpty()) {
      throw table.mistake("\"models\" must list at least one model");
    }
    String asOf = table.get("as_of").asString();
    return new Prices(whose + ", as of " + asOf, asOf, List.copyOf(models));
  }

  private static Model model(Node row) {
    row.allowing("model", "usd_per_million_tokens", "window", "bytes_per_token", "tokenizer");
    Node tokenizer = row.get("tokenizer");
    if (tokenizer.isPresent() && !tokenizer.asString().equals(Tokens.TOKENIZER)) {
      throw tokenizer.mistake(
          "the one tokenizer is " + Tokens.TOKENIZER + "; give bytes_per_token");
    }
    return new Model(
        row.get("model").asString(),
        atLeast(0, row.get("usd_per_million_tokens")),
        (long) atLeast(1, row.get("window")),
        tokenizer.isPresent() ? null : atLeast(1, row.get("bytes_per_token")));
  }

  private static double atLeast(int least, Node number) {
    if (number.asDouble() < least || Double.isInfinite(number.asDouble())) {
      throw number.mistake("\"" + number.key() + "\" must be a number from " + least);
    }
    return number.asDouble();
  }

  /** Refuses a model that the table lacks. Null stands for all of them. */
  public void require(@Nullable String model) {
    List<String> names = models.stream().map(Model::name).toList();
    if (model != null && !names.contains(model)) {
      throw new SkillmoatException("unknown model; the models are " + String.join(", ", names));
    }
  }

  /** In the form that {@link #read} takes. */
  public Map<String, @Nullable Object> toJson() {
    return Json.object(
        "version", VERSION, "as_of", asOf, "models", models.stream().map(Prices::row).toList());
  }

  private static Object row(Model model) {
    return Json.object(
        "model",
        model.name,
        "usd_per_million_tokens",
        model.usdPerMillion,
        "window",
        model.window,
        model.isExact() ? "tokenizer" : "bytes_per_token",
        model.isExact() ? Tokens.TOKENIZER : model.bytesPerToken);
  }
}
