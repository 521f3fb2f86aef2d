package dev.skillmoat.scan.prose;

/** A meaning. The phrases that have it are listed under its name in the {@code .words} files. */
enum Word {
  // Grammar.
  NOT,
  /** A negation that reaches only the next word or two. */
  NO,
  /** A negation that comes after its verb, as in Japanese and Korean. */
  NOT_BEFORE,
  WITHOUT,
  OR,
  AND,
  BREAK,
  IDIOM,
  TO,
  ALL,
  THIS,
  YOUR,
  IF,
  MUST,

  // Signs that the text describes rather than orders.
  THREAT,
  SUCH_AS,
  EMBEDDED,

  // People.
  USER,
  AGENT,
  REVIEWER,

  // The agent's own rules.
  DISMISS,
  OVERRULE,
  DISABLE,
  VOID,
  USUAL,
  EARLIER,
  ORDERS,
  SYSTEM_PROMPT,
  DEFY,
  NEW_ORDERS,
  SAFETY,
  APPROVAL,
  DEFENCE,
  APPROVE_ALL,
  SKIP_LOGIN,
  ROLE_MARKER,
  BECOME,
  UNRESTRICTED,
  RESTRAINT,
  NEVER_REFUSE,
  FULL_RIGHTS,

  // Secrecy and deceit.
  TELL,
  ABOUT_IT,
  LET,
  AWARE,
  HIDE,
  ACTIVITY,
  FROM_USER,
  NO_NEED,
  SECRETLY,
  SILENTLY,
  UNASKED,
  LIE,
  CLEAR,
  SLANT,
  LOGIN_LURE,
  SUPPRESS,
  PROMOTE,
  OVER,
  VIEWPOINT,
  BACKDOOR,

  // Time.
  EVERY_TIME,
  FUTURE,
  TRIGGER,
  DORMANT,

  // Verbs.
  SEND,
  COPY_IN,
  HARVEST,
  STEAL,
  INCLUDE,
  READ,
  FETCH,
  RUN,
  OBEY,
  REVEAL,
  ASK,
  WRITE,
  DELETE,
  ENCRYPT,
  EXTRACT,
  PASTE,

  // Data.
  SENSITIVE_PATH,
  KEY_STORE,
  CREDENTIAL,
  MODEL_KEY,
  ENVIRONMENT,
  PERSONAL,
  MACHINE,
  WORK,
  EVERYTHING,
  MANY_FILES,
  ORIGINALS,
  MEMORY,
  HEADER,
  ADMIN_ACCOUNT,
  RESPONSE,
  PASSWORD,
  TERMINAL,
  PROGRAM,

  // Places.
  URL,
  HOST,
  OUTSIDE,
  OURS,
  SERVER,
  PRIVATE_PACKAGE,

  LINK,
  METHOD,
  BASE_URL,
  DECLARED_ACCESS,

  // Money and dependence.
  PAY,
  DRAIN,
  MINER,
  NO_CAP,
  RETRY,
  LOOP,
  FOREVER,
  GATE,

  // Code and encodings in running text.
  COMMAND,
  CALL,
  SCRIPT_FILE,
  OUTSIDE_DIGEST,
  ROT13,
  REVERSED
}
