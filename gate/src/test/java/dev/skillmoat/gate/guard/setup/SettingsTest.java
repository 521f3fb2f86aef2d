package dev.skillmoat.gate.guard.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
  private static final List<String> GAPS =
      List.of("", " ", "\n  ", "\r\n\t", " /* a, } */ ", " // b, ]\n");
  private static final List<String> SCALARS =
      List.of("1.50", "-2e3", "true", "null", "\"a, }\"", "'b\"//'", "\"\\\"é\"");

  private final Random random = new Random(7);

  @Test
  void removingUndoesAddingInAnyLayout(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("settings.json");
    for (int i = 0; i < 300; i++) {
      String original = (i % 9 == 0 ? "\uFEFF" : "") + gap() + object(2) + gap();
      Files.writeString(file, original);

      var settings = new Settings(file);
      settings.add("first", "ours", "list");
      settings.add(Map.of("deep", List.of(1)), "ours", "list");
      settings.add("last", "list");
      assertThat(settings.at("ours", "list").children()).as(original).hasSize(2);
      assertThat(settings.at("list").children().getLast().text()).as(original).isEqualTo("last");

      settings.remove(_ -> true, "ours", "list");
      settings.remove(item -> item.text().equals("last"), "list");
      assertThat(settings.save()).as("%s became %s", original, Files.readString(file)).isFalse();
    }
  }

  @Test
  void cutsAnyMemberAndKeepsTheRest(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("settings.json");
    for (int i = 0; i < 300; i++) {
      String original = object(1);
      var settings = new Settings(Files.writeString(file, original));
      List<String> keys = new ArrayList<>(keys(settings));
      String gone = keys.remove(random.nextInt(keys.size()));

      settings.remove(member -> member.key().equals(gone));

      assertThat(keys(settings)).as(original).isEqualTo(keys);
    }
  }

  @Test
  void writesThroughALinkInTheFilesOwnLayout(@TempDir Path folder) throws IOException {
    Path real = Files.writeString(folder.resolve("real.json"), "{\r\n\t\"a\": 1 // One.\r\n}\r\n");
    var settings = new Settings(Files.createSymbolicLink(folder.resolve("link.json"), real));
    settings.add("x", "b");
    settings.save();
    assertThat(Files.readString(real))
        .isEqualTo("{\r\n\t\"a\": 1, // One.\r\n\t\"b\": [\r\n\t\t\"x\"\r\n\t]\r\n}\r\n");
  }

  private static List<String> keys(Settings settings) {
    return settings.at().children().stream().map(Span::key).toList();
  }

  private String object(int depth) {
    List<String> members = new ArrayList<>();
    for (int i = random.nextInt(3); i > 0; i--) {
      String key = pick(List.of("\"k%d\"", "'k%d'", "k%d")).formatted(i);
      members.add(
          key
              + gap()
              + ":"
              + gap()
              + (depth > 0 && random.nextBoolean() ? object(depth - 1) : pick(SCALARS)));
    }
    members.add(
        random.nextInt(members.size() + 1), "\"list\":[" + joined(List.of(pick(SCALARS))) + "]");
    return "{" + joined(members) + "}";
  }

  private String joined(List<String> items) {
    String text = items.stream().map(item -> gap() + item + gap()).collect(Collectors.joining(","));
    return random.nextBoolean() ? text : text + "," + gap();
  }

  private String gap() {
    return pick(GAPS);
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
