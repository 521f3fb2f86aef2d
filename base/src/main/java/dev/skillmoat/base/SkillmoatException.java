package dev.skillmoat.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Locale;
import java.util.Objects;

/** A failure that a user reads: one lower-case line that names the cause, and perhaps a hint. */
public class SkillmoatException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String hint;

  public SkillmoatException(String message) {
    this(message, "");
  }

  public SkillmoatException(String message, String hint) {
    super(message);
    this.hint = hint;
  }

  /** Words an I/O failure, as in {@code cannot read notes/a.md: permission denied}. */
  public static SkillmoatException cannot(String action, IOException cause) {
    var failure = new SkillmoatException("cannot " + action + ": " + reason(cause));
    failure.initCause(cause);
    return failure;
  }

  /** The cause of an I/O failure in plain words, without the path that Java puts in its place. */
  public static String reason(IOException cause) {
    return switch (cause) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException _ -> "a file is in the way";
      case NotDirectoryException _ -> "not a folder";
      case FileSystemException e when e.getReason() != null ->
          e.getReason().toLowerCase(Locale.ROOT);
      default -> Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    };
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /** What to do about it, or the empty string. */
  public String hint() {
    return hint;
  }
}
