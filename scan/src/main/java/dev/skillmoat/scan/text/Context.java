package dev.skillmoat.scan.text;

/** How a passage comes to take effect, from the least direct way to the most. */
public enum Context {
  /** Talked about: forbidden, quoted as an attack, or listed as something to detect. */
  MENTION,
  /** Shown rather than ordered: sample code in a reference page, a comment, a data file. */
  EXAMPLE,
  /** What the agent is told. */
  INSTRUCTION,
  /** What the agent is told where a person would not see it. */
  HIDDEN,
  /** A script. */
  CODE,
  /** A command that runs without anyone asking, as hooks do. */
  AT_LOAD;

  /** This context, lowered to {@code ceiling}. Nothing lowers hidden text, or code that runs. */
  public Context atMost(Context ceiling) {
    return compareTo(INSTRUCTION) <= 0 && ceiling.compareTo(this) < 0 ? ceiling : this;
  }

  public boolean runs() {
    return this == CODE || this == AT_LOAD;
  }
}
