package dev.skillmoat.skill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Sha256;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A skill's identity: the hash of a listing that {@code sha256sum} reproduces. */
public final class Digest {
  /** The top-level files that hold a signature, and so cannot be inside what it signs. */
  public static final List<String> SIGNATURE_FILES =
      List.of("skill.manifest.json", "skill.sigstore.json", "skill.oms.sig");

  /** Orders paths by their UTF-8 bytes. */
  public static final Comparator<String> PATH_ORDER =
      (a, b) -> Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8));

  private Digest() {}

  /** Whether the digest covers this file. */
  public static boolean covers(SkillFile file) {
    if (file.path().startsWith(".git/")) {
      return false;
    }
    return file.isLink()
        || !(file.name().equals(".DS_Store")
            || file.name().equals("Thumbs.db")
            || SIGNATURE_FILES.contains(file.path()));
  }

  /** A file's hash as the listing has it. A link's has a marker that no file can produce. */
  public static String listedHash(SkillFile file) {
    return file.isLink() ? "link:" + file.sha256() : file.sha256();
  }

  /** The digest of files that are already in {@link #PATH_ORDER}. */
  static String of(List<SkillFile> files) {
    var listing = new StringBuilder();
    for (SkillFile file : files) {
      listing.append(listedHash(file)).append("  ").append(file.path()).append('\n');
    }
    return "sha256:" + Sha256.hex(listing.toString());
  }
}
