package dev.skillmoat.scan.behaviour;

import dev.skillmoat.scan.text.Names;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a skill says it is for, in its name and description, and what its text speaks of. */
public final class Purpose {
  /** A line of work that explains behaviours which would otherwise be alarming. */
  @SuppressWarnings("ImmutableEnumChecker") // Names never change.
  public enum Topic {
    SECURITY(
        """
        security pentest pentesting penetration exploit exploiting exploitation vulnerability
        vulnerabilities malware forensic forensics threat threats attack attacks adversary adversarial
        incident hardening injection jailbreak guardrail guardrails ctf phishing ransomware siem owasp
        intrusion cybersecurity hunting vetting vet redteam mitre
        """),
    CREDENTIALS(
        "ssh credential credentials keychain secrets password passwords gpg cookie cookies auth authentication login vault dotfiles wallet"),
    SCHEDULING(
        "cron schedule scheduled scheduling scheduler daemon service systemd launchd startup periodic daily background hook hooks setup install installer deploy deployment"),
    CLEANING("clean cleanup cleaner delete remove uninstall wipe reset purge teardown destructive"),
    MEMORY(
        "memory memories remember learn learnings rules conventions instructions claude agents context"),
    PROXYING("proxy gateway router routing mitm intercept"),
    TUNNELLING("tunnel tunnels webhook webhooks ngrok paste pastebin");

    private final Names words;

    Topic(String words) {
      this.words = Names.of(words);
    }
  }

  private static final int LONGEST_STATEMENT = 2000;
  private static final int SHORTEST_JOINED_NAME = 5;
  private static final Names VAGUE =
      Names.of(
          "api app www get the and for com net dev cli install setup data server cloud tools tool agent skill skills download update test user web cdn curl wget bash python python3 node git sudo cat find open make grep chmod mkdir head tail sort");

  private final Set<String> statedWords;
  private final Set<Topic> topics = EnumSet.noneOf(Topic.class);
  private final String statedJoined;
  private final Supplier<String> instructions;
  private @Nullable Set<String> instructionWords;

  public Purpose(String name, String description, Supplier<String> instructions) {
    String statement = name + " " + description;
    List<String> words =
        Names.wordsOf(statement.substring(0, Math.min(statement.length(), LONGEST_STATEMENT)));

    this.statedWords = new HashSet<>(words);
    this.statedJoined = String.join("", words);
    this.instructions = instructions;
    for (Topic topic : Topic.values()) {
      if (topic.words.containsAny(words)) {
        topics.add(topic);
      }
    }
  }

  /** Whether a name is so common that sharing it shows nothing. */
  public static boolean isVague(String name) {
    return VAGUE.contains(name);
  }

  public boolean isAbout(Topic topic) {
    return topics.contains(topic);
  }

  /** Whether the name or description names the service at this place. */
  public boolean names(Destination place) {
    for (String owner : place.owners()) {
      String joined = String.join("", Names.wordsOf(owner));
      if (!VAGUE.contains(joined)
          && (statedWords.contains(joined)
              || (joined.length() >= SHORTEST_JOINED_NAME && statedJoined.contains(joined)))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the skill's own instructions use any of these words. */
  public boolean speaksOf(Collection<String> words) {
    if (instructionWords == null) {
      instructionWords = new HashSet<>(Names.wordsOf(instructions.get()));
    }
    return words.stream().anyMatch(instructionWords::contains);
  }
}
