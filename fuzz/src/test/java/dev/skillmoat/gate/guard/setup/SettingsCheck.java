package dev.skillmoat.gate.guard.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.SkillmoatException;
import java.nio.file.Path;
import java.util.List;

/** Adding an item to an agent's settings and taking it out again costs the user no value. */
public final class SettingsCheck {
  private static final String ITEM = "an item that no seed holds";

  private SettingsCheck() {}

  public static void of(Path file) {
    Settings settings;
    List<String> before;
    try {
      settings = new Settings(file);
      before = values(settings.at());
      settings.add(ITEM, "hooks", "PreToolUse");
    } catch (SkillmoatException _) {
      return;
    }
    assertThat(settings.at("hooks", "PreToolUse").holds(ITEM)).isTrue();
    settings.remove(child -> child.text().equals(ITEM), "hooks", "PreToolUse");
    assertThat(values(settings.at())).isEqualTo(before);
  }

  private static List<String> values(Span span) {
    return span.token().isScalarValue()
        ? List.of(span.key() + "=" + span.text())
        : span.children().stream().flatMap(child -> values(child).stream()).toList();
  }
}
