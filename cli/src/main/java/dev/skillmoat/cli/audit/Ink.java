package dev.skillmoat.cli.audit;

import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Verdict;

/** The terminal's own colours. */
record Ink(boolean colour) {
  String bold(String text) {
    return paint("1", text);
  }

  String faint(String text) {
    return paint("2", text);
  }

  String of(Severity severity, String text) {
    return paint(severity.isAtLeast(Severity.HIGH) ? "1;31" : "1", text);
  }

  String of(Verdict verdict, String text) {
    return paint(
        verdict == Verdict.SAFE ? "1;32" : verdict == Verdict.REVIEW ? "1;33" : "1;31", text);
  }

  private String paint(String code, String text) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
