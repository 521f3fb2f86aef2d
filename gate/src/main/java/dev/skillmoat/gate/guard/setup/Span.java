package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.base.SkillmoatException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * A value in a settings file, with the stretch of text that it takes up.
 *
 * @param start where its key begins, if it has one
 * @param open where the value itself begins
 * @param text a scalar's; otherwise empty
 */
record Span(
    String key, int start, int open, int end, JsonToken token, String text, List<Span> children) {
  static final Span ABSENT = new Span("", 0, 0, 0, JsonToken.NOT_AVAILABLE, "", List.of());

  // Gemini CLI allows comments, and OpenClaw JSON5.
  private static final JsonFactory JSON5 =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(
              JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
          .build();

  static Span parse(String json, Path file) {
    return parse(JSON5, json, file);
  }

  static Span parsePlain(String json, Path file) {
    return parse(new JsonFactory(), json, file);
  }

  private static Span parse(JsonFactory dialect, String json, Path file) {
    char[] text = json.toCharArray();
    if (json.startsWith("\uFEFF")) {
      text[0] = ' ';
    }
    try (JsonParser parser = dialect.createParser(ObjectReadContext.empty(), text)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        Span root = read(parser, "", offset(parser));
        if (parser.nextToken() == null) {
          return root;
        }
      }
      throw mistake(file + ": the settings must be one JSON object");
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw mistake(file + ":" + line + ": not valid JSON: " + e.getOriginalMessage());
    }
  }

  static SkillmoatException mistake(String message) {
    return new SkillmoatException(message, "mend it and try again; it was left as it is");
  }

  boolean isPresent() {
    return token != JsonToken.NOT_AVAILABLE;
  }

  /** The value under these keys, of which the last of a repeated one counts. */
  Span at(String... keys) {
    Span found = this;
    for (String name : keys) {
      found =
          found.children.reversed().stream()
              .filter(child -> child.key.equals(name))
              .findFirst()
              .orElse(ABSENT);
    }
    return found;
  }

  boolean holds(String item) {
    return children.stream().anyMatch(child -> child.text.equals(item));
  }

  private static Span read(JsonParser parser, String key, int start) {
    JsonToken token = parser.currentToken();
    int open = offset(parser);
    String text = token.isStructStart() ? "" : parser.getString();
    List<Span> children = new ArrayList<>();
    while (token.isStructStart() && !parser.nextToken().isStructEnd()) {
      int from = offset(parser);
      String name = token == JsonToken.START_OBJECT ? parser.currentName() : "";
      if (token == JsonToken.START_OBJECT) {
        parser.nextToken();
      }
      children.add(read(parser, name, from));
    }
    int end = (int) parser.currentLocation().getCharOffset();
    return new Span(key, start, open, end, token, text, children);
  }

  private static int offset(JsonParser parser) {
    return (int) parser.currentTokenLocation().getCharOffset();
  }
}
