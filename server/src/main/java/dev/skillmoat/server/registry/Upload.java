package dev.skillmoat.server.registry;

import dev.skillmoat.audit.Audit;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.Text;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.scan.Report;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.registry.store.Parcel;
import dev.skillmoat.server.registry.store.Rating;
import dev.skillmoat.skill.Archive;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.Manifest;
import dev.skillmoat.trust.Signatures;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.BadSignature;
import dev.skillmoat.trust.bundle.Signer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An archive that holds what its request says, signed by the one who sent it, and scanned.
 *
 * @param unfit why clients of the well-known index could not take it, if they could not
 */
record Upload(
    Report report, Rating rating, Parcel parcel, String description, Optional<String> unfit) {
  private static final int MAX_DESCRIPTION = 1024;

  static Upload check(
      Statement.Verified request, byte[] archive, Anchors anchors, Inspector inspector) {
    Ref ref = request.statement().ref();
    if (!Sha256.hex(archive).equals(request.statement().archive())) {
      throw new HttpFailure(422, "the archive is not the one that the request was signed for");
    }
    if (Archive.Format.of(archive).isEmpty()) {
      throw new HttpFailure(
          422, "the request has no zip, tar or tar.gz archive after its first line");
    }
    Skill skill =
        shipped(Skill.ofBytes(ref.skill(), archive, Limits.EXPANDED_BYTES).requireSound(), ref);
    if (!skill.digest().equals(ref.digest())) {
      throw new HttpFailure(
          422, "the files have the digest " + skill.digest() + ", which is not the request's");
    }
    requireSignature(skill, request, anchors);
    String scannedWith = inspector.name();
    Audit audit = inspector.audit(skill);
    String description = oneLine(skill.frontmatter().description());
    Optional<String> unfit =
        description.isEmpty() ? Optional.of("it has no description") : skill.unfitForIndex();
    return new Upload(
        audit.report(),
        Rating.of(audit, ref.name(), scannedWith),
        new Parcel(skill),
        description,
        unfit);
  }

  /** Just what will be served: files under the digest, and signatures. */
  private static Skill shipped(Skill skill, Ref ref) {
    if (skill.entry().isEmpty()) {
      throw new HttpFailure(422, "the archive has no SKILL.md");
    }
    List<SkillFile> files = new ArrayList<>(skill.files());
    skill.uncovered().stream()
        .filter(file -> Digest.SIGNATURE_FILES.contains(file.path()))
        .forEach(files::add);
    return Skill.of(ref.skill(), files);
  }

  private static void requireSignature(Skill skill, Statement.Verified request, Anchors anchors) {
    Signer signer;
    try {
      signer = Signatures.require(skill, anchors).signer();
    } catch (BadSignature e) {
      throw new HttpFailure(422, "the skill is refused: " + e.getMessage(), e.hint());
    }
    if (!signer.equals(request.signer())) {
      throw new HttpFailure(
          403, "the skill is signed by " + signer + ", and the request by " + request.signer());
    }
    Ref ref = request.statement().ref();
    Manifest manifest = Manifest.parse(skill.file(Manifest.FILE).orElseThrow().bytes());
    if (!manifest.name().equals(ref.name()) || !manifest.version().equals(ref.version())) {
      throw new HttpFailure(
          422, "the skill's signed manifest gives another name or version than the request");
    }
  }

  private static String oneLine(String text) {
    String start = text.substring(0, Math.min(text.length(), 4 * MAX_DESCRIPTION));
    String line = Text.printable(start.replaceAll("(?U)\\s+", " "));
    if (line.length() <= MAX_DESCRIPTION) {
      return line;
    }
    int end = MAX_DESCRIPTION - 1;
    return line.substring(0, Character.isLowSurrogate(line.charAt(end)) ? end - 1 : end) + "…";
  }
}
