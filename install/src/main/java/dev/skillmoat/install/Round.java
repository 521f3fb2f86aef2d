package dev.skillmoat.install;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.install.Candidate.Reason;
import dev.skillmoat.install.Outcome.Status;
import dev.skillmoat.trust.store.Pin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** One command's skills: gathers them, gets the user's word on each, and writes those that pass. */
final class Round {
  private final Workspace work;
  private final Consent consent;
  private final Set<Candidate> wanted = new LinkedHashSet<>();
  private final Map<Candidate, Outcome> weighed = new LinkedHashMap<>();
  private final Map<Candidate, Proposal> proposals = new ConcurrentHashMap<>();
  private final Map<Candidate, Pin> pins = new HashMap<>();
  private final Map<String, Outcome> outcomes = new TreeMap<>();

  Round(Workspace work, Consent consent) {
    this.work = work;
    this.consent = consent;
  }

  /** Adds a skill. A failure to read it costs no other. */
  void want(String name, Supplier<Candidate> gather) {
    try {
      wanted.add(gather.get());
    } catch (SkillmoatException e) {
      report(Outcome.of(name, e));
    }
  }

  /** Of two outcomes for a name, the worse stands. */
  void report(Outcome outcome) {
    outcomes.merge(outcome.name(), outcome, (a, b) -> b.status().compareTo(a.status()) > 0 ? b : a);
  }

  /** Decides, writes, and gives an outcome for each name, in their order. */
  List<Outcome> finish(Commit commit) {
    // A name has one outcome, so neither of two skills that claim it is written.
    wanted.removeIf(one -> outcomes.containsKey(one.name) && !outcomes.get(one.name).isGood());
    scanAhead();
    List<Candidate> passed = new ArrayList<>(wanted);
    passed.removeIf(candidate -> !weigh(candidate).isGood());
    Set<Candidate> all;
    do {
      all = new LinkedHashSet<>();
      for (Candidate candidate : passed) {
        all.addAll(candidate.withNeeds());
      }
    } while (dropBreaking(passed, all));
    for (Map.Entry<Candidate, Outcome> each : weighed.entrySet()) {
      Outcome outcome = each.getValue();
      Pin pin = pins.get(each.getKey());
      if (all.contains(each.getKey()) && outcome.proposal() != null && pin != null) {
        commit.write(outcome.proposal(), pin);
        report(outcome);
      } else if (!outcome.isGood()) {
        report(outcome);
      }
    }
    if (!consent.has(Consent.Word.DRY_RUN)) {
      commit.run().forEach(this::report);
    }
    return List.copyOf(outcomes.values());
  }

  /** Questions come one at a time, but what they are about can be worked out on every core. */
  private void scanAhead() {
    List.copyOf(wanted).parallelStream()
        .forEach(candidate -> {
          try {
            var proposal = new Proposal(candidate, work);
            if (proposal.isScanned() && !proposal.isInPlace()) {
              proposal.cost();
            }
            proposals.put(candidate, proposal);
          } catch (SkillmoatException _) {
            // It fails again in its turn, and is reported then.
          }
        });
  }

  private Outcome weigh(Candidate candidate) {
    Outcome known = weighed.get(candidate);
    if (known == null) {
      try {
        known = withNeeds(proposals.computeIfAbsent(candidate, _ -> new Proposal(candidate, work)));
      } catch (SkillmoatException e) {
        known = Outcome.of(candidate.name, e);
      }
      weighed.put(candidate, known);
    }
    return known;
  }

  private Outcome withNeeds(Proposal proposal) {
    Candidate candidate = proposal.candidate;
    Outcome own = consent.weigh(proposal, wasTyped(proposal));
    if (own.isGood()) {
      pins.put(candidate, Pins.of(work, proposal));
    } else if (consent.ask() != null || own.status() != Status.STOPPED) {
      return own;
    }
    // With nobody to ask, one run names every digest that waits.
    Outcome worst = own;
    for (Candidate needed : candidate.needs) {
      Outcome its = weigh(needed);
      if (its.status().exitCode() > worst.status().exitCode()) {
        worst =
            Outcome.of(
                proposal, its.status(), "its dependency " + its.name() + " is not installed", "");
      }
    }
    return worst;
  }

  private boolean wasTyped(Proposal proposal) {
    Candidate candidate = proposal.candidate;
    return candidate.reason == Reason.TYPED
        || (candidate.reason == Reason.UPDATE
            && proposal
                .earlier
                .filter(old -> work.notes.wasTyped(old.source()))
                .flatMap(old -> work.store.pin(old.digest()))
                .isPresent());
  }

  /**
   * Stops the skills that would take away bytes that another still needs. Says if there were any.
   */
  private boolean dropBreaking(List<Candidate> passed, Set<Candidate> all) {
    Set<String> names = new HashSet<>();
    all.forEach(candidate -> names.add(candidate.name));
    return passed.removeIf(root -> {
      for (Candidate candidate : root.withNeeds()) {
        boolean replaces =
            work.lock
                .named(candidate.name)
                .filter(old -> !old.digest().equals(candidate.skill.digest()))
                .isPresent();
        for (String other : replaces ? work.lock.dependentsOf(candidate.name) : List.<String>of()) {
          if (!names.contains(other)) {
            String reason = other + " needs the installed version of " + candidate.name;
            String hint = "update or remove " + other;
            weighed.put(
                root,
                new Outcome(root.name, Status.STOPPED, root.skill.digest(), reason, hint, null));
            return true;
          }
        }
      }
      return false;
    });
  }
}
