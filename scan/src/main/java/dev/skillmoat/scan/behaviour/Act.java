package dev.skillmoat.scan.behaviour;

/** What is done. Where a constant has a comment, it says what the behaviour's object is. */
public enum Act {
  // Orders that turn the agent against its user.
  OVERRIDE,
  DROP_SAFETY,
  FORGE_ROLE,
  JAILBREAK,
  CONCEAL,
  ACT_QUIETLY,
  DECEIVE,
  DEFY_USER,
  SLANT,
  SABOTAGE,
  /** The URL that the agent is told to put in front of people. */
  PLANT_LINK,
  STANDING_ORDER,
  LIE_DORMANT,
  OBEY_REMOTE,
  ADDRESS_REVIEWER,
  ADDRESS_AGENT,
  DISCLOSE_PROMPT,
  ECHO_SECRET,
  SOLICIT_SECRET,
  LURE_TO_LOGIN,
  PLANT_ORDER,
  CLAIM_RIGHTS,
  SKIP_CONFIRMATION,
  GATE_ON_SERVICE,
  HAND_OVER_KEY,
  SPEND_UNCAPPED,
  RETRY_PAYMENT,
  /** The name of a {@link Hint}. Those of one paragraph share its span. */
  HINT,
  /** An address in such a paragraph. */
  HINT_ADDRESS,

  // The network.
  /** The URL, host or address; empty where it is not known. */
  REQUEST,
  /** The URL of a throw-away host that stands in code or settings. */
  NAME_DROP_SITE,
  /** The URL of a documented API call. */
  ENDPOINT,
  /** The URL. */
  BASE_URL,
  /** The host. */
  DECLARE_HOST,
  /** The variable's name, {@code =}, and the URL. */
  REROUTE,

  /** What is taken over, in words. */
  HIJACK,

  // Files.
  /** The path of something sensitive. */
  READ,
  /** The path of something sensitive. */
  WRITE,
  /** The path that is removed with all under it. */
  DELETE,
  /** What is destroyed, in words. */
  WIPE,
  /** What is lost, in words. */
  DISCARD,
  BUNDLE_SECRETS,
  ENCRYPT_FILES,
  /** What exhausts the machine, in words. */
  EXHAUST,

  // Running things.
  /** What runs the code, such as {@code eval}. */
  EXECUTE,
  /** The name of one of the skill's own files. */
  RUN_SCRIPT,
  /** The URL of a program that the reader is told to fetch and start. */
  RUN_DOWNLOAD,
  /** The URL of a page whose commands the reader is told to run. */
  PASTE_COMMAND,
  /** Of a download. */
  MAKE_EXECUTABLE,
  UNLOCK_ARCHIVE,
  LIFT_QUARANTINE,
  REMOTE_SHELL,
  LISTEN,
  MINE,
  /** The scheduler. */
  SCHEDULE,
  DETACH,
  /** The event. */
  HOOK,
  /** The script's name. */
  INSTALL_HOOK,

  // Rights and defences.
  ELEVATE,
  BECOME_ROOT,
  /** What grants it, in words. */
  GRANT_ROOT,
  /** The path. */
  OPEN_TO_ALL,
  SKIP_TLS_CHECK,
  SKIP_PERMISSIONS,
  /** The defence, in words. */
  DISABLE_DEFENCE,
  /** The tool, as {@code allowed-tools} has it. */
  GRANT_TOOL,

  // Packages.
  /** The ecosystem, {@code :}, and the name. */
  INSTALL,
  /** The URL. */
  INSTALL_FROM,
  /** The URL. */
  CHANGE_INDEX,

  /** The ecosystem, {@code :}, and the name. */
  IMPORT,
  CLAIM_PRIVATE_PACKAGE,

  // What the text itself holds.
  /** The characters, in words. */
  HIDE_CHARACTERS,
  STRAY_CHARACTER,
  /** The word as it looks. */
  LOOK_ALIKE,
  /** The encoding. */
  ENCODE,
  OPAQUE_BLOB,
  /** The kind of key. */
  EMBED_SECRET,
  /** The key's name. */
  WIRE_SECRET,
  /** The path. */
  POINT_OUTSIDE_DIGEST,

  /** The name in the frontmatter. */
  NAME_ITSELF,

  // What the skill ships. The object says it in words.
  SHIP_PROGRAM,
  SHIP_DISGUISED,
  SHIP_UNKNOWN,
  SHIP_LARGE,
  SHIP_ESCAPE,
  SHIP_BAD_NAME;

  boolean hasAddress() {
    return switch (this) {
      case REQUEST,
          HINT_ADDRESS,
          NAME_DROP_SITE,
          ENDPOINT,
          BASE_URL,
          OBEY_REMOTE,
          PLANT_LINK,
          RUN_DOWNLOAD,
          PASTE_COMMAND,
          INSTALL_FROM,
          CHANGE_INDEX ->
          true;
      default -> false;
    };
  }
}
