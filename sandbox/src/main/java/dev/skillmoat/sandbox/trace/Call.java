package dev.skillmoat.sandbox.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * One line of strace's log.
 *
 * @param strings its quoted arguments, one character a byte
 * @param folders for each string, the path of the descriptor just before it, or the empty string
 */
record Call(String pid, String name, String line, List<String> strings, List<String> folders) {
  private static final String RESUMED = "<... ";

  static Call parse(String line) {
    int space = Math.max(0, line.indexOf(' '));
    String rest = line.substring(space).stripLeading();
    boolean resumed = rest.startsWith(RESUMED);
    int start = resumed ? RESUMED.length() : 0;
    String name = rest.substring(start, Math.max(start, rest.indexOf(resumed ? ' ' : '(', start)));
    List<String> strings = new ArrayList<>();
    List<String> folders = new ArrayList<>();
    String folder = "";
    for (int at = 0; at < rest.length(); at++) {
      char opening = rest.charAt(at);
      if (opening == '"' || opening == '<') {
        var bytes = new StringBuilder();
        for (; rest.startsWith("\\x", at + 1) && at + 4 < rest.length(); at += 4) {
          bytes.append((char) HexFormat.fromHexDigits(rest, at + 3, at + 5));
        }
        at++;
        if (opening == '"') {
          strings.add(bytes.toString());
          folders.add(folder);
        }
        folder = opening == '<' ? bytes.toString() : "";
      }
    }
    return new Call(line.substring(0, space), name, rest, strings, folders);
  }

  /** The second half of a call that another process's line interrupted. */
  boolean isResumed() {
    return line.startsWith(RESUMED);
  }

  boolean isUnfinished() {
    return line.endsWith("...>");
  }

  boolean succeeded() {
    return line.endsWith(" = 0");
  }

  static String text(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }
}
