package dev.skillmoat.fuzz;

import static dev.skillmoat.fuzz.Target.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Archives, and the binary files that a skill may hold. Most seeds are kept as files. */
final class FileTargets {
  private FileTargets() {}

  static List<Target> all() {
    return List.of(
        new Target("archive", List::of, FileTargets::archive),
        member("compressed", "a.bin"),
        member("pdf", "a.pdf"),
        member("image", "a.png"),
        member("bytecode", "a.pyc"),
        new Target("office", List::of, FileTargets::office));
  }

  private static Target member(String name, String file) {
    return new Target(name, List::of, bytes -> ScanTargets.scan(file, bytes));
  }

  /** An archive as a target and inside a skill. A sound one packs and unpacks to itself. */
  private static void archive(byte[] bytes) {
    ScanTargets.scan("a.zip", bytes);
    accepted(() -> Skill.ofBytes("a.zip", bytes, Limits.ANONYMOUS_BYTES))
        .filter(skill -> skill.problems().isEmpty())
        .ifPresent(skill -> {
          assertThat(skill.files()).noneMatch(file -> file.path().startsWith("/"));
          assertThat(skill.files()).noneMatch(file -> ("/" + file.path() + "/").contains("/../"));
          accepted(skill::pack)
              .map(packed -> Skill.ofBytes("a.tgz", packed, Limits.ANONYMOUS_BYTES))
              .ifPresent(again -> assertThat(again.digest()).isEqualTo(skill.digest()));
        });
  }

  /** The input is the document's XML, so that mutations are not spent on the zip around it. */
  private static void office(byte[] xml) throws IOException {
    byte[] none = {};
    ScanTargets.scan("a.docx", Bulk.zip(Map.of("[Content_Types].xml", none, "a.xml", xml)));
    ScanTargets.scan("a.odt", Bulk.zip(Map.of("mimetype", none, "content.xml", xml)));
  }
}
