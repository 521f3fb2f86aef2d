package dev.skillmoat.fuzz;

import dev.skillmoat.base.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * An input at or past a limit, and the answer that it must get within a cap on memory.
 *
 * @param layout fills the folder {@code skill}, or writes standard input as {@code input} beside it
 * @param says what the output must hold
 */
record Trial(
    String name, int heapMib, String command, Target.Check<Path> layout, int exit, String says) {
  static final String SKILL = "---\nname: notes\ndescription: Keeps notes.\n---\n";

  // Only against a hang: the slowest trial takes seconds.
  private static final int MOST_SECONDS = 240;

  /** Runs it in a new folder. Gives what is wrong with the answer, or the empty string. */
  String run(List<String> program, Path folder) throws IOException, InterruptedException {
    Path skill = Files.createDirectories(folder.resolve("skill"));
    Files.writeString(skill.resolve("SKILL.md"), SKILL);
    Path input = Files.createFile(folder.resolve("input"));
    Path output = folder.resolve("output");
    layout.accept(skill);

    List<String> words = new ArrayList<>(program);
    words.addAll(List.of(command.split(" ", -1)));
    var builder = capped(words, heapMib, folder).redirectErrorStream(true);
    Process process = builder.redirectInput(input.toFile()).redirectOutput(output.toFile()).start();
    if (!process.waitFor(MOST_SECONDS, TimeUnit.SECONDS)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      return "no answer in " + MOST_SECONDS + " s";
    }
    String said = Text.decode(Files.readAllBytes(output));
    boolean right =
        process.exitValue() == exit && said.contains(says) && !said.contains("internal failure");
    return right
        ? ""
        : "exit " + process.exitValue() + ": " + said.substring(Math.max(0, said.length() - 700));
  }

  /** A process with a capped heap and a home of its own. */
  static ProcessBuilder capped(List<String> words, int heapMib, Path folder) {
    var builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().keySet().removeIf(variable -> variable.startsWith("XDG_"));
    // Unlike the other variables for options, this one overrides the launcher's.
    builder
        .environment()
        .putAll(Map.of("HOME", folder.toString(), "_JAVA_OPTIONS", "-Xmx" + heapMib + "m"));
    return builder;
  }

  @Override
  public String toString() {
    return name;
  }
}
