package dev.skillmoat.trust;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.skill.Skill;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code skill.manifest.json}: what a publisher signs.
 *
 * @param version empty if there is none
 * @param author the skill's own claim, which nothing checks; empty if there is none
 * @param files each path with its hash, as the digest lists them
 */
public record Manifest(
    String name,
    String version,
    String author,
    String digest,
    Map<String, String> files,
    List<Dependency> dependencies) {

  public static final String FILE = "skill.manifest.json";

  private static final int SCHEMA = 1;
  private static final int MAX_VERSION = 64;
  private static final int MAX_NAME = 255;

  /** Describes a skill. With no {@code version}, it has that of {@code metadata.version}. */
  public static Manifest of(Skill skill, @Nullable String version) {
    Node metadata = skill.frontmatter().fields().get("metadata");
    String chosen = (version == null ? metadata.get("version").text() : version).strip();
    if (chosen.length() > MAX_VERSION || !Text.printable(chosen).equals(chosen)) {
      throw new SkillmoatException(
          "a version is one line of at most " + MAX_VERSION + " characters",
          "mend metadata.version, or give --version");
    }
    List<Dependency> dependencies = Dependency.of(skill);
    for (Dependency dependency : dependencies) {
      if (!dependency.isWellFormed()) {
        throw new SkillmoatException(
            "metadata.dependencies: " + dependency + " is not a name and a digest",
            "write NAME@ and what 'skillmoat digest' prints");
      }
    }
    String author = shortened(metadata.get("author").text().strip());
    return new Manifest(
        shortened(skill.name()), chosen, author, skill.digest(), Listing.of(skill), dependencies);
  }

  /** Parses strictly: the file is outside the digest, so it may hold nothing else. */
  public static Manifest parse(byte[] bytes) {
    Node json = Json.parse(Text.decode(bytes), FILE);
    long schema = json.get("schema").asLong();
    if (schema != SCHEMA) {
      throw new SkillmoatException(
          FILE + " has schema " + schema + ", and this Skillmoat reads " + SCHEMA,
          "update Skillmoat");
    }
    json.allowing("schema", "name", "version", "author", "digest", "files", "dependencies");
    List<Dependency> dependencies = new ArrayList<>();
    for (Node entry : json.get("dependencies").asList()) {
      entry.allowing("name", "digest");
      dependencies.add(
          new Dependency(entry.get("name").asString(), entry.get("digest").asString()));
    }
    return new Manifest(
        bounded(json.get("name"), MAX_NAME),
        bounded(json.get("version"), MAX_VERSION),
        bounded(json.get("author"), MAX_NAME),
        json.get("digest").asString(),
        Listing.fromJson(json.get("files")),
        List.copyOf(dependencies));
  }

  public byte[] bytes() {
    return Json.pretty(
        Json.object(
            "schema",
            SCHEMA,
            "name",
            name,
            "version",
            version.isEmpty() ? null : version,
            "author",
            author.isEmpty() ? null : author,
            "digest",
            digest,
            "files",
            files,
            "dependencies",
            dependencies.stream()
                .map(needed -> Json.object("name", needed.name(), "digest", needed.digest()))
                .toList()));
  }

  /** What is untrue of this skill, or empty. */
  String mismatch(Skill skill) {
    String differences = Listing.differences(files, skill.files());
    if (!differences.isEmpty()) {
      return "not as its manifest lists it: " + differences;
    }
    String declared = shortened(skill.frontmatter().name());
    boolean agrees =
        digest.equals(skill.digest())
            && (declared.isEmpty() || declared.equals(name))
            && dependencies.toString().equals(Dependency.of(skill).toString());
    return agrees ? "" : FILE + " gives another digest, name or dependencies than the files do";
  }

  private static String bounded(Node field, int most) {
    String text = Objects.requireNonNullElse(field.asStringOrNull(), "");
    if (text.codePointCount(0, text.length()) > most) {
      throw field.mistake("\"" + field.key() + "\" is longer than " + most + " characters");
    }
    return text;
  }

  private static String shortened(String text) {
    int length = Math.min(MAX_NAME, text.codePointCount(0, text.length()));
    return text.substring(0, text.offsetByCodePoints(0, length));
  }
}
