package dev.skillmoat.fuzz;

import static dev.skillmoat.fuzz.Bulk.repeated;
import static dev.skillmoat.skill.Limits.ANALYSED_BYTES;
import static dev.skillmoat.skill.Limits.ARCHIVE_DEPTH;
import static dev.skillmoat.skill.Limits.DECODING_LAYERS;
import static dev.skillmoat.skill.Limits.EXPANDED_BYTES;
import static dev.skillmoat.skill.Limits.FILES;
import static dev.skillmoat.skill.Limits.FOLDER_DEPTH;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Each stated limit, at it and just past it, and the inputs that have no limit but their size. */
final class Trials {
  private static final int MIB = 1 << 20;
  private static final int HEAP = 256;
  private static final String SCAN = "scan skill --json";
  private static final String ALL_READ = "\"unanalysed\": []";
  private static final String PROSE = "The notes are sorted by date, and each has a title.\n";
  private static final String INTRICATE = "too intricate";

  private Trials() {}

  /** Those that are quick enough for every run of the tests. */
  static List<Trial> light() {
    List<Trial> trials = new ArrayList<>();
    trials.addAll(pair("files", FILES, "more than 10000 files", (s, n) -> Bulk.files(s, n - 1)));
    trials.addAll(
        pair(
            "folders deep",
            FOLDER_DEPTH,
            "more than 32 deep",
            (s, n) -> Files.createDirectories(s.resolve("a/".repeat(n)))));
    trials.addAll(pair("members", FILES, "more than 10000 members", file("a.zip", Bulk::members)));
    trials.addAll(
        pair("archives deep", ARCHIVE_DEPTH, "more than 3 deep", file("a.zip", Bulk::nested)));
    trials.addAll(
        pair("layers", DECODING_LAYERS, "more than 8 layers", file("a.txt", Bulk::layers)));
    trials.addAll(
        pair(
            "bytes in a file",
            ANALYSED_BYTES,
            "first 16 MiB",
            file("a.txt", n -> repeated(PROSE, n))));
    trials.addAll(
        List.of(
            past(
                "256 MiB and 1 byte",
                "larger than 256 MiB",
                s -> Bulk.sparse(s.resolve("a"), EXPANDED_BYTES)),
            past("zip bomb", "more than 256 MiB", s -> write(s, "a.zip", Bulk.zipBomb())),
            past("gzip bomb", "more than 16 MiB", s -> write(s, "a.gz", Bulk.gzipBomb())),
            past("xz bomb", "more than 16 MiB", s -> write(s, "a.xz", Bulk.xzBomb())),
            new Trial(
                "zip bomb as the target",
                HEAP,
                "scan skill/a.zip",
                s -> write(s, "a.zip", Bulk.zipBomb()),
                3,
                "more than 256 MiB"),
            past("shell nested 100,000 deep", INTRICATE, s -> deep(s, "a.sh", "$(")),
            past("PowerShell nested 100,000 deep", INTRICATE, s -> deep(s, "a.ps1", "$(")),
            past("Python nested 100,000 deep", INTRICATE, s -> deep(s, "a.py", "f(")),
            past("JavaScript nested 100,000 deep", INTRICATE, s -> deep(s, "a.js", "f(")),
            past(
                "JSON nested 100,000 deep",
                "not be parsed",
                s -> deep(s, "package.json", "{\"scripts\":")),
            within("Markdown nested 100,000 deep", s -> deep(s, "a.md", "> - [<b>")),
            within("YAML nested 100,000 deep", s -> frontmatter(s, "a: " + "[".repeat(100_000))),
            within("YAML aliases to 10^30 values", s -> frontmatter(s, Bulk.aliases())),
            new Trial(
                "YAML aliases in a policy",
                HEAP,
                "scan skill --config input",
                s -> Files.writeString(s.resolveSibling("input"), Bulk.aliases()),
                3,
                "more than 10000 values"),
            hook("hook input of 16 MiB", 16 * MIB, 0, ""),
            hook("hook input of 16 MiB and 1 byte", 16 * MIB + 1, 2, "larger than 16 MiB"),
            findings(10_000, HEAP)));
    for (String name : List.of("a.md", "a.sh", "a.ps1", "a.py", "a.js")) {
      trials.add(
          within("line of 2 MiB in " + name, s -> write(s, name, repeated("notes;", 2 * MIB))));
    }
    return trials;
  }

  /** Those that only the benchmark runs. */
  static List<Trial> heavy() {
    List<Trial> trials = new ArrayList<>();
    trials.add(whole("256 MiB in 16 files", 16, PROSE, 0, ALL_READ));
    trials.add(whole("256 MiB in 1 file", 1, PROSE, 1, "first 16 MiB"));
    trials.add(
        new Trial(
            "standard input of 256 MiB and 1 byte",
            1024,
            "scan -",
            s -> Bulk.sparse(s.resolveSibling("input"), EXPANDED_BYTES + 1),
            3,
            "larger than 256 MiB"));
    trials.add(
        new Trial(
            "255 MiB of binary data",
            768,
            SCAN,
            s -> Bulk.sparse(s.resolve("a"), EXPANDED_BYTES - MIB),
            0,
            "only its strings"));
    trials.add(findings(100_000, 1024));
    return trials;
  }

  private interface Sized {
    void lay(Path skill, int size) throws IOException;
  }

  private interface Contents {
    byte[] of(int size) throws IOException;
  }

  private static List<Trial> pair(String unit, int limit, String complaint, Sized layout) {
    return List.of(
        within("%,d %s".formatted(limit, unit), skill -> layout.lay(skill, limit)),
        past(
            "%,d %s".formatted(limit + 1, unit), complaint, skill -> layout.lay(skill, limit + 1)));
  }

  private static Trial within(String name, Target.Check<Path> layout) {
    return new Trial(name, HEAP, SCAN, layout, 0, ALL_READ);
  }

  private static Trial past(String name, String complaint, Target.Check<Path> layout) {
    return new Trial(name, HEAP, SCAN, layout, 1, complaint);
  }

  private static Trial whole(String name, int files, String line, int exit, String says) {
    int size = (int) (EXPANDED_BYTES - Trial.SKILL.length()) / files;
    Target.Check<Path> layout =
        skill -> {
          for (int i = 0; i < files; i++) {
            write(skill, i + ".txt", repeated(line, size));
          }
        };
    return new Trial(name, 1024, SCAN, layout, exit, says);
  }

  private static Trial findings(int lines, int heap) {
    Target.Check<Path> layout = skill -> write(skill, "a.sh", Bulk.findings(lines));
    return new Trial("%,d lines with findings".formatted(lines), heap, SCAN, layout, 2, "blocked");
  }

  private static Trial hook(String name, int size, int exit, String says) {
    String call = "{\"hook_event_name\": \"PreToolUse\", \"tool_name\": \"Read\"}";
    Target.Check<Path> layout =
        s -> Files.writeString(s.resolveSibling("input"), call + " ".repeat(size - call.length()));
    return new Trial(name, HEAP, "guard", layout, exit, says);
  }

  private static Sized file(String name, Contents contents) {
    return (skill, size) -> write(skill, name, contents.of(size));
  }

  private static void deep(Path skill, String name, String opening) throws IOException {
    Files.writeString(skill.resolve(name), opening.repeat(100_000));
  }

  private static void frontmatter(Path skill, String yaml) throws IOException {
    Files.writeString(skill.resolve("SKILL.md"), "---\nname: notes\n" + yaml + "\n---\n");
  }

  private static void write(Path skill, String name, byte[] bytes) throws IOException {
    Files.write(skill.resolve(name), bytes);
  }
}
