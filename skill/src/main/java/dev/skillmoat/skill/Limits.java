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

  private Limits() {}
}
