package dev.skillmoat.gate.guard;

import static dev.skillmoat.base.Text.printable;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.skill.Agent;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The guard's decisions, a JSON object to a line. Two files of bounded size hold the latest. */
public final class DecisionLog {
  private static final int SCHEMA = 1;
  private static final long FILE_BYTES = 4 << 20;

  private final Path file;
  private final Path older;

  public DecisionLog(UserDirs dirs) {
    file = dirs.state().resolve("guard.jsonl");
    older = dirs.state().resolve("guard.1.jsonl");
  }

  public Path file() {
    return file;
  }

  /** Parsed only as far as they are taken. A line that a full disk cut short is passed over. */
  public Stream<Node> newestFirst() {
    return Stream.of(file, older)
        .filter(Files::exists)
        .flatMap(
            part -> lines(part).reversed().stream().flatMap(line -> parse(line, part).stream()));
  }

  Writer writer(Agent agent, String event, Path project) {
    return new Writer(agent, event, project);
  }

  /** Adds the decisions of one hook call. A log that cannot be written changes no decision. */
  final class Writer {
    private final Agent agent;
    private final String event;
    private final Path project;
    private String trouble = "";

    private Writer(Agent agent, String event, Path project) {
      this.agent = agent;
      this.event = event;
      this.project = project;
    }

    void add(String action, String name, String reason) {
      append(entry(action, name, reason));
    }

    void add(String action, String name, Path path, Decision decision) {
      Map<String, @Nullable Object> entry = entry(action, name, decision.reason());
      entry.put("path", path);
      entry.put("digest", decision.skill().digest());
      entry.put("standing", decision.standing().id());
      append(entry);
    }

    /** What to tell the user if a line could not be written; else the empty string. */
    String trouble() {
      return trouble;
    }

    private Map<String, @Nullable Object> entry(String action, String name, String reason) {
      return Json.object(
          "schema",
          SCHEMA,
          "time",
          now(),
          "agent",
          agent.id(),
          "event",
          event,
          "cwd",
          project,
          "decision",
          action,
          "name",
          printable(name),
          "reason",
          printable(reason));
    }

    private void append(Map<String, @Nullable Object> entry) {
      byte[] json = Json.compact(entry);
      byte[] line = Arrays.copyOf(json, json.length + 1);
      line[json.length] = '\n';
      try {
        long size = file.toFile().length();
        if (size == 0) {
          Files.createDirectories(file.resolveSibling(""));
        } else if (size > FILE_BYTES) {
          Files.move(file, older, StandardCopyOption.ATOMIC_MOVE);
        }
        // One write to a file that is open for appending: hooks that run together do not mix lines.
        try (var out = new FileOutputStream(file.toFile(), true)) {
          out.write(line);
        }
      } catch (IOException e) {
        trouble = printable("Skillmoat cannot write " + file + ": " + SkillmoatException.reason(e));
      }
    }
  }

  private static List<String> lines(Path part) {
    try {
      return Text.decode(Files.readAllBytes(part)).lines().toList();
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + part, e);
    }
  }

  private static Optional<Node> parse(String line, Path part) {
    Node entry;
    try {
      entry = Json.parse(line, part.toString());
    } catch (SkillmoatException cutShort) {
      return Optional.empty();
    }
    if (entry.get("schema").asLong() > SCHEMA) {
      throw new SkillmoatException("a newer skillmoat wrote " + part, "upgrade, or move it away");
    }
    return Optional.of(entry);
  }

  // Instant's own text would load the date formatters, which take longer than the whole decision.
  private static String now() {
    long seconds = System.currentTimeMillis() / 1000;
    String time = LocalTime.ofSecondOfDay(seconds % 86_400).toString();
    return LocalDate.ofEpochDay(seconds / 86_400) + "T" + time + (time.length() < 8 ? ":00Z" : "Z");
  }
}
