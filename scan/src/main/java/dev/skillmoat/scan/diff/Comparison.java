package dev.skillmoat.scan.diff;

import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.policy.KnownFindings;
import dev.skillmoat.scan.policy.Sifting;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Skill;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Two versions of a skill with their reports, and the rules for what counts as new. */
record Comparison(Skill before, Report was, Skill after, Report now) {

  Diff diff() {
    KnownFindings old = known(was);
    // A finding that the policy set aside keeps its twin, so that a second copy is still new.
    now.suppressed().forEach(suppressed -> old.claim(suppressed.finding()));
    Report news =
        Sifting.withUnanalysed(
            Sifting.setAside(now, finding -> old.claim(finding) ? Diff.NOT_NEW : null),
            now.unanalysed().stream().map(this::weighed).toList());
    Capabilities gained = without(now.capabilities(), was.capabilities());

    List<String> concerns = new ArrayList<>();
    gained.hosts().forEach(host -> concerns.add("reaches a new host: " + host));
    gained.hooks().forEach(hook -> concerns.add("has a new hook: " + hook));
    Verdict verdict = news.verdict().atLeast(concerns.isEmpty() ? Verdict.SAFE : Verdict.REVIEW);
    // Small additions, each harmless alone, must not carry a skill over a threshold unnoticed.
    if (now.verdict().compareTo(was.verdict().atLeast(verdict)) > 0) {
      concerns.add("as a whole it goes from " + was.verdict() + " to " + now.verdict());
      verdict = now.verdict();
    }

    KnownFindings current = known(now);
    List<Finding> resolved = was.findings().stream().filter(f -> !current.claim(f)).toList();
    FileChanges files = FileChanges.between(before.files(), after.files());
    return new Diff(
        files.isEmpty() && news.findings().isEmpty() && verdict == Verdict.SAFE
            ? Diff.Status.UNCHANGED
            : Diff.Status.CHANGED,
        was.digest(),
        news,
        files,
        gained,
        without(was.capabilities(), now.capabilities()),
        resolved,
        List.copyOf(concerns),
        verdict);
  }

  /** A gap is old only in a file that was read whole both times, and is the same. */
  private Unanalysed weighed(Unanalysed gap) {
    int member = gap.file().indexOf("!/");
    String path =
        member < 0 || after.file(gap.file()).isPresent()
            ? gap.file()
            : gap.file().substring(0, member);
    Optional<String> hash = after.file(path).map(Digest::listedHash);
    boolean old =
        after.problems().isEmpty()
            && hash.isPresent()
            && hash.equals(before.file(path).map(Digest::listedHash));
    return old ? new Unanalysed(gap.file(), gap.reason(), false) : gap;
  }

  private static KnownFindings known(Report report) {
    var known = new KnownFindings();
    report.findings().forEach(known::add);
    report.suppressed().forEach(suppressed -> known.add(suppressed.finding()));
    return known;
  }

  private static Capabilities without(Capabilities all, Capabilities some) {
    return new Capabilities(
        without(all.hosts(), some.hosts()),
        without(all.env(), some.env()),
        without(all.paths(), some.paths()),
        without(all.commands(), some.commands()),
        without(all.packages(), some.packages()),
        without(all.hooks(), some.hooks()),
        without(all.tools(), some.tools()));
  }

  private static List<String> without(List<String> all, List<String> some) {
    Set<String> drop = new HashSet<>(some);
    return all.stream().filter(item -> !drop.contains(item)).toList();
  }
}
