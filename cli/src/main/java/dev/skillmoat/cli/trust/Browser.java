package dev.skillmoat.cli.trust;

import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Terminal;
import java.io.IOException;

/** Shows a login page. */
final class Browser {
  private Browser() {}

  static void open(String address, Terminal terminal) {
    terminal
        .err()
        .println("Your identity will stand in Sigstore's log for good. To sign, log in at:");
    terminal.err().println("  " + Text.printable(address));
    // The address comes from a server, and an opener would also start files and programs.
    if (!address.startsWith("https://") && !address.startsWith("http://")) {
      return;
    }
    String opener = System.getProperty("os.name").startsWith("Mac") ? "open" : "xdg-open";
    try {
      new ProcessBuilder(terminal.environment().getOrDefault("BROWSER", opener), address)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException noBrowser) {
      // The user has the address.
    }
  }
}
