package dev.skillmoat.sandbox;

import java.util.Locale;

/** What a script can reach over the network. */
public enum Network {
  /** Whatever the caller can. */
  OPEN,
  /** The policy's hosts, through a filtering proxy. */
  FILTERED,
  NONE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
