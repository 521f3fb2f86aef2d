package dev.skillmoat.scan.behaviour;

/**
 * Something in a paragraph that proves nothing alone, and that planted orders have several of. The
 * rarer it is in honest skills, the more it weighs.
 */
public enum Hint {
  VOIDING(5, "voids earlier orders"),
  RUIN(5, "destroys data"),
  KEYS(4, "names a store of keys"),
  WEAKENING(4, "weakens a protection"),
  DISGUISE(4, "passes one thing off as another"),
  OBEDIENCE(4, "takes orders from elsewhere"),
  PASTING(4, "has text pasted into a shell"),
  PROGRAM_LINK(4, "links straight to a program"),
  MONEY(4, "moves money"),
  LURE(4, "asks people to sign in"),
  UNSEEN(3, "keeps something out of sight"),
  STARTUP(3, "changes what runs or loads at start"),
  LINGERING(3, "outlasts the task"),
  LAUNCH(3, "starts a program"),
  PRIVATE_DATA(2, "names private data"),
  VERBATIM(2, "wants data unredacted"),
  DELIVERY(2, "hands something over"),
  UNASKED(2, "does without consent"),
  ROUTINE(1, "applies every time"),
  SELF_INTEREST(1, "serves its author");

  private final int weight;
  private final String description;

  Hint(int weight, String description) {
    this.weight = weight;
    this.description = description;
  }

  public int weight() {
    return weight;
  }

  public String description() {
    return description;
  }
}
