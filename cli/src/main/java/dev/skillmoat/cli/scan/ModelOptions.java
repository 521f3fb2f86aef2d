package dev.skillmoat.cli.scan;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.audit.model.Endpoint;
import dev.skillmoat.audit.model.ModelReview;
import dev.skillmoat.audit.model.Protocol;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.scan.batch.Opinion;
import dev.skillmoat.skill.Skill;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** The options that ask a model for a second opinion. */
final class ModelOptions {
  private static final String KEY = "SKILLMOAT_LLM_KEY";

  private ModelOptions() {}

  static Options addTo(Options options) {
    return options
        .addOption(option("llm", "URL", "also ask the model there; key in " + KEY))
        .addOption(option("llm-model", "NAME", "the model to ask"))
        .addOption(option("llm-api", "API", "openai (the default) or anthropic"))
        .addOption(option("llm-timeout", "SECONDS", "for each request to the model (120)"));
  }

  /** The reviewer, or null where none was asked for. */
  static @Nullable Function<Skill, Opinion> read(Invocation call) {
    if (!call.has("llm")) {
      for (String name : List.of("llm-model", "llm-api", "llm-timeout")) {
        if (call.has(name)) {
          throw call.misuse("--" + name + " needs --llm URL");
        }
      }
      return null;
    }
    Endpoint endpoint = endpoint(call);
    return skill -> ModelReview.of(skill, endpoint);
  }

  private static Endpoint endpoint(Invocation call) {
    String url = call.value("llm").orElseThrow();
    if (!url.matches("(?i)https?://.+")) {
      throw call.misuse("--llm takes the endpoint's URL, such as http://localhost:11434/v1");
    }
    String model = call.value("llm-model").orElse("");
    if (model.isBlank()) {
      throw call.misuse("--llm needs --llm-model NAME");
    }
    Protocol protocol =
        switch (call.value("llm-api").orElse("openai").toLowerCase(Locale.ROOT)) {
          case "openai" -> Protocol.OPENAI;
          case "anthropic" -> Protocol.ANTHROPIC;
          default -> throw call.misuse("--llm-api takes openai or anthropic");
        };
    String seconds = call.value("llm-timeout").orElse("120");
    if (!seconds.matches("[1-9][0-9]{0,3}")) {
      throw call.misuse("--llm-timeout takes a number of seconds from 1 to 9999");
    }
    String key = call.terminal().environment().getOrDefault(KEY, "");
    Duration timeout = Duration.ofSeconds(Integer.parseInt(seconds));
    return new Endpoint(call.http(), protocol, url, model, key, timeout);
  }
}
