package dev.skillmoat.fetch.git;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.skill.Limits;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs {@code git fetch} into a bare repository, within caps on its size and time. */
record FetchProcess(Git git, Path repository, GitUrl url) {
  private static final long MAX_BYTES = 1L << 30;
  private static final long MAX_MINUTES = 10;
  private static final List<String> SETTINGS =
      List.of(
          "core.hooksPath=/dev/null",
          "fetch.unpackLimit=1",
          "gc.auto=0",
          "maintenance.auto=false",
          "http.followRedirects=false",
          "http.lowSpeedLimit=1",
          "http.lowSpeedTime=60");
  // A git hook that runs Skillmoat passes these on, and they would lead git to the hook's
  // repository.
  private static final List<String> OTHER_REPOSITORY =
      List.of(
          "GIT_WORK_TREE",
          "GIT_COMMON_DIR",
          "GIT_INDEX_FILE",
          "GIT_NAMESPACE",
          "GIT_OBJECT_DIRECTORY",
          "GIT_ALTERNATE_OBJECT_DIRECTORIES",
          "GIT_QUARANTINE_PATH",
          "GIT_SHALLOW_FILE");

  /** Gives git's first complaint if it fails, and otherwise the empty string. */
  String run(String... arguments) {
    Path log = repository.resolve("complaints");
    try {
      Process process = command(arguments).redirectError(log.toFile()).start();
      try {
        process.getOutputStream().close();
        if (await(process, log) == 0) {
          return "";
        }
      } finally {
        if (process.isAlive()) {
          process.descendants().forEach(ProcessHandle::destroyForcibly);
          process.destroyForcibly().onExit().join();
        }
      }
      try (InputStream in = Files.newInputStream(log)) {
        return Text.decode(in.readNBytes(4096))
            .lines()
            .filter(line -> !line.isBlank() && !line.regionMatches(true, 0, "warning:", 0, 8))
            .map(line -> line.replace("fatal: ", "").strip())
            .findFirst()
            .orElse("git failed");
      }
    } catch (IOException e) {
      throw new SkillmoatException(
          "cannot run git: " + SkillmoatException.reason(e), "a remote repository needs git");
    }
  }

  private ProcessBuilder command(String... arguments) {
    List<String> words = new ArrayList<>(List.of("git"));
    SETTINGS.forEach(setting -> words.addAll(List.of("-c", setting)));
    words.addAll(List.of("fetch", "--quiet", "--no-tags", "--no-recurse-submodules"));
    words.addAll(List.of(arguments));
    var command = new ProcessBuilder(words).directory(repository.toFile());
    Map<String, String> environment = command.environment();
    environment.clear();
    environment.putAll(git.environment());
    OTHER_REPOSITORY.forEach(environment::remove);
    environment.put("GIT_DIR", repository.toString());
    // The user's own insteadOf may turn one of the first two into the other.
    environment.put("GIT_ALLOW_PROTOCOL", "https:ssh:" + url.scheme());
    environment.put("LC_ALL", "C");
    if (!git.mayPrompt()) {
      environment.put("GIT_TERMINAL_PROMPT", "0");
    }
    if (git.caFile() != null) {
      environment.put("GIT_SSL_CAINFO", git.caFile().toAbsolutePath().toString());
    }
    return command.redirectOutput(ProcessBuilder.Redirect.DISCARD);
  }

  private int await(Process process, Path log) {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(MAX_MINUTES);
    try {
      while (!process.waitFor(200, TimeUnit.MILLISECONDS)) {
        if (size(repository.resolve("objects").toFile()) + size(log.toFile()) > MAX_BYTES) {
          throw new SkillmoatException(
              "cannot fetch " + url + ": it is larger than " + Limits.inWords(MAX_BYTES));
        }
        if (System.nanoTime() - deadline > 0) {
          throw new SkillmoatException(
              "cannot fetch " + url + ": no full answer within " + MAX_MINUTES + " minutes");
        }
      }
      return process.exitValue();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new SkillmoatException("cannot fetch " + url + ": interrupted");
    }
  }

  // Unlike a walk, this does not fail when git renames a file meanwhile.
  private static long size(File file) {
    long size = file.length();
    File[] children = file.listFiles();
    for (int i = 0; children != null && i < children.length; i++) {
      size += size(children[i]);
    }
    return size;
  }
}
