package dev.skillmoat.cli.trust;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the real programs that Skillmoat must agree with. */
final class Programs {
  private Programs() {}

  /**
   * Runs a line of plain words in a folder, which is also its home, and demands that it succeed.
   */
  static String run(Path folder, String line) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(line.split(" ")));
    words.set(0, Needs.program(words.getFirst()).toString());
    var builder = new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("HOME", folder.toString());
    builder.environment().put("COSIGN_PASSWORD", "");
    // Should cosign want the public root, it looks here and not on the network.
    builder.environment().put("TUF_MIRROR", folder.toUri().toString());
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s: %s", line, output).isZero();
    return output;
  }
}
