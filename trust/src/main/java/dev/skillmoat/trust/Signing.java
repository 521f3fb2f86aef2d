package dev.skillmoat.trust;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.Credential;
import dev.skillmoat.trust.bundle.KeylessLogin;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.SigningKey;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Signs a skill. Its digest stays the same, since signature files are outside it. */
public final class Signing {
  /** A skill with its new signature files, what they say, and who signed them. */
  public record Result(Skill skill, Manifest manifest, Signed signed) {
    /** Puts the manifest and the bundle into the skill's folder. */
    public void writeTo(Path folder) {
      for (String name : List.of(Manifest.FILE, Signatures.BUNDLE_FILE)) {
        AtomicFile.write(folder.resolve(name), skill.file(name).orElseThrow().bytes());
      }
    }
  }

  private Signing() {}

  /**
   * Makes a manifest and a bundle, and checks them as a recipient would.
   *
   * @param version null for that of {@code metadata.version}
   */
  public static Result sign(Skill skill, @Nullable String version, Credential credential) {
    requireFit(skill, "sign");
    for (SkillFile file : skill.files()) {
      if (credential instanceof SigningKey key && key.isIn(file.text())) {
        throw new SkillmoatException(
            "cannot sign " + skill.location() + ": " + file.path() + " is the private key",
            "move it out of the skill, or it would be published with it");
      }
    }
    Anchors anchors = anchorsOf(credential);
    Signatures model = Signatures.ofModel(skill, anchors);
    if (model.isBroken()) {
      throw new SkillmoatException(
          "cannot sign " + skill.location() + ": " + model.fault(),
          "if the change is yours, delete " + ModelSignature.FILE);
    }
    Manifest manifest = Manifest.of(skill, version);
    byte[] message = manifest.bytes();
    List<SkillFile> files = new ArrayList<>(skill.files());
    Signatures.signatureFile(skill, ModelSignature.FILE).ifPresent(files::add);
    files.add(SkillFile.of(Manifest.FILE, message));
    files.add(SkillFile.of(Signatures.BUNDLE_FILE, credential.sign(message)));
    Skill signed = Skill.of(skill.location(), files);
    return new Result(signed, manifest, Signatures.require(signed, anchors));
  }

  /** What checks a credential's signatures. */
  public static Anchors anchorsOf(Credential credential) {
    return Anchors.of(
        credential instanceof KeylessLogin login ? login.root() : SigstoreRoot.shipped());
  }

  /** Refuses what may be neither signed nor pinned. */
  static void requireFit(Skill skill, String verb) {
    String refusal = "cannot " + verb + " " + skill.location() + ": ";
    for (SkillFile file : skill.requireSound().files()) {
      if (("/" + file.path() + "/").contains("/__pycache__/")) {
        throw new SkillmoatException(
            refusal + file.path() + " is compiled code that nobody has read",
            "delete every __pycache__ folder");
      }
      // Writing a signature there would follow the link.
      if (Digest.SIGNATURE_FILES.contains(file.path().split("/", 2)[0])) {
        throw new SkillmoatException(refusal + file.path() + " takes a signature file's name");
      }
    }
  }
}
