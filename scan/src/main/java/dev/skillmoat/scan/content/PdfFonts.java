package dev.skillmoat.scan.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Counts the codes in a PDF's font tables. PDFBox spells out each range, however long it is. */
final class PdfFonts {
  private static final long MAX_CODES = 1 << 23;
  private static final int BYTES_A_CODE = 4;
  private static final String RANGES = "beginbfrange";

  private final IdentityHashMap<COSBase, Long> counted = new IdentityHashMap<>();
  private long codes;

  /** Notes one entry of a dictionary, if it is such a table. Fonts that share one each load it. */
  void note(String key, @Nullable COSBase value) throws IOException {
    if (value instanceof COSArray widths && (key.equals("W") || key.equals("W2"))) {
      codes += counted.computeIfAbsent(widths, _ -> inWidths(widths, key.equals("W") ? 1 : 3));
    } else if (value instanceof COSStream map
        && (key.equals("ToUnicode") || key.equals("Encoding"))) {
      if (!counted.containsKey(map)) {
        try (InputStream in = map.createInputStream()) {
          counted.put(map, inMap(new String(in.readAllBytes(), ISO_8859_1)));
        }
      }
      codes += counted.getOrDefault(map, 0L);
    }
  }

  /** Whether the fonts may be loaded. If so, they are paid for. */
  boolean fit(Budget budget) {
    boolean fit = codes < MAX_CODES && codes * BYTES_A_CODE <= budget.bytes();
    budget.spend(fit ? codes * BYTES_A_CODE : 0, 0);
    return fit;
  }

  // Each entry is a first code and a list, or a first code, a last code and its measures.
  private static long inWidths(COSArray table, int measures) {
    long count = 0;
    for (int at = 0; at + 1 < table.size(); ) {
      if (table.getObject(at++) instanceof COSNumber first) {
        COSBase next = table.getObject(at++);
        at += next instanceof COSArray ? 0 : measures;
        if (next instanceof COSNumber last) {
          count += Math.max(0, (long) last.intValue() - first.intValue());
        }
      }
    }
    return Math.min(count, MAX_CODES);
  }

  // Each entry is <first> <last> and then <text> or [<text>...]. Anything else could hide one.
  private static long inMap(String map) {
    long count = 0;
    for (int at = map.indexOf(RANGES); at >= 0; at = map.indexOf(RANGES, at)) {
      at += RANGES.length();
      long first = 0;
      for (int part = 0; !map.startsWith("endbfrange", at) && at < map.length(); at++) {
        char opening = map.charAt(at);
        if (opening > ' ') {
          int end = map.indexOf(opening == '[' ? ']' : '>', at);
          if (end < 0 || !(opening == '<' || (opening == '[' && part == 2))) {
            return MAX_CODES;
          }
          long code = code(map, at + 1, end, opening == '[' ? "<>" : "");
          if (code < 0) {
            return MAX_CODES;
          }
          count += part == 1 ? Math.max(0, (long) (int) code - (int) first) : 0;
          first = code;
          part = (part + 1) % 3;
          at = end;
        }
      }
    }
    return Math.min(count, MAX_CODES);
  }

  /** The last 32 bits of these hexadecimal digits, or -1 if anything else stands among them. */
  private static long code(String map, int from, int to, String allowed) {
    long code = 0;
    int digits = 0;
    for (int at = from; at < to; at++) {
      char c = map.charAt(at);
      if (HexFormat.isHexDigit(c)) {
        code = code << 4 | HexFormat.fromHexDigit(c);
        digits++;
      } else if (c > ' ' && allowed.indexOf(c) < 0) {
        return -1;
      }
    }
    return (code << (4 * (digits % 2))) & 0xFFFF_FFFFL;
  }
}
