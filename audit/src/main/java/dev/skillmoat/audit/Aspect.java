package dev.skillmoat.audit;

import java.util.Locale;

/** The five things that are scored, which the API calls modules. */
public enum Aspect {
  STRUCTURE(30),
  SECURITY(30),
  LIVENESS(25),
  METADATA(10),
  SCOPE(5);

  private final int percent;

  Aspect(int percent) {
    this.percent = percent;
  }

  /** Its share of the overall score when all five ran. */
  public int percent() {
    return percent;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
