package dev.skillmoat.audit;

import dev.skillmoat.audit.outline.Outline;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.skill.Skill;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Scores metadata: who says that they answer for the skill. A signature is what proves it. */
final class Provenance {
  private static final String MARKUP = "#*_->|` \t";
  private static final int MAX_LABEL = 16;

  /** The frontmatter's keys, and the body's headings and labels, that have a value. */
  private final Set<String> labels = new HashSet<>();

  private final List<Flaw> flaws = new ArrayList<>();

  private Provenance(Outline outline) {
    noteKeys(outline.frontmatter().fields(), 3);
    outline.body().lines().forEach(this::noteLabel);
  }

  static Score of(Skill skill, Outline outline) {
    var stated = new Provenance(outline);
    if (skill.files().stream().anyMatch(file -> isLicence(file.path()))) {
      stated.labels.add("license");
    }
    Node fields = outline.frontmatter().fields();
    if (Stream.of(fields, fields.get("metadata")).anyMatch(Provenance::authorHasAddress)) {
      stated.labels.add("contact");
    }
    var facts =
        Json.object(
            "has_author",
            stated.any(Flaw.NO_AUTHOR, "author", "maintainer", "owner", "publisher", "creator"),
            "has_repo_url",
            stated.any(Flaw.NO_SOURCE, "repository", "repo", "source", "homepage", "website"),
            "has_contact",
            stated.any(Flaw.NO_CONTACT, "contact", "email", "support", "issue", "bug"),
            "has_license",
            stated.any(Flaw.NO_LICENSE, "license", "licence"),
            "has_version",
            stated.any(Flaw.NO_VERSION, "version"));
    return Score.after(stated.flaws, facts);
  }

  private boolean any(Flaw otherwise, String... names) {
    boolean stated = Stream.of(names).anyMatch(n -> labels.contains(n) || labels.contains(n + "s"));
    if (!stated) {
      flaws.add(otherwise);
    }
    return stated;
  }

  private void noteKeys(Node fields, int depth) {
    fields
        .members()
        .forEach((key, value) -> {
          if (!value.text().isBlank() || value.isMap() || value.isList()) {
            labels.add(key.toLowerCase(Locale.ROOT));
          }
          if (depth > 1) {
            noteKeys(value, depth - 1);
          }
        });
  }

  /** Notes the word of a line such as "**Author:** Ann", "| License | MIT |" or "## Contact". */
  private void noteLabel(String line) {
    int start = 0;
    while (start < line.length() && MARKUP.indexOf(line.charAt(start)) >= 0) {
      start++;
    }
    int end = start;
    while (end < line.length() && Character.isLetter(line.charAt(end))) {
      end++;
    }
    // Lower-case labels are keys in example code, and say nothing of the skill itself.
    if (end == start || end - start > MAX_LABEL || !Character.isUpperCase(line.charAt(start))) {
      return;
    }
    String rest = line.substring(end).replace("*", "").strip();
    boolean labelled = rest.length() > 1 && (rest.startsWith(":") || rest.startsWith("|"));
    if (labelled || (line.startsWith("#") && rest.isEmpty())) {
      labels.add(line.substring(start, end).toLowerCase(Locale.ROOT));
    }
  }

  private static boolean authorHasAddress(Node fields) {
    return fields.get("author").text().contains("@");
  }

  private static boolean isLicence(String path) {
    return path.regionMatches(true, 0, "licen", 0, 5) || path.startsWith("COPYING");
  }
}
