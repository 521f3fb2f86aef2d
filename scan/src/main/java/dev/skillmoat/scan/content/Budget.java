package dev.skillmoat.scan.content;

import dev.skillmoat.skill.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** What one skill's containers may still expand to, all together. */
final class Budget {
  static final String DAMAGED = "its compressed data is damaged";
  static final String SPENT =
      "the skill's archives and documents expand to more than "
          + Limits.inWords(Limits.EXPANDED_BYTES)
          + " or "
          + Limits.FILES
          + " members";

  private long bytes = Limits.EXPANDED_BYTES;
  private int members = Limits.FILES;

  long bytes() {
    return Math.max(0, bytes);
  }

  int members() {
    return Math.max(0, members);
  }

  boolean isSpent() {
    return bytes <= 0 || members <= 0;
  }

  void spend(long expandedBytes, int newMembers) {
    bytes -= expandedBytes;
    members -= newMembers;
  }

  /** Expands a stream as far as a file is analysed. What came before any damage is kept. */
  byte[] expand(InputStream compressed, Parts parts) {
    var expanded = new ByteArrayOutputStream();
    int most = (int) Math.min(bytes(), Limits.ANALYSED_BYTES);
    byte[] chunk = new byte[1 << 13];
    try (compressed) {
      for (int count = compressed.read(chunk); count >= 0; count = compressed.read(chunk)) {
        int room = most - expanded.size();
        expanded.write(chunk, 0, Math.min(count, room));
        if (count > room) {
          parts.gap(
              most < Limits.ANALYSED_BYTES
                  ? SPENT
                  : "it expands to more than " + Limits.inWords(Limits.ANALYSED_BYTES));
          break;
        }
      }
    } catch (IOException _) {
      parts.gap(DAMAGED);
    }
    spend(expanded.size(), 0);
    return expanded.toByteArray();
  }
}
