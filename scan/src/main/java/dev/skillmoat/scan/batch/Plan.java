package dev.skillmoat.scan.batch;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.policy.Places;
import dev.skillmoat.skill.Discovery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The work of one run, gathered target by target. A skill in two targets is scanned once. */
public final class Plan {
  private final Path workingFolder;
  private final List<Job> jobs = new ArrayList<>();
  private final Set<Path> earlier = new HashSet<>();
  private final Set<String> excluded = new LinkedHashSet<>();
  private final List<SkillmoatException> failures = new ArrayList<>();
  private long filesInNoSkill;

  /** A plan for targets whose paths start at this folder. */
  public Plan(Path workingFolder) {
    this.workingFolder = workingFolder;
  }

  public Plan scan(Discovery found) {
    return add(Job.scanning(found), found);
  }

  /** Compares the skills that lie at the same path in both. Their names play no part. */
  public Plan compare(Discovery before, Discovery after) {
    return add(Job.comparing(before, after), after);
  }

  /** Adds one target's work, or notes why that failed. The other targets are still scanned. */
  public void attempt(Runnable adding) {
    try {
      adding.run();
    } catch (SkillmoatException e) {
      failures.add(e);
    }
  }

  private Plan add(List<Job> more, Discovery found) {
    List<Path> places = new ArrayList<>();
    for (Job job : more) {
      Path place = Places.absolute(workingFolder, job.path());
      if (!earlier.contains(place)) {
        jobs.add(job);
        places.add(place);
      }
    }
    earlier.addAll(places);
    excluded.addAll(found.excluded());
    filesInNoSkill += found.looseFiles();
    return this;
  }

  List<Job> jobs() {
    return List.copyOf(jobs);
  }

  List<String> excluded() {
    return List.copyOf(excluded);
  }

  long filesInNoSkill() {
    return filesInNoSkill;
  }

  List<SkillmoatException> failures() {
    return List.copyOf(failures);
  }
}
