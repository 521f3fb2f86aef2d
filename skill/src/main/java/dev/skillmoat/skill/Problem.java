package dev.skillmoat.skill;

/**
 * Something that keeps a skill from being signed, pinned or installed. It can still be scanned.
 *
 * @param path the file or folder at fault, or "." for the skill or archive as a whole
 */
public record Problem(Kind kind, String path, String reason) {
  /** What went wrong. */
  public enum Kind {
    /** A file or folder was not read: no permission, a FIFO or device, a damaged archive. */
    UNREAD,
    /** The skill is past one of the {@link Limits}, and the rest of it was not read. */
    OVER_LIMIT,
    /** A link, or an archive member's name, points outside the skill. */
    ESCAPES,
    /** A name has control characters, backslashes or invalid UTF-8, or collides with another. */
    BAD_NAME
  }

  /** The path and the reason, in one line. */
  public String message() {
    return path.equals(".") ? reason : path + ": " + reason;
  }
}
