package dev.skillmoat.install;

import dev.skillmoat.install.source.Source;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.skill.Skill;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A skill that has been read, and is not yet decided on. */
final class Candidate {
  /** Why it is to be written, which says on whose word. */
  enum Reason {
    TYPED,
    UPDATE,
    LOCKED,
    DEPENDENCY
  }

  final String name;
  final Skill skill;
  final Source source;
  final String revision;
  final Set<Agent> agents = EnumSet.noneOf(Agent.class);
  final List<Candidate> needs = new ArrayList<>();
  final List<String> concerns = new ArrayList<>();
  Reason reason;

  Candidate(String name, Skill skill, Source source, String revision, Reason reason) {
    this.name = name;
    this.skill = skill;
    this.source = source;
    this.revision = revision;
    this.reason = reason;
  }

  /** Itself, then all that it needs, each once. */
  Set<Candidate> withNeeds() {
    Set<Candidate> all = new LinkedHashSet<>();
    addTo(all);
    return all;
  }

  private void addTo(Set<Candidate> all) {
    if (all.add(this)) {
      needs.forEach(needed -> needed.addTo(all));
    }
  }
}
