package dev.skillmoat.trust;

import dev.skillmoat.base.Json;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.Signer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A skill's trust level, and why. Its texts quote the skill and its signer: escape them, and give
 * an agent only the cause.
 *
 * @param signatures the skill's own valid signatures, a trusted one first
 * @param reason one line for people
 * @param remedy what the user could do about it, or empty
 */
public record Verification(
    String digest, Cause cause, List<Signed> signatures, String reason, String remedy) {

  public Level level() {
    return cause.level();
  }

  /** Who signed it, trusted or not. Nobody signed a skill whose files differ. */
  public Optional<Signer> signer() {
    return signatures.isEmpty() ? Optional.empty() : Optional.of(signatures.getFirst().signer());
  }

  /** The object that {@code verify --json} prints for a skill. */
  public Map<String, @Nullable Object> toJson(String path) {
    return Json.object(
        "path",
        path,
        "digest",
        digest,
        "trust",
        level().id(),
        "publisher",
        signer().map(Signer::id).orElse(null),
        "reason",
        reason,
        "cause",
        cause.name().toLowerCase(Locale.ROOT),
        "signatures",
        signatures.stream().map(Signed::toJson).toList(),
        "remedy",
        remedy.isEmpty() ? null : remedy);
  }
}
