package dev.skillmoat.gate;

import dev.skillmoat.sandbox.Tier;
import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verification;
import java.util.Optional;

/**
 * The decision on one skill.
 *
 * @param skill the bytes that were judged: use these, and do not read the folder again
 * @param scanFailed whether the verdict is BLOCKED only because the scanner crashed on a file
 */
public record Decision(
    Skill skill,
    Standing standing,
    Verification verification,
    Verdict verdict,
    boolean scanFailed,
    Capabilities capabilities) {

  public boolean loads() {
    return standing.loads();
  }

  public Optional<Tier> tier() {
    return standing.tier();
  }

  /** One line for the user. It may quote the skill: escape it, and keep it from a model. */
  public String reason() {
    if (standing == Standing.BLOCKED) {
      return scanFailed
          ? "blocked, since the scanner failed on one of its files"
          : "blocked by the scan";
    }
    return standing == Standing.OWN_WORK ? "your own work" : verification.reason();
  }

  /** What the user could do about a refusal, or the empty string. Not for a model either. */
  public String remedy() {
    if (standing == Standing.BLOCKED) {
      return "'skillmoat scan' shows why; 'skillmoat pin --accept-blocked' approves it all the same";
    }
    return loads() ? "" : verification.remedy();
  }
}
