package dev.skillmoat.scan.policy;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.Severity;

/** The kinds of value that config files and baselines share. */
final class Values {
  private Values() {}

  static void checkVersion(Node version, int newest) {
    if (version.asLong() > newest) {
      throw mistake(
          version,
          "this file has version " + version.asLong() + ", and the newest known is " + newest,
          "update skillmoat");
    }
  }

  static Severity severity(Node node) {
    String name = words(node);
    for (Severity severity : Severity.values()) {
      if (severity.name().equalsIgnoreCase(name)) {
        return severity;
      }
    }
    throw mistake(
        node, "unknown severity \"" + name + "\"", "use info, low, medium, high or critical");
  }

  /** Text that is not blank. */
  static String words(Node node) {
    String text = (node.text().isEmpty() ? node.asString() : node.text()).strip();
    if (text.isEmpty()) {
      throw node.mistake("\"" + node.key() + "\" is empty");
    }
    return text;
  }

  static SkillmoatException mistake(Node node, String message, String hint) {
    return new SkillmoatException(node.mistake(message).getMessage(), hint);
  }
}
