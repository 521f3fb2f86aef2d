package dev.skillmoat.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.UserDirs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnownSkillTest {
  @Test
  void aSecondDecisionLoadsNoneOfTheScansEngine(@TempDir Path home) throws Exception {
    Path folder = Files.createDirectory(home.resolve("notes"));
    Files.writeString(folder.resolve("SKILL.md"), "---\nname: notes\n---\nRun `python3 a.py`.\n");
    Files.writeString(folder.resolve("a.py"), "import os\nos.system('ls')\n");
    main(new String[] {home.toString()});

    Process java =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-Xlog:class+load:stdout:none",
                "-cp",
                System.getProperty("java.class.path"),
                KnownSkillTest.class.getName(),
                home.toString())
            .redirectErrorStream(true)
            .start();
    List<String> loaded =
        new String(java.getInputStream().readAllBytes(), UTF_8)
            .lines()
            .map(line -> line.split("[ $]", -1)[0])
            .toList();

    assertThat(java.waitFor()).isZero();
    assertThat(loaded).noneMatch(name -> name.matches(".*(treesitter|commonmark|safere|yaml).*"));
    assertThat(loaded)
        .filteredOn(name -> name.startsWith("dev.skillmoat.scan."))
        .map(name -> name.substring("dev.skillmoat.scan.".length()))
        .contains("Verdict")
        .isSubsetOf(
            "Scanner",
            "Ruleset",
            "Verdict",
            "Severity",
            "Capabilities",
            "policy.Policy",
            "policy.Suppressions");
  }

  public static void main(String[] args) {
    Gate.open(UserDirs.from(Map.of("HOME", args[0]))).decide(Path.of(args[0], "notes"));
  }
}
