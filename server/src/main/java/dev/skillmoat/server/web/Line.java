package dev.skillmoat.server.web;

import dev.skillmoat.base.Text;
import dev.skillmoat.scan.hidden.Keys;
import dev.skillmoat.scan.hidden.Masks;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.SkillFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One row of a listing of source.
 *
 * @param number from 1; 0 for a row that is a remark
 * @param style a severity, {@code added}, {@code removed}, {@code remark}, or empty
 */
public record Line(int number, String text, String style) {
  private static final int MAX_LENGTH = 4000;
  private static final int SNIFFED_BYTES = 4096;
  private static final String KEY_MARK = "PRIVATE KEY-----";

  static Line remark(String text) {
    return new Line(0, text, "remark");
  }

  static boolean isText(SkillFile file) {
    byte[] bytes = file.bytes();
    return bytes.length <= Limits.ANALYSED_BYTES
        && (Text.isUtf16(bytes)
            || IntStream.range(0, Math.min(bytes.length, SNIFFED_BYTES))
                .noneMatch(i -> bytes[i] == 0));
  }

  /** A file's lines, without the bodies of private keys. */
  static List<String> linesOf(SkillFile file) {
    List<String> lines = new ArrayList<>(isText(file) ? file.text().lines().toList() : List.of());
    boolean inKey = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      if (inKey
          && !line.contains(" ")
          && Keys.looksRandom(line.replace("/", "").replace("=", ""))) {
        lines.set(i, "****");
      }
      inKey = line.contains(KEY_MARK) ? !line.contains("-----END") : inKey;
    }
    return lines;
  }

  /** With secrets masked. Where the line is cut, it says so. */
  static Line of(int number, String text, String style) {
    String start = text.substring(0, Math.min(text.length(), MAX_LENGTH));
    int mark = start.indexOf(KEY_MARK);
    int left = text.length() - (mark < 0 ? start.length() : mark + KEY_MARK.length());
    return new Line(
        number,
        Masks.apply(start) + (left > 0 ? " … (" + Words.count(left, "more character") + ")" : ""),
        style);
  }
}
