package dev.skillmoat.gate.run;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes a command line work in either tier, whether its script is named from the skill's folder, as
 * a {@code SKILL.md} does, or from the caller's.
 */
final class ScriptCommand {
  private static final List<String> DEFAULT_SCRIPTS = List.of("run.py", "run.sh");

  private static final List<String> INLINE_CODE = List.of("-c", "-e", "-m", "-");

  private static final Map<String, String> INTERPRETERS =
      Map.of(
          "py", "python3", "sh", "bash", "js", "node", "mjs", "node", "cjs", "node", "rb", "ruby",
          "pl", "perl");

  private final Skill skill;
  private final Path folder;
  private final Path callerFolder;

  ScriptCommand(Skill skill, Path folder, Path callerFolder) {
    this.skill = skill;
    this.folder = folder;
    this.callerFolder = callerFolder;
  }

  List<String> of(List<String> typed) {
    List<String> line = new ArrayList<>(typed);
    if (line.isEmpty() || line.getFirst().startsWith("-")) {
      line.addFirst(folder.resolve(defaultScript()).toString());
    }
    // A bare word is a program on the path, whatever files the skill has.
    String program = line.getFirst();
    Optional<SkillFile> script =
        program.contains("/") || interpreter(program).isPresent()
            ? find(program)
            : Optional.empty();
    if (script.isPresent()) {
      line.set(0, folder.resolve(script.get().path()).toString());
      if (!hasShebang(script.get())) {
        interpreter(program).ifPresent(line::addFirst);
      }
    } else if (isInterpreter(program)) {
      locateScriptOperand(line);
    }
    return line;
  }

  /** Whether a program runs the script that it is given, as {@code /usr/bin/python3.12} does. */
  static boolean isInterpreter(String program) {
    int end = program.length();
    while (end > 0 && "0123456789.".indexOf(program.charAt(end - 1)) >= 0) {
      end--;
    }
    String name = program.substring(program.lastIndexOf('/') + 1, end);
    return name.equals("python") || name.equals("sh") || INTERPRETERS.containsValue(name);
  }

  // Only the script: any other word may name a file that the command is about to write.
  private void locateScriptOperand(List<String> line) {
    for (int i = 1; i < line.size() && !INLINE_CODE.contains(line.get(i)); i++) {
      if (!line.get(i).startsWith("-")) {
        Optional<SkillFile> script = find(line.get(i));
        if (script.isPresent()) {
          line.set(i, folder.resolve(script.get().path()).toString());
        }
        return;
      }
    }
  }

  /** The skill's file that a word names. The skill's own comes before one of the caller's. */
  private Optional<SkillFile> find(String word) {
    List<Path> candidates = new ArrayList<>(List.of(folder.resolve(word).normalize()));
    Path fromCaller = callerFolder.resolve(word);
    if (Files.exists(fromCaller)) {
      try {
        candidates.add(fromCaller.toRealPath());
      } catch (IOException e) {
        throw SkillmoatException.cannot("read " + word, e);
      }
    }
    return candidates.stream()
        .filter(path -> path.startsWith(folder))
        .flatMap(path -> skill.file(folder.relativize(path).toString()).stream())
        .findFirst();
  }

  private String defaultScript() {
    for (String name : DEFAULT_SCRIPTS) {
      if (skill.file(name).isPresent()) {
        return name;
      }
    }
    throw new SkillmoatException(
        skill.location() + " has no run.py or run.sh",
        "name a command, as in 'skillmoat run " + skill.location() + " -- scripts/main.py'");
  }

  // The kernel would take the carriage return of a file saved on Windows for part of the name.
  private static boolean hasShebang(SkillFile script) {
    byte[] bytes = script.bytes();
    int end = 0;
    while (end < bytes.length && bytes[end] != '\n') {
      end++;
    }
    return end > 2 && bytes[0] == '#' && bytes[1] == '!' && bytes[end - 1] != '\r';
  }

  private static Optional<String> interpreter(String name) {
    int dot = name.lastIndexOf('.');
    return Optional.ofNullable(dot < 0 ? null : INTERPRETERS.get(name.substring(dot + 1)));
  }
}
