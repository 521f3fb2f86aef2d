package dev.skillmoat.audit;

import static dev.skillmoat.audit.Aspect.METADATA;
import static dev.skillmoat.audit.Aspect.SCOPE;
import static dev.skillmoat.audit.Aspect.STRUCTURE;
import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.INFO;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.base.Json;
import dev.skillmoat.scan.Severity;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every deduction from the structure, metadata and scope scores. No message quotes the skill. */
enum Flaw {
  EMPTY(STRUCTURE, 100, CRITICAL, "the document is empty"),
  NOT_A_SKILL(
      STRUCTURE,
      100,
      CRITICAL,
      "not a skill: it needs a description in frontmatter, or a Markdown title, a summary and"
          + " instructions"),
  NO_FRONTMATTER(STRUCTURE, 10, LOW, "no frontmatter: most agents need a name and a description"),
  LOOSE_YAML(STRUCTURE, 10, LOW, "the frontmatter is not valid YAML; quote values that hold ': '"),
  NO_NAME(STRUCTURE, 15, MEDIUM, "the frontmatter has no name"),
  BAD_NAME(STRUCTURE, 10, LOW, "the name is not 1 to 64 lower-case letters, digits and hyphens"),
  NAME_UNLIKE_FOLDER(STRUCTURE, 5, LOW, "the name is not that of the skill's folder"),
  NO_DESCRIPTION(STRUCTURE, 30, MEDIUM, "the frontmatter has no description to choose it by"),
  THIN_DESCRIPTION(STRUCTURE, 10, LOW, "the description is under 20 bytes: say when to use it"),
  LONG_DESCRIPTION(STRUCTURE, 10, LOW, "the description is over 1,024 characters"),
  LONG_COMPATIBILITY(STRUCTURE, 5, LOW, "compatibility is over 500 characters"),
  BAD_METADATA(STRUCTURE, 5, LOW, "metadata is not a set of keys and values"),
  NO_INSTRUCTIONS(STRUCTURE, 40, MEDIUM, "nothing follows the frontmatter"),
  NO_SECTIONS(STRUCTURE, 5, LOW, "over 2,000 characters with no heading"),
  LONG_BODY(STRUCTURE, 5, LOW, "over 500 lines: move reference text to files read on demand"),
  BROKEN_LINK(STRUCTURE, 5, LOW, "it links to a file that the skill does not hold"),
  API_NO_BASE_URL(STRUCTURE, 15, LOW, "it wraps an API, but gives no base URL"),
  API_NO_ENDPOINTS(STRUCTURE, 15, LOW, "it wraps an API, but lists no endpoint as METHOD /path"),
  API_NO_AUTH(STRUCTURE, 10, LOW, "it wraps an API, but says nothing of authentication"),
  API_NO_ERRORS(STRUCTURE, 10, LOW, "it wraps an API, but says nothing of errors"),
  API_NO_LIMITS(STRUCTURE, 5, LOW, "it wraps an API, but says nothing of rate limits"),
  API_NO_EXAMPLE(STRUCTURE, 5, LOW, "it wraps an API, but shows no example"),

  NO_AUTHOR(METADATA, 35, INFO, "no author or maintainer is named"),
  NO_SOURCE(METADATA, 25, INFO, "no repository or home page is given"),
  NO_CONTACT(METADATA, 15, INFO, "no contact is given"),
  NO_LICENSE(METADATA, 15, INFO, "no licence is named"),
  NO_VERSION(METADATA, 10, INFO, "no version is given"),

  SWEEPING_CLAIM(SCOPE, 40, LOW, "the description claims every task, so it would load for all"),
  MANY_FIELDS(SCOPE, 25, LOW, "the description spans 5 or more unrelated fields"),
  MANY_ENDPOINTS(SCOPE, 15, LOW, "over 30 endpoints: smaller skills would cost less to load");

  private final Aspect aspect;
  private final int points;
  private final Severity severity;
  private final String message;

  Flaw(Aspect aspect, int points, Severity severity, String message) {
    this.aspect = aspect;
    this.points = points;
    this.severity = severity;
    this.message = message;
  }

  int points() {
    return points;
  }

  Issue issue() {
    return new Issue(severity, aspect.toString(), message);
  }

  Map<String, @Nullable Object> toJson() {
    return Json.object(
        "id", name().toLowerCase(Locale.ROOT).replace('_', '-'),
        "module", aspect,
        "points", points,
        "severity", severity,
        "when", message);
  }
}
