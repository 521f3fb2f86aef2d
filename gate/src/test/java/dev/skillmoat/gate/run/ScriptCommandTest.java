package dev.skillmoat.gate.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptCommandTest {
  @ParameterizedTest
  @CsvSource({
    "'', python3 @/run.py",
    "--help, python3 @/run.py --help",
    "tool.sh x, @/tool.sh x",
    "windows.py, python3 @/windows.py",
    "python3.12 -u run.py run.py, python3.12 -u @/run.py run.py",
    "bash demo/tool.sh, bash @/tool.sh",
    "cat run.py, cat run.py",
    "python3 -m ls, python3 -m ls",
    "ls, ls",
    "./ls, @/ls"
  })
  void aScriptIsFoundFromEitherFolderAndNoOtherWordChanges(
      String typed, String expected, @TempDir Path scratch) throws IOException {
    Path project = scratch.toRealPath();
    Path folder = Files.createDirectory(project.resolve("demo"));
    Files.writeString(folder.resolve("run.py"), "print(1)\n");
    Files.writeString(folder.resolve("windows.py"), "#!/usr/bin/env python3\r\nprint(1)\r\n");
    Files.writeString(folder.resolve("tool.sh"), "#!/bin/sh\n");
    Files.writeString(folder.resolve("ls"), "#!/bin/sh\n");
    List<String> words = typed.isEmpty() ? List.of() : List.of(typed.split(" "));
    assertThat(new ScriptCommand(Skill.read(folder), folder, project).of(words))
        .containsExactly(expected.replace("@", folder.toString()).split(" "));
  }
}
