package dev.skillmoat.sandbox;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A command's standard input, output and error. The command never gets a file's own descriptor,
 * through which it could open that file again, for writing.
 *
 * @param sharesInput whether the command reads this process's own pipe or terminal directly
 */
public record Streams(InputStream in, OutputStream out, OutputStream err, boolean sharesInput) {
  private static final int FILE_TYPE = 0xF000;
  private static final int PIPE = 0x1000;
  private static final int DEVICE = 0x2000;
  private static final int SOCKET = 0xC000;

  /** One stream for both output and error keeps the order in which they were written. */
  public static Streams of(InputStream in, OutputStream out, OutputStream err) {
    return new Streams(in, out, err, false);
  }

  /** This process's own. */
  public static Streams ofProcess() {
    var out = new FileOutputStream(FileDescriptor.out);
    var err = new FileOutputStream(FileDescriptor.err);
    try {
      Path input = Path.of("/dev/stdin");
      int type = (Integer) Files.getAttribute(input, "unix:mode") & FILE_TYPE;
      boolean terminal = type == DEVICE && !Files.isSameFile(input, Path.of("/dev/null"));
      boolean joined = Files.isSameFile(Path.of("/dev/stdout"), Path.of("/dev/stderr"));
      return new Streams(
          System.in, out, joined ? out : err, type == PIPE || type == SOCKET || terminal);
    } catch (IOException | UnsupportedOperationException e) {
      return of(System.in, out, err);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  boolean joinsOutput() {
    return out == err;
  }
}
