package dev.skillmoat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real scripts and a real JVM, around a small program that builds in a second. */
class LauncherTest {
  private static final String PROGRAM =
      """
      package dev.skillmoat.cli;
      class Main {
        static void main(String[] args) {
          System.out.println("VERSION " + String.join("|", args));
          System.exit(args.length == 2 && args[0].equals("scan") ? Integer.parseInt(args[1]) : 0);
        }
      }
      class Rehearsal { static void main() { Main.main(new String[0]); } }
      """;
  private static final String MAVEN =
      """
      #!/usr/bin/env bash
      set -e
      echo noise; echo >>builds.log
      mkdir -p cli/target/lib; : >cli/target/lib/skillmoat-base.jar
      "$JAVA_HOME/bin/javac" -J-XX:TieredStopAtLevel=1 -d cli/target/classes cli/src/main/Main.java
      "$JAVA_HOME/bin/jar" cf cli/target/skillmoat.jar -C cli/target/classes .
      """;

  @TempDir static Path scratch;
  private static Path checkout;

  @BeforeAll
  static void layOut() throws IOException {
    checkout = scratch.resolve("my tools");
    Files.createDirectories(checkout.resolve("scripts"));
    Files.createDirectories(checkout.resolve("skills"));
    Files.createDirectories(checkout.resolve("cli/src/main"));
    for (String script :
        List.of(
            "skillmoat",
            "LICENSE",
            "scripts/build",
            "scripts/cache.sh",
            "scripts/install",
            "scripts/jdk.sh",
            "scripts/jvm.sh",
            "scripts/package")) {
      Files.copy(Needs.checkout().resolve(script), checkout.resolve(script), COPY_ATTRIBUTES);
    }
    Files.writeString(checkout.resolve("mvnw"), MAVEN).toFile().setExecutable(true);
    Files.createFile(checkout.resolve("pom.xml"));
    Files.createFile(checkout.resolve("cli/pom.xml"));
    Files.createSymbolicLink(scratch.resolve("moat"), Path.of("my tools/skillmoat"));
    save("first");
  }

  @Test
  void racingLaunchesBuildOnceAndRunTheNewCode() throws Exception {
    save("second");
    Shell.Result both =
        run(": >'my tools/builds.log'; ./moat scan 'a b' '' é & ./moat scan 'a b' '' é; wait");
    assertThat(both.out()).isEqualTo("second scan|a b||é\n".repeat(2));
    assertThat(both.err()).isEqualTo("building skillmoat...\n");
    assertThat(run("cd 'my tools/cli'; ../skillmoat scan 1"))
        .isEqualTo(new Shell.Result(1, "second scan|1\n", ""));
    assertThat(checkout.resolve("builds.log")).hasContent("\n");
    // In this mode the JVM refuses to start unless it can use the cache.
    assertThat(run("SKILLMOAT_JAVA_OPTIONS=-XX:AOTMode=on ./moat scan 0").code()).isZero();
  }

  @Test
  void aHooksCommandOutlivesARebuildAndOldBuildsDoNot() throws Exception {
    run("./moat --java-command guard >hook; cd my*/target/app; mkdir -p 000000000000000{1..4}");
    save("third");
    String hook = "IFS=$'\\n'; JAVA_TOOL_OPTIONS=-XX:AOTMode=on $(<hook)";
    assertThat(run("my\\ tools/scripts/build; " + hook).out()).isEqualTo("third guard\n");
    assertThat(checkout.resolve("target/app").toFile().list())
        .filteredOn(name -> name.length() == 16)
        .hasSize(3);
  }

  @Test
  void anotherJdkGetsACacheOfItsOwn() throws Exception {
    run(
        """
        mkdir -p jdk/bin; ln -s "$JAVA_HOME"/bin/* jdk/bin; echo 'JAVA_VERSION="99.1"' >jdk/release
        JAVA_HOME=$PWD/jdk ./moat scan 0
        """);
    assertThat(checkout.resolve("target/app/latest/scan.-99.1.aot")).isNotEmptyFile();
  }

  @Test
  void aJvmThatCannotStartIsNoVerdict() throws Exception {
    assertThat(run("./moat scan 0").code()).isZero();
    Shell.Result scan = run("JAVA_TOOL_OPTIONS=-XX:+NoSuchFlag ./moat scan 0");
    assertThat(scan.code()).isEqualTo(3);
    assertThat(scan.out()).isEmpty();
    assertThat(scan.err()).contains("NoSuchFlag", "cannot start");
    assertThat(run("JAVA_TOOL_OPTIONS=-XX:+NoSuchFlag ./moat guard").code()).isEqualTo(2);
  }

  @Test
  void aFailedBuildNeverRunsTheOldCode() throws Exception {
    save("\"");
    try {
      Shell.Result scan = run("./moat scan 0");
      assertThat(scan.code()).isEqualTo(3);
      assertThat(scan.out()).isEmpty();
      assertThat(scan.err()).endsWith("error: the build failed\n");
      assertThat(run("./moat guard").code()).isEqualTo(2);
    } finally {
      save("mended");
    }
  }

  @Test
  void anInstalledHookOutlivesUpgradesAndTheCheckout() throws Exception {
    for (String version : List.of("one", "two", "three")) {
      save(version);
      assertThat(run("my\\ tools/scripts/install prefix").code()).isZero();
      run(
          """
          [[ -e words ]] && exit
          prefix/bin/skillmoat --java-command guard >words
          touch prefix/lib/skillmoat/app/latest/mine
          """);
    }
    Shell.Result without =
        run(
            """
            mv 'my tools' away; IFS=$'\\n'; unset JAVA_HOME
            JAVA_TOOL_OPTIONS=-XX:AOTMode=on $(<words); prefix/bin/skillmoat guard
            mv away 'my tools'
            """);
    assertThat(without.out()).isEqualTo("three guard\n".repeat(2));
    assertThat(run("ls prefix/lib/skillmoat/app/*/mine").out()).hasLineCount(1);
    assertThat(run("ls prefix/lib/skillmoat/app/[0-9a-f]*/skillmoat.jar").out()).hasLineCount(2);
  }

  @Test
  void installingReplacesNothingOfAnothers() throws Exception {
    for (String file : List.of("a/bin/skillmoat", "b/lib/skillmoat/skillmoat")) {
      Files.createDirectories(scratch.resolve(file).getParent());
      Files.writeString(scratch.resolve(file), "mine");
      Shell.Result install = run("my\\ tools/scripts/install " + file.charAt(0));
      assertThat(install.code()).isEqualTo(3);
      assertThat(install.err()).contains("was not written by this script");
      assertThat(scratch.resolve(file)).hasContent("mine");
    }
  }

  private static void save(String version) throws IOException {
    Files.writeString(
        checkout.resolve("cli/src/main/Main.java"), PROGRAM.replace("VERSION", version));
  }

  private static Shell.Result run(String script) throws Exception {
    Path err = scratch.resolve("err");
    var shell = new ProcessBuilder("bash", "-c", script).directory(scratch.toFile());
    shell.environment().keySet().removeIf(name -> name.endsWith("_OPTIONS"));
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().put("LC_ALL", "C");
    Process process = shell.redirectError(err.toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Shell.Result(process.waitFor(), out, Files.readString(err));
  }
}
