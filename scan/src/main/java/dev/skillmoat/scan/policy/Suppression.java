package dev.skillmoat.scan.policy;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One entry under {@code suppress}. A finding must fit each part that is given.
 *
 * @param where the config file and line
 * @param skill fits the skill's absolute path
 * @param expired the last day on which it held, if that has passed
 */
record Suppression(
    String where,
    @Nullable Glob skill,
    @Nullable String digest,
    @Nullable Glob path,
    @Nullable String rule,
    String reason,
    @Nullable String expired) {

  boolean covers(Report report, Path workingFolder) {
    return (digest == null || digest.equals(report.digest()))
        && (skill == null
            || skill.matches(Places.absolute(workingFolder, report.path()).toString()));
  }

  boolean covers(Finding finding) {
    return expired == null
        && (rule == null || rule.equals(finding.rule().id()))
        && (path == null || path.matches(finding.file()));
  }
}
