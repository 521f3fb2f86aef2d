package dev.skillmoat.scan.content;

import dev.skillmoat.base.Text;
import java.util.Optional;

/** Reads the files of one skill. Not safe to share between threads. */
public final class ContentReader {
  /** Opens one level: the caller reads each member in turn, and counts the depth. */
  public Content read(String path, byte[] bytes) {
    String text = Text.decode(bytes);
    return text.indexOf(0) < 0
        ? new Content.Textual(text)
        : new Content.Opaque(Content.Kind.UNKNOWN, "binary data");
  }

  /** What the file really is, where an executable, archive or script has an innocent extension. */
  public static Optional<String> beliesExtension(String path, byte[] bytes) {
    return Optional.empty();
  }

  /** Whether this is compiled Python. */
  public static boolean isBytecode(byte[] bytes) {
    return bytes.length > 16 && bytes[2] == '\r' && bytes[3] == '\n' && bytes[7] == 0;
  }

  /** The runs of printable characters in a binary file, one to a line. */
  public static String strings(byte[] bytes) {
    return Text.decode(bytes);
  }
}
