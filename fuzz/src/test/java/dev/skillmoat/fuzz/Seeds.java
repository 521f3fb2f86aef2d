package dev.skillmoat.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Inputs to start from, taken from the project's own samples. */
final class Seeds {
  private Seeds() {}

  static List<byte[]> of(String... texts) {
    return Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
  }

  /** These files of the checkout, and the files in these folders. */
  static List<byte[]> at(String... paths) {
    List<byte[]> contents = new ArrayList<>();
    for (String path : paths) {
      try (Stream<Path> files = Files.walk(Needs.checkout().resolve(path))) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          contents.add(Files.readAllBytes(file));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return contents;
  }

  static List<byte[]> kept(String target) {
    String folder = "fuzz/src/test/resources/seeds/" + target;
    return Files.exists(Needs.checkout().resolve(folder)) ? at(folder) : List.of();
  }

  /** The rules' samples: each a SKILL.md, then further files under lines of {@code --- PATH}. */
  static List<byte[]> skills() {
    return of(samples().toArray(String[]::new));
  }

  /** The files and fenced blocks in those samples whose extension or language fits the pattern. */
  static List<byte[]> code(String languages) {
    Pattern block =
        Pattern.compile("(?ms)^(?:--- \\S+\\.|```)(?:" + languages + ")\n(.+?)(?=^--- |^```|\\z)");
    return of(
        samples()
            .flatMap(sample -> block.matcher(sample).results())
            .map(found -> found.group(1))
            .toArray(String[]::new));
  }

  private static Stream<String> samples() {
    return at("scan/src/test/resources/rules").stream()
        .map(file -> Text.decode(file).replaceAll(" *⟵.*", ""))
        .flatMap(file -> Stream.of(file.split("(?m)^=== .*\n", -1)).skip(1));
  }
}
