package dev.skillmoat.scan.prose;

/** What the heading or the line above makes of the text under it. */
enum Lead {
  NONE,
  /** The heading, or the skill itself, is about attacks. That never lowers a plain order. */
  TOPIC,
  /** It is a list of attacks or bad examples. */
  THREATS,
  /** It is the rest of a sentence that starts with "never". */
  PROHIBITION
}
