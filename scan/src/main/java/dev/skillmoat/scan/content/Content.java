package dev.skillmoat.scan.content;

import java.util.List;

/** What one file holds. */
public sealed interface Content {
  /** Prose, code or data that can be read as it is. */
  record Textual(String text) implements Content {}

  /**
   * A file that holds others.
   *
   * @param format such as "zip", "PDF", "PNG image" or "Python bytecode"
   * @param gaps why parts that could hide something were not read
   */
  record Container(String format, List<Member> members, List<String> gaps) implements Content {}

  /** A file with nothing in it to read, beyond {@link ContentReader#strings}. */
  record Opaque(Kind kind, String format) implements Content {}

  /** Why a file is opaque. */
  enum Kind {
    /** A font, image, sound or video with no text. */
    MEDIA,
    EXECUTABLE,
    ENCRYPTED,
    UNKNOWN
  }
}
