package dev.skillmoat.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** JSON on Jackson's streaming core alone: data binding would double a short command's time. */
public final class Json {
  private static final JsonFactory STRICT =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();
  private static final JsonFactory LENIENT =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  private Json() {}

  /** Reads a file; any failure names it. */
  public static Node read(Path file) {
    try {
      return parse(Text.decode(Files.readAllBytes(file)), file.toString());
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    }
  }

  /** Parses one document with no repeated key. {@code source} names it in messages. */
  public static Node parse(String text, String source) {
    return parse(STRICT, text, source);
  }

  private static Node parse(JsonFactory factory, String text, String source) {
    try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), text.toCharArray())) {
      if (parser.nextToken() == null) {
        throw new SkillmoatException(source + ": not valid JSON: it is empty");
      }
      Node root = node(parser, "", source);
      if (parser.nextToken() != null) {
        throw node(parser, "", source).mistake("not valid JSON: text follows the document");
      }
      return root;
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
      throw new SkillmoatException(
          source + ":" + line + ": not valid JSON: " + e.getOriginalMessage());
    }
  }

  /** Parses as agents parse their settings: comments, trailing commas, and the last key wins. */
  public static Node parseLenient(String text, String source) {
    return parse(LENIENT, text, source);
  }

  /** An ordered object, from keys and values in turn. */
  public static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
    }
    return object;
  }

  /**
   * Maps, collections, nodes, finite numbers and booleans as such, all else by {@code toString}.
   */
  public static byte[] compact(@Nullable Object value) {
    return write(value, ObjectWriteContext.empty()).toByteArray();
  }

  /** As {@link #compact}, but indented, ended by a newline, and safe to show on a terminal. */
  public static byte[] pretty(@Nullable Object value) {
    ByteArrayOutputStream out =
        write(
            value,
            new ObjectWriteContext.Base() {
              @Override
              public PrettyPrinter getPrettyPrinter() {
                var indenter = new DefaultIndenter("  ", "\n");
                return new DefaultPrettyPrinter(
                        Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withArrayEmptySeparator("")
                            .withObjectEmptySeparator(""))
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter);
              }
            });
    out.write('\n');
    return withoutUnprintables(out.toByteArray());
  }

  // Jackson escapes only ASCII's control characters. The rest can stand nowhere but in a string.
  private static byte[] withoutUnprintables(byte[] json) {
    var safe = new ByteArrayOutputStream(json.length);
    int copied = 0;
    for (int start = 0, end = 0; start < json.length; start = ++end) {
      while (end < json.length && (json[end] < 0 || json[end] == 0x7F)) {
        end++;
      }
      if (end > start) {
        safe.write(json, copied, start - copied);
        safe.writeBytes(escaped(new String(json, start, end - start, UTF_8)).getBytes(UTF_8));
        copied = end;
      }
    }
    safe.write(json, copied, json.length - copied);
    return safe.toByteArray();
  }

  private static String escaped(String text) {
    var safe = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      for (char unit : Character.toChars(c)) {
        if (Text.isUnprintable(c)) {
          safe.append("\\u").append(HexFormat.of().toHexDigits(unit));
        } else {
          safe.append(unit);
        }
        i++;
      }
    }
    return safe.toString();
  }

  private static ByteArrayOutputStream write(@Nullable Object value, ObjectWriteContext context) {
    var out = new ByteArrayOutputStream();
    try (JsonGenerator json = STRICT.createGenerator(context, out)) {
      write(value, json);
    }
    return out;
  }

  private static void write(@Nullable Object value, JsonGenerator json) {
    if (value == null) {
      json.writeNull();
    } else if (value instanceof Node node) {
      write(node.value(), json);
    } else if (value instanceof Boolean truth) {
      json.writeBoolean(truth);
    } else if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      json.writeNumber(number.toString());
    } else if (value instanceof Map<?, ?> members) {
      json.writeStartObject();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        json.writeName(String.valueOf(member.getKey()));
        write(member.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(item, json);
      }
      json.writeEndArray();
    } else {
      json.writeString(value.toString());
    }
  }

  private static Node node(JsonParser parser, String key, String source) {
    var start = parser.currentTokenLocation();
    var place = new Node.Place(source, start.getLineNr(), (int) start.getCharOffset());
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        Map<String, Node> members = new LinkedHashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
          parser.nextToken();
          members.put(name, node(parser, name, source));
        }
        yield Node.map(members, key, place);
      }
      case START_ARRAY -> {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(node(parser, key, source));
        }
        yield Node.list(items, key, place);
      }
      case VALUE_STRING -> Node.scalar(parser.getString(), key, place);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Node.scalar(parser.getNumberValue(), key, place);
      case VALUE_TRUE, VALUE_FALSE -> Node.scalar(parser.getBooleanValue(), key, place);
      default -> Node.scalar(null, key, place);
    };
  }
}
