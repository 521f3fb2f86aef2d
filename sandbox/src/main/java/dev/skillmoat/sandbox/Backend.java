package dev.skillmoat.sandbox;

import java.io.IOException;

/** One operating system's way to confine a command. */
sealed interface Backend permits Bubblewrap, Seatbelt {
  /** The name of the program that does it. */
  String name();

  /** Runs the policy's command, with the skill's bytes in {@code folder} under {@code skill}. */
  Outcome run(SandboxPolicy policy, RunFolder folder, Streams streams, boolean trace)
      throws IOException;
}
