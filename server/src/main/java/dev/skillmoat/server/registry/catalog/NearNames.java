package dev.skillmoat.server.registry.catalog;

import java.util.HashSet;
import java.util.Set;

/** The ways in which one name passes for another. Names are ASCII, so the look-alikes are few. */
final class NearNames {
  private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz0123456789-";
  private static final String[] LOOK_ALIKES = {
    "0", "o", "1", "l", "i", "l", "5", "s", "m", "rn", "w", "vv", "d", "cl", "-", ""
  };

  private NearNames() {}

  /** The same text for names that read alike. */
  static String look(String name) {
    String look = name;
    for (int i = 0; i < LOOK_ALIKES.length; i += 2) {
      look = look.replace(LOOK_ALIKES[i], LOOK_ALIKES[i + 1]);
    }
    return look;
  }

  /** The name with one character added, dropped or changed, or with two neighbours swapped. */
  static Set<String> slips(String name) {
    Set<String> slips = HashSet.newHashSet(2 * ALPHABET.length() * (name.length() + 1));
    for (int i = 0; i <= name.length(); i++) {
      String before = name.substring(0, i);
      String from = name.substring(i);
      String after = from.isEmpty() ? "" : from.substring(1);
      slips.add(before + after);
      if (!after.isEmpty()) {
        slips.add(before + after.charAt(0) + from.charAt(0) + after.substring(1));
      }
      for (int letter = 0; letter < ALPHABET.length(); letter++) {
        slips.add(before + ALPHABET.charAt(letter) + from);
        slips.add(before + ALPHABET.charAt(letter) + after);
      }
    }
    return slips;
  }
}
