package dev.skillmoat.server.registry;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.server.http.HttpFailure;
import io.javalin.http.Context;
import java.util.Map;
import java.util.Objects;

/** Reads a request's parameters. */
public final class Query {
  private static final int MAX_WORDS = 20;
  private static final int MAX_WORDS_LENGTH = 200;

  private Query() {}

  public static String text(Context call, String name) {
    return Objects.requireNonNullElse(call.queryParam(name), "").strip();
  }

  /** What to search for. */
  public static String words(Context call) {
    String typed = text(call, "q");
    String[] words = typed.split("(?U)\\s+", -1);
    if (typed.length() > MAX_WORDS_LENGTH || words.length > MAX_WORDS) {
      throw new HttpFailure(
          422,
          "a search can have at most "
              + MAX_WORDS
              + " words and "
              + MAX_WORDS_LENGTH
              + " characters");
    }
    return String.join(" ", words);
  }

  public static long number(Context call, String name, long standard) {
    return number(call, name, standard, 0, Long.MAX_VALUE / 2);
  }

  public static long number(Context call, String name, long standard, long least, long most) {
    String text = text(call, name);
    try {
      long number = text.isEmpty() ? standard : Long.parseLong(text);
      if (number >= least && number <= most) {
        return number;
      }
    } catch (NumberFormatException _) {
      // reported below
    }
    throw new HttpFailure(422, name + " must be a number from " + least + " to " + most);
  }

  /** The skill or version that the path names. */
  public static Ref ref(Context call) {
    Map<String, String> path = call.pathParamMap();
    try {
      return new Ref(
          Ref.requireName(call.pathParam("namespace"), "namespace"),
          path.containsKey("name") ? Ref.requireName(call.pathParam("name"), "skill name") : "",
          path.containsKey("version") ? Ref.requireVersion(call.pathParam("version")) : "",
          "");
    } catch (SkillmoatException e) {
      throw new HttpFailure(404, e.getMessage());
    }
  }
}
