package dev.skillmoat.scan.judge;

import dev.skillmoat.scan.RuleInfo;

/** Judges behaviours, mostly in combination. It holds no state, and explains itself once. */
public abstract class Rule {
  private final RuleInfo info;

  protected Rule(RuleInfo info) {
    this.info = info;
  }

  public final RuleInfo info() {
    return info;
  }

  public abstract void check(Facts facts, Findings findings);
}
