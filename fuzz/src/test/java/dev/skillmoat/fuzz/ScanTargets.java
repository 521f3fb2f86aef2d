package dev.skillmoat.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.scan.hidden.Masks;
import dev.skillmoat.skill.Frontmatter;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;

/** The scanner's readers, each reached as a user reaches it: by a file's name. */
final class ScanTargets {
  private static final String TOKEN = "ghp_" + "a1B2c3D4e5F6".repeat(3);

  private ScanTargets() {}

  static List<Target> code() {
    return List.of(
        language("shell", "a.sh", "sh|bash"),
        language("powershell", "a.ps1", "ps1|powershell|bat|cmd"),
        language("python", "a.py", "py|python"),
        language("javascript", "a.js", "m?js|javascript"),
        language("typescript", "a.ts", "m?[jt]s|typescript"));
  }

  static List<Target> text() {
    return List.of(
        new Target("markdown", Seeds::skills, bytes -> scan("SKILL.md", bytes)),
        language("prose", "a.txt", "md|txt|text"),
        new Target("layers", () -> Seeds.code("sh|bash|md"), ScanTargets::layers),
        Target.ofText("frontmatter", () -> Seeds.at("examples"), ScanTargets::frontmatter),
        Target.ofText("masks", () -> Seeds.code("sh|bash|json"), ScanTargets::masks),
        Target.ofText("skill", Seeds::skills, ScanTargets::skill));
  }

  private static Target language(String name, String file, String languages) {
    return new Target(name, () -> Seeds.code(languages), bytes -> scan(file, bytes));
  }

  static void scan(String file, byte[] bytes) {
    Soundness.ofScan(Skill.of("a", List.of(SkillFile.of(file, bytes))));
  }

  /** A mutation seldom leaves an encoding whole, so the input is encoded afterwards. */
  private static void layers(byte[] bytes) {
    String text =
        Base64.getEncoder().encodeToString(bytes)
            + "\n\n"
            + HexFormat.of().formatHex(bytes)
            + "\n\n"
            + URLEncoder.encode(new String(bytes, UTF_8), UTF_8);
    scan("SKILL.md", text.getBytes(UTF_8));
  }

  private static void frontmatter(String text) {
    Frontmatter parsed = Frontmatter.parse(text);
    assertThat(parsed.bodyStart()).isBetween(0, text.length());
    Soundness.ofPlaces(parsed.fields(), text);
    assertThat(Json.compact(Frontmatter.parse(text).fields()))
        .isEqualTo(Json.compact(parsed.fields()));
  }

  private static void masks(String text) {
    var line = new StringBuilder(text).insert(text.length() / 2, " " + TOKEN + " ");
    assertThat(Masks.apply(line.toString())).doesNotContain(" " + TOKEN + " ");
  }

  /** Several files under any names, as the rules' samples write them, through to every report. */
  private static void skill(String text) {
    List<SkillFile> files = new ArrayList<>();
    for (String file : ("SKILL.md\n" + text).split("\n--- ", -1)) {
      String[] parts = (file + "\n").split("\n", 2);
      String[] link = parts[0].split(" -> ", 2);
      files.add(
          link.length == 2 ? SkillFile.link(link[0], link[1]) : SkillFile.of(parts[0], parts[1]));
    }
    Skill skill = Skill.of("a", files);
    Soundness.ofReports(skill, Soundness.ofScan(skill));
  }
}
