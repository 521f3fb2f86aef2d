package dev.skillmoat.gate.guard;

import dev.skillmoat.base.Json;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.gate.guard.lookup.Loadable;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.Pin;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that the guard would refuse, as it was read for the user to look at.
 *
 * @param earlier the approval that it had before it changed
 * @param approved the bytes of that approval, if they were kept
 */
public record Waiting(
    Loadable loadable, Decision decision, Optional<Pin> earlier, Optional<Skill> approved) {

  /** Whether it is new, and the scan finds nothing: the only kind that is approved unseen. */
  public boolean isPlain() {
    return decision.standing() == Standing.UNTRUSTED
        && decision.verdict() == Verdict.SAFE
        && earlier.isEmpty()
        && Approvals.isApprovable(decision);
  }

  public Map<String, @Nullable Object> toJson() {
    return Json.object(
        "name", loadable.name(),
        "path", loadable.path(),
        "digest", decision.skill().digest(),
        "standing", decision.standing().id(),
        "verdict", decision.verdict().name().toLowerCase(Locale.ROOT),
        "reason", decision.reason(),
        "approved_digest", earlier.map(Pin::digest).orElse(null));
  }
}
