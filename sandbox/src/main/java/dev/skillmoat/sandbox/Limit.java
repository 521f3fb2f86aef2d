package dev.skillmoat.sandbox;

/** A limit that ended a run. */
public enum Limit {
  MEMORY,
  TIME,
  PROCESSES,
  DISK,
  OUTPUT;

  /** 124 as {@code timeout} has it, or 137 as a shell reports a killed process. */
  public int exitCode() {
    return this == TIME ? 124 : 137;
  }
}
