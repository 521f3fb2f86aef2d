package dev.skillmoat.scan.policy;

import java.text.Normalizer;
import org.safere.Pattern;

/**
 * A pattern for paths: {@code *} and {@code ?} stay within a name, {@code **} crosses folders, and
 * {@code {a,b}} is either. One that fits a folder fits all that is in it.
 */
public final class Glob {
  private static final String ANY_FOLDERS = "(?:.*/)?";

  private final String text;
  private final Pattern pattern;

  private Glob(String text, String prefix, String rest) {
    this.text = text;
    this.pattern = Pattern.compile("(?s)" + nfc(prefix + translate(rest)) + "(?:/.*)?");
  }

  /** As in {@code .gitignore}, a bare name fits at any depth, and a path from the top only. */
  public static Glob of(String text) {
    String trimmed = text.endsWith("/") ? text.substring(0, text.length() - 1) : text;
    return trimmed.startsWith("./") || trimmed.startsWith("/")
        ? new Glob(text, "", trimmed.substring(trimmed.indexOf('/') + 1))
        : new Glob(text, trimmed.contains("/") ? "" : ANY_FOLDERS, trimmed);
  }

  /** Fits paths that start with a folder, whose own name is taken letter for letter. */
  static Glob under(String folder, String text) {
    return new Glob(folder + text, Pattern.quote(folder), text);
  }

  public boolean matches(String path) {
    return pattern.matcher(nfc(path)).matches();
  }

  @Override
  public String toString() {
    return text;
  }

  private static String translate(String glob) {
    var regex = new StringBuilder();
    int choiceEnd = -1;
    for (int i = 0; i < glob.length(); i++) {
      char c = glob.charAt(i);
      if (glob.startsWith("**/", i)) {
        regex.append(ANY_FOLDERS);
        i += 2;
      } else if (glob.startsWith("**", i)) {
        regex.append(".*");
        i++;
      } else if (c == '*' || c == '?') {
        regex.append(c == '*' ? "[^/]*" : "[^/]");
      } else if (c == '{' && choiceEnd < i && glob.indexOf('}', i) > 0) {
        choiceEnd = glob.indexOf('}', i);
        regex.append("(?:");
      } else if (i == choiceEnd || (c == ',' && i < choiceEnd)) {
        regex.append(c == ',' ? '|' : ')');
      } else {
        regex.append("\\.+()[]{}|^$".indexOf(c) < 0 ? "" : "\\").append(c);
      }
    }
    return regex.toString();
  }

  private static String nfc(String path) {
    return Normalizer.normalize(path, Normalizer.Form.NFC);
  }
}
