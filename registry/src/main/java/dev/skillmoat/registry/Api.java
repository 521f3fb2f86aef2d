package dev.skillmoat.registry;

import dev.skillmoat.base.Node;
import java.util.Base64;
import java.util.List;

/** The paths and limits that client and server agree on. */
public final class Api {
  public static final int SCHEMA = 1;

  /** The header, with the schema, that marks an answer as a registry's. */
  public static final String HEADER = "Skillmoat-Registry";

  public static final String ABOUT = "/api/v1/registry";
  public static final String RESOLVE = "/api/v1/resolve";
  public static final String SEARCH = "/api/v1/search";
  public static final String SKILLS = "/api/v1/skills";
  public static final String VERSIONS = "/api/v1/versions";
  public static final String ARCHIVES = "/api/v1/archives";
  public static final String CONTENTS = "/api/v1/contents";
  public static final String WITHDRAWALS = "/api/v1/withdrawals";
  public static final String CHECKPOINT = "/api/v1/log/checkpoint";
  public static final String PROOF = "/api/v1/log/proof";
  public static final String ENTRIES = "/api/v1/log/entries";

  /** Followed by a {@link Statement.Action}. */
  public static final String SIGNED = "/api/v1/signed/";

  public static final int MAX_ARCHIVE_BYTES = 64 << 20;

  private Api() {}

  /** Where a version's files and signatures are, as a tar.gz. */
  public static String archiveOf(Ref ref) {
    return ARCHIVES + "/" + ref.skill() + "/" + ref.version().replace("+", "%2B") + "/skill.tar.gz";
  }

  public static List<String> encode(List<byte[]> hashes) {
    return hashes.stream().map(Base64.getEncoder()::encodeToString).toList();
  }

  static List<byte[]> decode(Node hashes) {
    return hashes.asList().stream().map(Api::bytes).toList();
  }

  static byte[] bytes(Node base64) {
    try {
      return Base64.getDecoder().decode(base64.asString());
    } catch (IllegalArgumentException e) {
      throw base64.mistake("\"" + base64.key() + "\" must be base64");
    }
  }
}
