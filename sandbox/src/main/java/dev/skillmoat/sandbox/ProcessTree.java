package dev.skillmoat.sandbox;

import java.io.IOException;
import java.util.Optional;

/** The processes in a sandbox, as seen from outside. {@code top} is the one that was started. */
sealed interface ProcessTree permits NamespaceTree, DescendantTree {
  long USUAL_PAUSE_MILLIS = 10;

  /** The limit on memory, processes or disk that they are past just now. */
  Optional<Limit> exceeded(ProcessHandle top, ResourceLimits limits) throws IOException;

  /** How long the next look can wait. */
  default long pauseMillis() {
    return USUAL_PAUSE_MILLIS;
  }

  /** Ends them all. */
  void kill(ProcessHandle top) throws IOException;
}
