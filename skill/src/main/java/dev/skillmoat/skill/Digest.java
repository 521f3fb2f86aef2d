package dev.skillmoat.skill;

import dev.skillmoat.base.Sha256;
import java.util.Comparator;
import java.util.List;

/** A skill's identity: the hash of a listing that {@code sha256sum} reproduces. */
public final class Digest {
  /** The top-level files that hold a signature, and so cannot be inside what it signs. */
  public static final List<String> SIGNATURE_FILES =
      List.of("skill.manifest.json", "skill.sigstore.json", "skill.oms.sig");

  /** Orders paths by their UTF-8 bytes. */
  public static final Comparator<String> PATH_ORDER = Digest::compareCodePoints;

  private static final List<String> LITTER = List.of(".DS_Store", "Thumbs.db");

  private Digest() {}

  /** Whether the digest covers this file. */
  public static boolean covers(SkillFile file) {
    return !file.path().startsWith(".git/")
        && (file.isLink()
            || !(LITTER.contains(file.name()) || SIGNATURE_FILES.contains(file.path())));
  }

  /** A file's hash as the listing has it. A link's has a marker that no file can produce. */
  public static String listedHash(SkillFile file) {
    return file.isLink() ? "link:" + file.sha256() : file.sha256();
  }

  /** Whether this path, in any letter case, may name something outside the digest. */
  static boolean omits(String path) {
    String folded = Names.folded(path);
    for (String litter : LITTER) {
      if (litter.equalsIgnoreCase(Names.last(folded))) {
        return true;
      }
    }
    return (folded + "/").startsWith(".git/") || SIGNATURE_FILES.contains(folded);
  }

  /** The digest of files that are already in {@link #PATH_ORDER}. */
  static String of(List<SkillFile> files) {
    var listing = new StringBuilder();
    for (SkillFile file : files) {
      listing.append(listedHash(file)).append("  ").append(file.path()).append('\n');
    }
    return "sha256:" + Sha256.hex(listing.toString());
  }

  private static int compareCodePoints(String a, String b) {
    for (int i = 0, shared = Math.min(a.length(), b.length()); i < shared; i++) {
      if (a.charAt(i) != b.charAt(i)) {
        return Integer.compare(a.codePointAt(i), b.codePointAt(i));
      }
    }
    return Integer.compare(a.length(), b.length());
  }
}
