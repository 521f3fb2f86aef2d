package dev.skillmoat.audit.model;

import dev.skillmoat.scan.hidden.Masks;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A line of a skill as the model sees it, or one piece of a long line.
 *
 * @param text with secrets masked
 * @param whole the line that it is from, unmasked, which is never sent
 */
record Line(String file, int number, String text, String whole) {
  private static final int LONGEST = 4000;
  private static final Pattern AFTER_KEY_MARKER = Pattern.compile("(?<=PRIVATE KEY-----)");
  private static final Pattern KEY_START = Pattern.compile("BEGIN [A-Z ]{0,20}PRIVATE KEY");
  private static final Pattern KEY_FILLER = Pattern.compile("^\\s*+$|Proc-Type:|DEK-Info:");
  private static final Pattern KEY_BODY =
      Pattern.compile("[A-Za-z0-9+/]{20,}+=*|[A-Za-z0-9+/]++=+|^\\s*+[A-Za-z0-9+/]++\\s*$");

  /** The lines of a text that are not blank. */
  static List<Line> allOf(String file, String text) {
    List<Line> lines = new ArrayList<>();
    int number = 0;
    boolean inKey = false;
    for (String line : text.lines().toList()) {
      number++;
      // Masking drops all that follows a private key's marker, and the model must see the rest.
      for (String stretch : AFTER_KEY_MARKER.split(line, -1)) {
        String rest = inKey ? KEY_BODY.matcher(stretch).replaceAll("****") : stretch;
        // A marker that is only mentioned has no end, so any plain line ends the key too.
        boolean plain = rest.equals(line) && !KEY_FILLER.matcher(line).find();
        inKey =
            KEY_START.matcher(stretch).find() || (inKey && !plain && !stretch.contains("-----END"));
        for (int at = 0, end; at < rest.length(); at = end) {
          end = pieceEnd(rest, at);
          String piece = rest.substring(at, end);
          if (!piece.isBlank()) {
            lines.add(new Line(file, number, Masks.apply(piece), line));
          }
        }
      }
    }
    return lines;
  }

  /** The file's name as the model sees it. */
  String shownFile() {
    return Masks.apply(file);
  }

  // A cut is made where it is least likely to part a secret from the name that gives it away.
  private static int pieceEnd(String text, int start) {
    if (text.length() - start <= LONGEST) {
      return text.length();
    }
    String window = text.substring(start, start + LONGEST);
    for (char separator : ",;&. ".toCharArray()) {
      int last = window.lastIndexOf(separator);
      if (last >= LONGEST / 2) {
        return start + last + 1;
      }
    }
    return start + LONGEST - (Character.isHighSurrogate(window.charAt(LONGEST - 1)) ? 1 : 0);
  }
}
