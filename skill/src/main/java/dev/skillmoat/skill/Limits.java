package dev.skillmoat.skill;

/**
 * What one skill may hold. Past a limit the answer is quick, names the limit, and is never safe.
 */
public final class Limits {
  public static final int FILES = 10_000;
  public static final long EXPANDED_BYTES = 256L << 20;
  public static final int ANALYSED_BYTES = 16 << 20;
  public static final int FOLDER_DEPTH = 32;
  public static final int ARCHIVE_DEPTH = 3;
  public static final int DECODING_LAYERS = 8;

  /** What an archive from an anonymous caller may expand to. */
  public static final long ANONYMOUS_BYTES = 10L << 20;

  /** The members of an archive that is a target, and so may hold many skills. */
  public static final int ARCHIVE_MEMBERS = 100_000;

  /** How much is still read past a limit, so that padding does not hide a {@code SKILL.md}. */
  public static final long SAMPLE_BYTES = 4 << 20;

  private Limits() {}

  /** A limit on bytes as a message gives it. */
  public static String inWords(long bytes) {
    return bytes > 0 && bytes % (1 << 20) == 0 ? (bytes >> 20) + " MiB" : bytes + " bytes";
  }
}
