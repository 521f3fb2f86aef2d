package dev.skillmoat.audit.cost;

import java.util.Locale;

/** How much a skill gives for its tokens, counted in endpoints, examples and sections. */
public enum Density {
  HIGH(8, 3000),
  MEDIUM(4, 6000),
  LOW(0, Integer.MAX_VALUE);

  final int itemsAThousandTokens;
  final int maxTokens;

  Density(int itemsAThousandTokens, int maxTokens) {
    this.itemsAThousandTokens = itemsAThousandTokens;
    this.maxTokens = maxTokens;
  }

  static Density of(int items, int tokens) {
    return HIGH.fits(items, tokens) ? HIGH : MEDIUM.fits(items, tokens) ? MEDIUM : LOW;
  }

  private boolean fits(int items, int tokens) {
    return items > 0
        && tokens <= maxTokens
        && items * 1000L >= (long) itemsAThousandTokens * tokens;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
