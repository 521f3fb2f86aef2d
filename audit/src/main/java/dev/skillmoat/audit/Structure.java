package dev.skillmoat.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.audit.outline.Api;
import dev.skillmoat.audit.outline.Outline;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.skill.Frontmatter;
import dev.skillmoat.skill.Skill;
import java.util.ArrayList;
import java.util.List;

/** Scores a skill against the Agent Skills specification, and as what it is. */
final class Structure {
  private static final List<String> AUTH =
      List.of(
          "authenticat",
          "authoriz",
          "authoris",
          "auth:",
          "# auth",
          "no auth",
          "oauth",
          "api key",
          "api-key",
          "api_key",
          "apikey",
          "bearer",
          "token",
          "credential",
          "login",
          "认证",
          "鉴权",
          "認証");
  private static final List<String> ERRORS =
      List.of("error", "status code", "fail", "401", "404", "422", "错误", "エラー");
  private static final List<String> LIMITS =
      List.of("limit", "quota", "throttl", "429", "per minute", "per second", "限制", "限流", "制限");

  private final List<Flaw> flaws = new ArrayList<>();
  private final Outline outline;

  private Structure(Outline outline) {
    this.outline = outline;
  }

  static Score of(Subject subject, Outline outline) {
    var structure = new Structure(outline);
    if (outline.isSkill()) {
      structure.checkFrontmatter(subject.folder());
      structure.checkBody(subject);
      structure.checkApi();
    } else {
      structure.flaws.add(outline.text().isBlank() ? Flaw.EMPTY : Flaw.NOT_A_SKILL);
    }
    Api api = outline.api();
    return Score.after(
        structure.flaws,
        Json.object(
            "wraps_api", outline.wrapsApi(),
            "has_name", !outline.name().isEmpty(),
            "has_description", !outline.description().isEmpty(),
            "has_base_url", !api.baseUrl().isEmpty(),
            "has_endpoints", !api.endpoints().isEmpty(),
            "has_examples", outline.examples() > 0,
            "endpoint_count", api.endpoints().size(),
            "example_count", outline.examples(),
            "section_count", outline.sections()));
  }

  private void checkFrontmatter(String folder) {
    Frontmatter frontmatter = outline.frontmatter();
    if (frontmatter.bodyStart() == 0) {
      flaws.add(Flaw.NO_FRONTMATTER);
      return;
    }
    String name = frontmatter.name();
    String description = frontmatter.description();
    Node metadata = frontmatter.fields().get("metadata");
    flag(Flaw.LOOSE_YAML, !frontmatter.strict());
    flag(Flaw.NO_NAME, name.isEmpty());
    flag(Flaw.BAD_NAME, !name.isEmpty() && !Ref.isName(name));
    flag(Flaw.NAME_UNLIKE_FOLDER, Ref.isName(name) && !folder.isEmpty() && !name.equals(folder));
    flag(Flaw.NO_DESCRIPTION, description.isEmpty());
    flag(Flaw.THIN_DESCRIPTION, !description.isEmpty() && description.getBytes(UTF_8).length < 20);
    flag(Flaw.LONG_DESCRIPTION, description.codePointCount(0, description.length()) > 1024);
    flag(Flaw.LONG_COMPATIBILITY, frontmatter.fields().get("compatibility").text().length() > 500);
    flag(Flaw.BAD_METADATA, frontmatter.strict() && metadata.isPresent() && !metadata.isMap());
  }

  private void checkBody(Subject subject) {
    String body = outline.body();
    flag(Flaw.NO_INSTRUCTIONS, body.isBlank());
    flag(Flaw.NO_SECTIONS, body.length() > 2000 && outline.sections() == 0);
    flag(Flaw.LONG_BODY, body.lines().count() > 500);
    flag(
        Flaw.BROKEN_LINK,
        subject.coverage() == Subject.Coverage.WHOLE_SKILL
            && outline.links().stream().anyMatch(link -> isMissing(link, subject.skill())));
  }

  private void checkApi() {
    Api api = outline.api();
    if (outline.wrapsApi()) {
      boolean absolute = api.endpoints().stream().anyMatch(Api.Endpoint::isAbsolute);
      flag(Flaw.API_NO_BASE_URL, api.baseUrl().isEmpty() && !absolute);
      flag(Flaw.API_NO_ENDPOINTS, api.endpoints().isEmpty());
      flag(Flaw.API_NO_AUTH, !outline.mentions(AUTH));
      flag(Flaw.API_NO_ERRORS, !outline.mentions(ERRORS));
      flag(Flaw.API_NO_LIMITS, !outline.mentions(LIMITS));
      flag(Flaw.API_NO_EXAMPLE, outline.examples() == 0);
    }
  }

  // Only a plain path to a file inside the skill can be known to be missing.
  private static boolean isMissing(String link, Skill skill) {
    String path = link.substring(link.startsWith("./") ? 2 : 0, (link + "#").indexOf('#'));
    return path.lastIndexOf('.') > path.lastIndexOf('/') + 1
        && !path.startsWith("/")
        && !path.contains("./")
        && path.chars().noneMatch(c -> ":?%{<$~".indexOf(c) >= 0)
        && skill.file(path).isEmpty();
  }

  private void flag(Flaw flaw, boolean present) {
    if (present) {
      flaws.add(flaw);
    }
  }
}
