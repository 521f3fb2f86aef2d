package dev.skillmoat.install;

import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verification;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.store.Pin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a new version differs from the installed one.
 *
 * @param concerns a changed signer, a lost signature, and each kind of capability that is gained
 */
record Change(Diff diff, List<String> concerns) {
  /** The old capabilities come from the old bytes, since a lock file could claim any. */
  static Change of(Workspace work, LockEntry old, Skill skill, Report report, Verification trust) {
    Optional<Skill> before =
        old.digest().equals(skill.digest()) ? Optional.of(skill) : work.copiesOf(old).findFirst();
    Diff diff =
        before
            .map(was -> Skill.of(skill.location(), was.files()))
            .map(was -> Diff.between(was, work.gate.scan(was), skill, report))
            .orElseGet(() -> Diff.added(skill, report));
    List<String> concerns = new ArrayList<>();
    List<Signer> signers = signersOf(work, old);
    if (!signers.isEmpty() && trust.signatures().isEmpty()) {
      concerns.add("it is no longer signed");
    } else if (!signers.isEmpty() && !continues(work, signers, trust.signatures())) {
      concerns.add(
          "its signer changes from " + signers.getFirst() + " to " + trust.signer().orElseThrow());
    }
    diff.gained()
        .byName()
        .forEach((kind, items) -> {
          if (!items.isEmpty()) {
            concerns.add("it gains " + kind + ": " + String.join(", ", items));
          }
        });
    return new Change(diff, concerns);
  }

  /** The pin is this machine's own record, so it outranks the lock file. */
  private static List<Signer> signersOf(Workspace work, LockEntry old) {
    List<Signed> pinned = work.store.pin(old.digest()).map(Pin::signatures).orElse(List.of());
    return pinned.isEmpty() && !old.signer().isEmpty()
        ? List.of(Signer.parse(old.signer()))
        : pinned.stream().map(Signed::signer).toList();
  }

  /** A workflow's identity has its tag in it, so all that one trusted pattern covers are one. */
  private static boolean continues(Workspace work, List<Signer> earlier, List<Signed> signatures) {
    for (Signer was : earlier) {
      for (Signed now : signatures) {
        if (was.toString().equals(now.signer().toString())
            || work.store.publishers().stream()
                .anyMatch(p -> p.signer().covers(was) && p.signer().covers(now.signer()))) {
          return true;
        }
      }
    }
    return false;
  }
}
