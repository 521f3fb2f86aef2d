package dev.skillmoat.server.registry;

import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.Auditor;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.cost.Prices;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.skill.Skill;
import java.nio.file.Path;

/** Scans and audits under the operator's policy. */
public final class Inspector {
  private final Policy policy;
  private final Auditor auditor;

  Inspector(Settings settings, Prices prices) {
    UserDirs dirs = UserDirs.from(settings.environment());
    policy =
        settings
            .path(Setting.POLICY)
            .map(file -> Policy.read(file, Path.of(""), dirs))
            .orElse(Policy.DEFAULT);
    auditor = new Auditor(new Scanner(policy), prices);
  }

  /** The skill's location is {@code namespace/name}, which the policy's suppressions go by. */
  public Audit audit(Skill skill) {
    return auditor.audit(Subject.whole(skill));
  }

  /** Names the rules and the policy. It changes when one of the policy's suppressions expires. */
  public String name() {
    return "rules "
        + Scanner.ruleset()
        + (hasPolicy() ? " and policy " + policy.fingerprint().substring(0, 12) : "");
  }

  boolean hasPolicy() {
    return !policy.equals(Policy.DEFAULT);
  }
}
