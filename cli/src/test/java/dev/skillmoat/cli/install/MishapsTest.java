package dev.skillmoat.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, on a real disk. */
class MishapsTest {
  static final int RACED = 12;

  @TempDir Path scratch;
  private Project user;

  @BeforeEach
  void start() throws IOException {
    user = new Project(scratch);
  }

  /** A stopped process leaves the disk as a killed one would, and can be stopped again. */
  @Test
  void whereverItIsKilledTheSkillIsTheOldOrTheNewAndLoads() throws Exception {
    Needs.that(Files.isDirectory(Path.of("/proc/self/task")), "Linux");
    List<String> both = bothVersions();
    user.run(0, "install one/notes --yes");
    Process churn = start(List.of(), "churn");
    try {
      assertThat(churn.inputReader().readLine()).isEqualTo("started");
      var random = new Random(7);
      Set<String> seen = new HashSet<>();
      int midway = 0;
      while (true) {
        signal(churn, "STOP");
        awaitStop(churn);
        seen.add(user.installed("notes"));
        assertThat(both)
            .containsAll(seen)
            .contains(user.locked().get("notes").get("digest").text());
        assertThat(user.path(".claude/skills").toFile().list()).containsOnly("notes");
        assertThat(user.loads("notes")).isTrue();
        if (Files.exists(user.path(".claude/.skillmoat-skills"))
            && ++midway >= 25
            && seen.size() == 2) {
          break;
        }
        signal(churn, "CONT");
        Thread.sleep(random.nextInt(8));
      }
    } finally {
      churn.destroyForcibly().waitFor();
    }

    user.run(0, "install");

    assertThat(user.installed("notes")).isEqualTo(user.locked().get("notes").get("digest").text());
    assertThat(user.path(".claude").toFile().list()).containsOnly("skills");
    assertThat(user.path(".skillmoat-busy")).doesNotExist();
  }

  @Test
  void whicheverWriteFillsTheDiskTheSkillIsTheOldOrTheNew() throws Exception {
    String bwrap = Needs.program("bwrap").toString();
    Process starved =
        start(
            List.of(
                bwrap, "--dev-bind", "/", "/", "--size", "2097152", "--tmpfs", scratch.toString()),
            "fill");
    String output = starved.inputReader().readAllAsString();

    assertThat(starved.waitFor()).as(output).isZero();
    assertThat(Integer.parseInt(output.strip())).as("installs that failed").isGreaterThan(14);
  }

  @Test
  void racingInstallsLoseNoEntryAndMixNoSkill() throws Exception {
    List<String> both = bothVersions();
    List<Process> racers = new ArrayList<>();
    try {
      for (String side : List.of("one", "two")) {
        for (int i = 0; i < RACED; i++) {
          user.skill(side + "/" + side + i, "Hello.");
        }
        racers.add(start(List.of(), "race", side));
      }
      for (Process racer : racers) {
        assertThat(racer.inputReader().readLine()).isEqualTo("ready");
      }
      for (Process racer : racers) {
        racer.getOutputStream().write('\n');
        racer.getOutputStream().close();
      }
      for (Process racer : racers) {
        String output = racer.inputReader().readAllAsString();
        assertThat(racer.waitFor()).as(output).isZero();
      }
    } finally {
      racers.forEach(Process::destroyForcibly);
    }

    assertThat(user.installed("notes")).isIn(both);
    assertThat(user.locked().members())
        .hasSize(2 * RACED + 1)
        .allSatisfy((name, entry) -> {
          assertThat(user.installed(name)).isEqualTo(entry.get("digest").text());
          assertThat(user.loads(name)).isTrue();
        });
  }

  private List<String> bothVersions() throws IOException {
    return List.of(
        Mishaps.version(user, "one/notes", "one"), Mishaps.version(user, "two/notes", "two"));
  }

  private Process start(List<String> wrapper, String mishap, String... more) throws IOException {
    List<String> words = new ArrayList<>(wrapper);
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    words.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")));
    words.addAll(List.of(Mishaps.class.getName(), mishap, scratch.toString()));
    words.addAll(List.of(more));
    var command = new ProcessBuilder(words).redirectErrorStream(true);
    command.environment().remove("JAVA_TOOL_OPTIONS");
    return command.start();
  }

  private static void signal(Process process, String name) throws Exception {
    var kill = new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid());
    assertThat(kill.start().waitFor()).as("the installs are still going").isZero();
  }

  private static void awaitStop(Process process) throws Exception {
    Path tasks = Path.of("/proc/" + process.pid() + "/task");
    for (String task : tasks.toFile().list()) {
      try {
        while (!Files.readString(tasks.resolve(task + "/stat")).contains(") T ")) {
          assertThat(process.isAlive()).isTrue();
          Thread.sleep(1);
        }
      } catch (IOException ended) {
        // A thread that has ended writes nothing.
      }
    }
  }
}
