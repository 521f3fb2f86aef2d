package dev.skillmoat.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** When root runs the tests, those of the real sandbox run again as a user with no privilege. */
class OrdinaryUserTest {
  @Test
  void theSandboxHoldsForAnOrdinaryUserToo(@TempDir Path scratch) throws Exception {
    assumeTrue(System.getProperty("user.name").equals("root"), "they already run as such a user");
    Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwxr-xr-x"));
    List<String> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(":", -1)) {
      if (!entry.isEmpty() && Files.exists(Path.of(entry))) {
        classPath.add(copyForAll(Path.of(entry), scratch.resolve(classPath.size() + ".jar")));
      }
    }
    Path bin = Files.createDirectory(scratch.resolve("bin"));
    copyForAll(Needs.program("bwrap").toRealPath(), bin.resolve("bwrap"));
    var builder =
        new ProcessBuilder(
            Needs.program("setpriv").toString(),
            "--reuid=65534",
            "--regid=65534",
            "--clear-groups",
            System.getProperty("java.home") + "/bin/java",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            String.join(":", classPath),
            OrdinaryUserTest.class.getName());
    builder.environment().clear();
    builder
        .environment()
        .putAll(
            Map.of(
                "PATH", "/usr/bin:/bin:/usr/local/bin:" + bin, "LC_ALL", "C.UTF-8", "CI", "true"));
    Process tests = builder.directory(scratch.toFile()).redirectErrorStream(true).start();
    String report = new String(tests.getInputStream().readAllBytes(), UTF_8);
    assertThat(tests.waitFor()).as(report).isZero();
    System.out.print(report);
  }

  public static void main(String[] args) {
    var listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectPackage(OrdinaryUserTest.class.getPackageName()))
                .filters(TagFilter.includeTags("bubblewrap"))
                .build(),
            listener);
    var summary = listener.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true, UTF_8), 5);
    long passed = summary.getTestsSucceededCount();
    System.out.println(passed + " passed as " + System.getProperty("user.name"));
    System.exit(passed > 0 && passed == summary.getTestsFoundCount() ? 0 : 1);
  }

  private static String copyForAll(Path from, Path to) throws IOException {
    try (var paths = Files.walk(from)) {
      for (Path path : paths.toList()) {
        Path copy = Files.copy(path, to.resolve(from.relativize(path)));
        Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString("rwxr-xr-x"));
      }
    }
    return to.toString();
  }
}
