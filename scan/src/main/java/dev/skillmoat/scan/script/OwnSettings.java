package dev.skillmoat.scan.script;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Yaml;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Document;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values in a JSON or YAML file that the skill ships, so that an address kept there is known.
 */
final class OwnSettings {
  private static final int LARGEST = 1 << 16;

  private OwnSettings() {}

  /** What parsing these contents gives, if they were read from such a file; otherwise null. */
  static @Nullable Value parse(Effects effects, Site site, Value contents) {
    Taint read = contents.taint(Source.FILE);
    Document file =
        read == null ? null : effects.reader().ownFile(read.name(), site.at().document());
    if (file == null
        || file.text().length() > LARGEST
        || !effects.budget().spendIfSpare(4L * file.text().length())) {
      return null;
    }
    try {
      return valueOf(
          file.file().endsWith(".json")
              ? Json.parseLenient(file.text(), file.file())
              : Yaml.parse(file.text(), file.file()));
    } catch (SkillmoatException _) {
      return null;
    }
  }

  private static Value valueOf(Node node) {
    if (node.isList()) {
      return Value.list(node.items().stream().map(OwnSettings::valueOf).toList());
    }
    Map<String, Value> fields = new LinkedHashMap<>();
    node.members().forEach((key, member) -> fields.put(key, valueOf(member)));
    return node.isMap() ? Value.object(fields) : Value.of(node.text());
  }
}
