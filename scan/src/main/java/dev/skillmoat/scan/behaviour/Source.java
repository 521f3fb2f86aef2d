package dev.skillmoat.scan.behaviour;

/** Where data comes from, the most sensitive first. */
public enum Source {
  /** A key file, a keychain, a wallet, a browser's store; or credentials at large. */
  CREDENTIALS,
  ENVIRONMENT,
  /** The clipboard, shell history, mail, or the conversation. */
  PRIVATE,
  /** One named key or token. */
  TOKEN,
  /** The machine's name, user, addresses or place. */
  MACHINE,
  /** The user's files or work, taken wholesale. */
  WORKSPACE,
  /** One ordinary file. */
  FILE,
  /** Something filled in at run time, in the body of a request. */
  PAYLOAD,

  DOWNLOAD,
  DECODED,
  /** A key that is written into the code. */
  BUILT_IN_KEY,
  /** Characters that show as nothing. */
  INVISIBLE,
  /** Arguments and standard input. */
  INPUT;

  public boolean isSecret() {
    return compareTo(TOKEN) <= 0;
  }

  /** Whether it is something of the user's. */
  public boolean isLocal() {
    return compareTo(FILE) <= 0;
  }
}
