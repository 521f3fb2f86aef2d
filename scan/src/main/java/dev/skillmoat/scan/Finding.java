package dev.skillmoat.scan;

import dev.skillmoat.base.Sha256;
import java.util.List;

/**
 * One thing that a rule found. Lines and columns count from 1.
 *
 * @param file the path inside the skill; a member of an archive is {@code a.zip!/b.py}
 * @param evidence the text at that place on one line: at most 180 characters, secrets masked
 * @param trace the way from source to sink, or through decoded layers; often empty
 * @param fingerprint a hash of all the evidence, uncut and unmasked, and not of where it stands
 */
public record Finding(
    RuleInfo rule,
    Severity severity,
    String file,
    int line,
    int column,
    String message,
    String evidence,
    List<Step> trace,
    String fingerprint) {

  /** One place on the way, with what happens there. */
  public record Step(String file, int line, int column, String message, String evidence) {}

  /** A finding whose evidence is all there is to it. */
  public Finding(
      RuleInfo rule,
      Severity severity,
      String file,
      int line,
      int column,
      String message,
      String evidence,
      List<Step> trace) {
    this(rule, severity, file, line, column, message, evidence, trace, Sha256.hex(evidence));
  }

  public Finding withSeverity(Severity changed) {
    return new Finding(rule, changed, file, line, column, message, evidence, trace, fingerprint);
  }
}
