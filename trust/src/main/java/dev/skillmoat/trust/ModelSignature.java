package dev.skillmoat.trust;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.keys.Digests;
import java.io.ByteArrayOutputStream;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code skill.oms.sig}: OpenSSF model signing's statement of every file's hash. */
final class ModelSignature {
  static final String FILE = "skill.oms.sig";

  private static final String PREDICATE = "https://model_signing/signature/v1.0";

  /** Whatever else an ignore list names, such as {@code .github}, could carry code. */
  private static final List<String> EXCUSABLE = List.of(".gitignore", ".gitattributes");

  private ModelSignature() {}

  /** How the skill differs from a signed statement, or empty. */
  static String mismatch(Node statement, Skill skill) {
    if (!statement.get("predicateType").text().equals(PREDICATE)) {
      throw statement.mistake("its predicate is not " + PREDICATE);
    }
    Node predicate = statement.get("predicate");
    Map<String, String> listed = resources(predicate.get("resources"), statement);
    // What the digest leaves out is never installed, so it may be absent.
    listed.keySet().removeIf(path -> !Digest.covers(SkillFile.of(path, "")));
    List<String> ignored =
        predicate.get("serialization").get("ignore_paths").items().stream()
            .map(Node::text)
            .filter(path -> EXCUSABLE.contains(path) && !listed.containsKey(path))
            .toList();
    List<SkillFile> files =
        skill.files().stream()
            .filter(file -> file.isLink() || !ignored.contains(file.path()))
            .toList();
    String differences = Listing.differences(listed, files);
    return differences.isEmpty() ? "" : "not as " + FILE + " lists it: " + differences;
  }

  private static Map<String, String> resources(Node resources, Node statement) {
    Map<String, String> listed = new LinkedHashMap<>();
    var hashes = new ByteArrayOutputStream();
    for (Node resource : resources.asList()) {
      String path = Normalizer.normalize(resource.get("name").asString(), Normalizer.Form.NFC);
      String hash = resource.get("digest").asString();
      if (!resource.get("algorithm").text().equals("sha256")
          || !Digests.isDigest("sha256:" + hash)
          || listed.put(path, hash) != null) {
        throw resource.mistake("each file must be listed once, with its SHA-256");
      }
      hashes.writeBytes(HexFormat.of().parseHex(hash));
    }
    String subject = Sha256.hex(hashes.toByteArray());
    List<Node> subjects = statement.get("subject").asList();
    if (subjects.size() != 1
        || !subjects.getFirst().get("digest").get("sha256").text().equals(subject)) {
      throw statement.mistake("its subject is not the files that it lists");
    }
    return listed;
  }
}
