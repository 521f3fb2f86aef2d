package dev.skillmoat.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.cli.Shell.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The processes that {@link MishapsTest} stops, starves and races. */
final class Mishaps {
  private Mishaps() {}

  /** Writes a skill in which every file tells the version. */
  static String version(Project user, String folder, String version) throws IOException {
    for (int i = 0; i < 6; i++) {
      user.shell.write(folder + "/parts/" + i + ".md", "Part of " + version + ".\n");
    }
    return user.skill(folder, "Version " + version + ".");
  }

  static void main(String[] arguments) throws IOException {
    var user = new Project(Path.of(arguments[1]));
    switch (arguments[0]) {
      case "churn" -> churn(user);
      case "race" -> race(user, arguments[2]);
      default -> fillDisk(user);
    }
  }

  /** Installs one version over the other until it is killed. */
  private static void churn(Project user) throws IOException {
    for (int i = 0; i < 5000; i++) {
      user.run(0, "install " + (i % 2 == 0 ? "two" : "one") + "/notes --yes --force");
      if (i == 0) {
        System.out.println("started");
      }
    }
  }

  /** Installs skills of its own, and between them contends for one name. */
  private static void race(Project user, String side) throws IOException {
    user.run(0, "install " + side + "/notes --dry-run --force");
    System.out.println("ready");
    assertThat(System.in.read()).isNotNegative();
    for (int i = 0; i < MishapsTest.RACED; i++) {
      user.run(0, "install " + side + "/" + side + i + " --yes");
      Result contended = user.shell.run("install", side + "/notes", "--yes", "--force");
      if (contended.code() != 0) {
        assertThat(contended.err()).contains("meanwhile");
      }
    }
  }

  /** Tries an update with one more free page each time, so that each write in it fails once. */
  private static void fillDisk(Project user) throws IOException {
    String old = version(user, "one/notes", "one");
    String next = version(user, "two/notes", "two");
    Path ballast = user.path("ballast");
    int failures = 0;
    for (int pages = 0; ; pages++) {
      user.run(0, "install one/notes --yes --force");
      Project.delete(user.shell.home.resolve(".cache"));
      Files.write(
          ballast, new byte[(int) (user.path("").toFile().getUsableSpace() - pages * 4096L)]);
      Result result = user.shell.run("install", "two/notes", "--yes", "--force");
      Files.delete(ballast);

      assertThat(user.installed("notes"))
          .isIn(result.code() == 0 ? List.of(next) : List.of(old, next));
      assertThat(user.locked().get("notes").get("digest").text())
          .isEqualTo(user.installed("notes"));
      assertThat(user.loads("notes")).isTrue();
      assertThat(user.path(".claude").toFile().list()).containsOnly("skills");
      if (result.code() == 0) {
        System.out.println(failures);
        return;
      }
      assertThat(result.err()).containsIgnoringCase("no space left");
      failures++;
    }
  }
}
