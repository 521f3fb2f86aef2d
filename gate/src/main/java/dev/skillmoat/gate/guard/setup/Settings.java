package dev.skillmoat.gate.guard.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tools.jackson.core.JsonToken;

/** An agent's settings file, while it is being changed. */
final class Settings {
  private final Path file;
  private final String original;
  private String text;
  private Span root;

  Settings(Path file) {
    this.file = file;
    String read;
    try {
      read = Files.notExists(file, NOFOLLOW_LINKS) ? "" : Files.readString(file);
    } catch (CharacterCodingException e) {
      throw Span.mistake(file + " is not saved as UTF-8");
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    }
    this.original = read.replace('\uFEFF', ' ').isBlank() ? "{}\n" : read;
    this.text = original;
    this.root = Span.parse(text, file);
  }

  /** The settings of an agent that ignores a file with a comment or a trailing comma. */
  static Settings inPlainJson(Path file, String agent) {
    var settings = new Settings(file);
    try {
      Span.parsePlain(settings.text, file);
    } catch (SkillmoatException e) {
      throw new SkillmoatException(
          e.getMessage(),
          agent
              + " reads only plain JSON, and would ignore all of this file, hooks too; "
              + e.hint());
    }
    return settings;
  }

  Span at(String... keys) {
    return root.at(keys);
  }

  /** Adds an item to the list under these keys, and makes what is missing on the way. */
  void add(Object item, String... keys) {
    if (at(keys).isPresent()) {
      replace(new Splice(text).add(root, required(at(keys), JsonToken.START_ARRAY), "", item));
    } else {
      put(List.of(item), keys);
    }
  }

  /** Adds a member that is not there yet. */
  void put(Object value, String... keys) {
    String[] above = Arrays.copyOf(keys, keys.length - 1);
    String key = keys[above.length];
    if (at(above).isPresent()) {
      replace(new Splice(text).add(root, required(at(above), JsonToken.START_OBJECT), key, value));
    } else {
      put(Map.of(key, value), above);
    }
  }

  /** Removes matching children of what is under these keys, and then whatever that leaves empty. */
  void remove(Predicate<Span> which, String... keys) {
    boolean removed = false;
    while (removeOne(at(keys), which)) {
      removed = true;
    }
    if (removed && keys.length > 0 && new Splice(text).inside(at(keys)).isBlank()) {
      String key = keys[keys.length - 1];
      int start = at(keys).start();
      remove(
          child -> child.key().equals(key) && child.start() == start && child.children().isEmpty(),
          Arrays.copyOf(keys, keys.length - 1));
    }
  }

  /** Removes the first matching child, if there is one. Every span taken before is then stale. */
  boolean removeOne(Span container, Predicate<Span> which) {
    Optional<Span> child = container.children().stream().filter(which).findFirst();
    child.ifPresent(found -> replace(new Splice(text).cut(container, found)));
    return child.isPresent();
  }

  /** Writes any change, and tells whether there was one. */
  boolean save() {
    if (text.equals(original)) {
      return false;
    }
    AtomicFile.write(file, text.getBytes(UTF_8));
    return true;
  }

  private Span required(Span value, JsonToken token) {
    if (value.token() != token) {
      long line = text.substring(0, value.open() + 1).lines().count();
      String type = token == JsonToken.START_ARRAY ? "a list" : "an object";
      throw Span.mistake(file + ":" + line + ": \"" + value.key() + "\" must be " + type);
    }
    return value;
  }

  private void replace(String changed) {
    root = Span.parse(changed, file);
    text = changed;
  }
}
