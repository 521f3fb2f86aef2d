package dev.skillmoat.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps Python's process pools working. From 3.14 on they start workers through a Unix socket,
 * which the filter refuses, so this has them start workers as on macOS and Windows.
 */
final class PythonStartup {
  /** Where the sandbox shows it, and the last entry of {@code $PYTHONPATH}. */
  static final Path FOLDER = Path.of("/skillmoat-python");

  private static final String SOURCE =
      """
      import sys

      sys.path[:] = [entry for entry in sys.path if entry != __file__.rpartition("/")[0]]
      if sys.version_info >= (3, 14):
          from multiprocessing import context, get_context

          # Unlike set_start_method, this leaves a script free to choose.
          context._default_context._default_context = get_context("spawn")

      # The installation may have a module of this name too.
      this = sys.modules.pop(__name__)
      try:
          import sitecustomize
      except ImportError:
          sys.modules[this.__name__] = this
      """;

  private PythonStartup() {}

  static Path writeTo(Path folder) throws IOException {
    Files.writeString(Files.createDirectory(folder).resolve("sitecustomize.py"), SOURCE);
    return folder;
  }
}
