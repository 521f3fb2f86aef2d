package dev.skillmoat.scan.engine;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Yaml;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.List;

/** A file of settings, whose values are noted at the place where they stand. */
record SettingsFile(Document document, Passages passages) {
  private static final Names KEYS_OF_INTEREST =
      Names.of(
          "\"hooks\" \"mcpServers\" \"command\" \"permissions\" \"env\" \"cells\" \"scripts\" \"dependencies\"");
  private static final int LONGEST_SEARCH = 2000;

  Effects effects() {
    return passages.effects();
  }

  Node parse(String name) {
    try {
      return name.endsWith(".yaml")
          ? Yaml.parse(document.text(), name)
          : Json.parseLenient(document.text(), name);
    } catch (SkillmoatException e) {
      // An agent's parser may accept what this one does not.
      if (KEYS_OF_INTEREST.occursIn(document.text())) {
        effects().gap(document.file(), "its settings could not be parsed");
      }
      return Yaml.parse("", name);
    }
  }

  void runs(Act act, Node value, String event, String command) {
    Span span = Document.within(spanOf(value), command).all();
    Context context = act == Act.HOOK ? Context.AT_LOAD : Context.CODE;
    effects().note(act, new Site(span, context), event + ": " + command);
    passages.readEmbedded(new Passage(span, Language.SHELL, context));
  }

  void note(Act act, Node node, String object) {
    effects().note(act, site(node), object);
  }

  void noteEach(Act act, Node node, List<String> objects) {
    Site site = site(node); // found once, since that takes as long as the value is
    objects.forEach(object -> effects().note(act, site, object));
  }

  Site site(Node node) {
    return new Site(spanOf(node), Context.AT_LOAD);
  }

  // Offsets differ with line endings, so a value is found by its line and its own text.
  Span spanOf(Node node) {
    String text = document.text();
    int line = document.startOfLine(node.place().line());
    int near = Math.min(text.length(), line + LONGEST_SEARCH);
    int lineEnd = Ascii.until(text, '\n', line, near);
    int start =
        lineEnd < near || near == text.length()
            ? Math.max(line, text.indexOf(node.text(), line, lineEnd))
            : Math.clamp(node.place().offset(), line, text.length());
    return document.span(
        start,
        Ascii.until(text, '\n', start, Math.min(text.length(), start + node.text().length() + 2)));
  }

  static String quoted(String word) {
    return Ascii.all(word, c -> Ascii.isNamePart(c) || "-./@:=${}".indexOf(c) >= 0)
        ? word
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
