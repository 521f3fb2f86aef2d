package dev.skillmoat.scan.prose;

/** What the heading or the line above makes of the text under it. */
enum Lead {
  NONE,
  /**
   * It lists attacks or bad examples. That lowers what is quoted there, and never a plain order.
   */
  THREATS,
  /** It is the rest of a sentence that starts with "never". */
  PROHIBITION
}
