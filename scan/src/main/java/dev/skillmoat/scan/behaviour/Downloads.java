package dev.skillmoat.scan.behaviour;

import dev.skillmoat.scan.text.Names;
import java.util.Locale;

/** What a name says about the thing behind it. */
public final class Downloads {
  /** The endings of hosts that are written without a scheme. File extensions are left out. */
  public static final Names TOP_LEVEL_DOMAINS =
      Names.of(
          "com net org io dev app ai co xyz site top info biz ru cn tk cc me online cloud link click example invalid test");

  private static final Names PROGRAMS =
      Names.of(
          ".exe .msi .dmg .pkg .app .bin .appimage .scr .bat .cmd .ps1 .vbs .jar .sh .command .deb");

  private Downloads() {}

  public static boolean isProgram(String name) {
    return PROGRAMS.ends(name.toLowerCase(Locale.ROOT));
  }

  /** Whether a word with no scheme is a host, perhaps with a path. */
  public static boolean looksLikeHost(String word) {
    Destination place = Destination.of(word);
    String host = place.host();
    return place.kind() != Destination.Kind.UNKNOWN
        && (place.kind() != Destination.Kind.OTHER
            || !place.path().isEmpty()
            || TOP_LEVEL_DOMAINS.contains(host.substring(host.lastIndexOf('.') + 1)));
  }
}
