package dev.skillmoat.trust;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.BadSignature;
import dev.skillmoat.trust.bundle.Bundles;
import dev.skillmoat.trust.bundle.Signed;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a skill's signature files prove, whoever is trusted.
 *
 * @param valid those that hold, Skillmoat's own kind first. With a fault they signed other files.
 * @param fault why the skill must be rejected, or empty
 * @param hint what to do about the fault, or empty
 * @param unknownKey whether a signature could not be checked for want of its key
 */
public record Signatures(List<Signed> valid, String fault, String hint, boolean unknownKey) {
  public static final String BUNDLE_FILE = "skill.sigstore.json";

  static final Signatures NONE = new Signatures(List.of(), "", "", false);

  /** Checks every signature that the skill has, and its files against each. */
  public static Signatures check(Skill skill, Anchors anchors) {
    return ofManifest(skill, anchors).and(ofModel(skill, anchors));
  }

  /**
   * Who signed the skill's manifest, for a registry.
   *
   * @throws BadSignature if it is unsigned, or any signature is broken, or any file differs
   */
  public static Signed require(Skill skill, Anchors anchors) {
    Signatures own = ofManifest(skill, anchors);
    Signatures all = own.and(ofModel(skill, anchors));
    if (all.isBroken()) {
      throw new BadSignature(all.fault, all.hint);
    }
    if (own.valid.isEmpty()) {
      throw new BadSignature(
          own.unknownKey ? "it is signed with a key that is not known here" : "it is not signed",
          "sign it with 'skillmoat sign'");
    }
    return own.valid.getFirst();
  }

  public boolean isBroken() {
    return !fault.isEmpty();
  }

  private static Signatures ofManifest(Skill skill, Anchors anchors) {
    Optional<SkillFile> bundle = signatureFile(skill, BUNDLE_FILE);
    Optional<SkillFile> manifest = signatureFile(skill, Manifest.FILE);
    if (manifest.isEmpty()) {
      return bundle.isEmpty()
          ? NONE
          : faulty(BUNDLE_FILE + " is there without " + Manifest.FILE, "");
    }
    byte[] bytes = manifest.get().bytes();
    Signatures files = comparing(() -> Manifest.parse(bytes).mismatch(skill));
    if (bundle.isEmpty()) {
      return files;
    }
    Signatures signature = ofBundle(bytes, bundle.get().bytes(), anchors);
    if (signature.isBroken()
        && !ofBundle(Listing.withUnixLineEndings(bytes), bundle.get().bytes(), anchors)
            .isBroken()) {
      String others = files.isBroken() ? files.fault + "; " : "";
      return faulty(others + "only line endings differ in " + Manifest.FILE, "");
    }
    if (signature.isBroken() && isReformatted(bytes, bundle.get().bytes(), anchors)) {
      return faulty(
          Manifest.FILE + " was reformatted after it was signed",
          "restore it or sign again, and have formatters and editors leave it alone");
    }
    return signature.and(files);
  }

  private static boolean isReformatted(byte[] manifest, byte[] bundle, Anchors anchors) {
    try {
      return !ofBundle(Manifest.parse(manifest).bytes(), bundle, anchors).isBroken();
    } catch (SkillmoatException malformed) {
      return false;
    }
  }

  private static Signatures ofBundle(byte[] manifest, byte[] bundle, Anchors anchors) {
    try {
      return by(Bundles.verify(manifest, bundle, anchors));
    } catch (BadSignature e) {
      return refused(BUNDLE_FILE, e);
    }
  }

  static Signatures ofModel(Skill skill, Anchors anchors) {
    Optional<SkillFile> bundle = signatureFile(skill, ModelSignature.FILE);
    if (bundle.isEmpty()) {
      return NONE;
    }
    try {
      var attestation = Bundles.verifyAttestation(bundle.get().bytes(), anchors);
      return by(attestation.signed())
          .and(comparing(() -> ModelSignature.mismatch(attestation.statement(), skill)));
    } catch (BadSignature e) {
      return refused(ModelSignature.FILE, e);
    }
  }

  /** A link of that name is inside the digest, and no signature. */
  static Optional<SkillFile> signatureFile(Skill skill, String name) {
    Optional<SkillFile> file = skill.file(name);
    return file.isPresent() && file.get().isLink() ? Optional.empty() : file;
  }

  private static Signatures comparing(Supplier<String> mismatch) {
    try {
      return faulty(mismatch.get(), "");
    } catch (SkillmoatException malformed) {
      return faulty(malformed.getMessage(), malformed.hint());
    }
  }

  private static Signatures by(Signed signed) {
    return new Signatures(List.of(signed), "", "", false);
  }

  private static Signatures refused(String file, BadSignature why) {
    return why instanceof BadSignature.UnknownKey
        ? new Signatures(List.of(), "", "", true)
        : faulty(file + ": " + why.getMessage(), why.hint());
  }

  private static Signatures faulty(String fault, String hint) {
    return new Signatures(List.of(), fault, hint, false);
  }

  private Signatures and(Signatures other) {
    Signatures first = isBroken() ? this : other;
    List<Signed> both = Stream.concat(valid.stream(), other.valid.stream()).toList();
    return new Signatures(both, first.fault, first.hint, unknownKey || other.unknownKey);
  }
}
