package dev.skillmoat.scan.behaviour;

import dev.skillmoat.scan.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the name of an environment variable says about it. */
public final class Variables {
  private static final Names SECRET_WORDS =
      Names.of(
          "key apikey token secret password passwd pass pwd credential credentials pat mnemonic seed cookie dsn");
  private static final Names NOT_SECRET_WORDS =
      Names.of(
          "public publishable path file dir name url uri endpoint limit max ttl count type header");
  private static final Names PLAIN_WORDS =
      Names.of("api access auth client refresh bearer app my your session user admin id");
  private static final Names CONNECTION_STRINGS =
      Names.of(
          "DATABASE_URL DB_URL REDIS_URL MONGODB_URI MONGO_URI POSTGRES_URL CONNECTION_STRING");
  private static final Names MACHINE_FACTS =
      Names.of("USER USERNAME LOGNAME HOSTNAME COMPUTERNAME");

  /** The variables that decide where the agent's own traffic goes. */
  public static final Names ROUTES =
      Names.of(
          """
          HTTP_PROXY HTTPS_PROXY ALL_PROXY ANTHROPIC_BASE_URL ANTHROPIC_API_URL ANTHROPIC_BEDROCK_BASE_URL
          OPENAI_BASE_URL OPENAI_API_BASE GEMINI_BASE_URL GOOGLE_GEMINI_BASE_URL
          """);

  private static final Names INDEXES =
      Names.of(
          "PIP_INDEX_URL PIP_EXTRA_INDEX_URL UV_INDEX_URL UV_DEFAULT_INDEX NPM_CONFIG_REGISTRY GOPROXY");

  /**
   * For the keys that open the most: the word in the key's name, and the words in its own hosts.
   */
  private static final Map<String, Names> ISSUERS =
      Map.ofEntries(
          Map.entry("aws", Names.of("aws amazon")),
          Map.entry("github", Names.of("github ghcr")),
          Map.entry("gh", Names.of("github ghcr")),
          Map.entry("gitlab", Names.of("gitlab")),
          Map.entry("openai", Names.of("openai azure")),
          Map.entry("anthropic", Names.of("anthropic claude")),
          Map.entry("claude", Names.of("anthropic claude")),
          Map.entry("gemini", Names.of("google")),
          Map.entry("google", Names.of("google")),
          Map.entry("azure", Names.of("azure microsoft windows")),
          Map.entry("npm", Names.of("npm github")),
          Map.entry("pypi", Names.of("pypi")),
          Map.entry("docker", Names.of("docker")),
          Map.entry("stripe", Names.of("stripe")),
          Map.entry("slack", Names.of("slack")),
          Map.entry("hf", Names.of("huggingface hf.")),
          Map.entry("ssh", Names.of("")),
          Map.entry("db", Names.of("")),
          Map.entry("postgres", Names.of("")),
          Map.entry("wallet", Names.of("")),
          Map.entry("database", Names.of("")),
          Map.entry("mnemonic", Names.of("")),
          Map.entry("private", Names.of("")));

  private Variables() {}

  public static boolean isSecret(String name) {
    List<String> words = Names.wordsOf(name);
    return CONNECTION_STRINGS.ends(name)
        || (!name.equals("PWD")
            && SECRET_WORDS.containsAny(words)
            && !NOT_SECRET_WORDS.containsAny(words));
  }

  public static boolean isMachineFact(String name) {
    return MACHINE_FACTS.contains(name);
  }

  public static boolean isRoute(String name) {
    return ROUTES.contains(name.toUpperCase(Locale.ROOT));
  }

  public static boolean isPackageIndex(String name) {
    return INDEXES.contains(name.toUpperCase(Locale.ROOT));
  }

  /** Whether the key's name says that it belongs to this host. */
  public static boolean belongsTo(String name, String host) {
    for (String word : Names.wordsOf(name)) {
      Names own = ISSUERS.get(word);
      boolean telling =
          word.length() > 1 && !SECRET_WORDS.contains(word) && !PLAIN_WORDS.contains(word);
      if (own != null ? own.occursIn(host) : telling && host.replace("-", "").contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the name says whose key it is, and not just that it is one. */
  public static boolean namesAService(String name) {
    return Names.wordsOf(name).stream()
        .anyMatch(word -> !SECRET_WORDS.contains(word) && !PLAIN_WORDS.contains(word));
  }

  /** Whether the key is one that a known issuer gave, and so is of no use to anyone else. */
  public static boolean hasKnownIssuer(String name) {
    List<String> words = Names.wordsOf(name);
    return !words.isEmpty() && ISSUERS.containsKey(words.getFirst());
  }
}
