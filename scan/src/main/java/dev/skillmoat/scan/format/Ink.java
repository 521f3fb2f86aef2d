package dev.skillmoat.scan.format;

import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Verdict;

/** The terminal's own colours, which suit its theme, be that light or dark. */
public record Ink(boolean colour) {
  public String bold(String text) {
    return paint("1", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  public String of(Severity severity, String text) {
    return paint(
        switch (severity) {
          case CRITICAL -> "1;31";
          case HIGH -> "1;35";
          case MEDIUM -> "1;33";
          case LOW -> "1;36";
          case INFO -> "1;34";
        },
        text);
  }

  public String of(Verdict verdict, String text) {
    return paint("1;" + code(verdict), text);
  }

  /** The verdict's name, in reverse video where there is colour. */
  String badge(Verdict verdict) {
    String name = Wording.shout(verdict);
    return colour ? paint("1;7;" + code(verdict), " " + name + " ") : name;
  }

  String change(String sign, String text) {
    return paint(sign.equals("+") ? "32" : sign.equals("-") ? "31" : "36", text);
  }

  private static String code(Verdict verdict) {
    return switch (verdict) {
      case SAFE -> "32";
      case REVIEW -> "33";
      case BLOCKED -> "31";
    };
  }

  private String paint(String code, String text) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
