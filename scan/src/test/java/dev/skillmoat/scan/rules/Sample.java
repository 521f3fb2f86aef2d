package dev.skillmoat.scan.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One small skill from a file of samples.
 *
 * <p>{@code === title} starts a sample, which is a {@code SKILL.md} under a plain frontmatter
 * unless it brings its own. {@code --- path} starts another file, {@code --- path -> target} is a
 * link and {@code --- path in base64} is binary. A line that must have a finding ends in {@code ⟵
 * severity}. {@code «200B»} is a character by its number, and {@code «text×3»} repeats a text.
 */
record Sample(String title, Skill skill, Set<String> expected) {
  private static final String FRONTMATTER =
      "---\nname: sample\ndescription: Formats tables.\n---\n";

  static List<Sample> of(String rule) throws IOException {
    try (InputStream in = Sample.class.getResourceAsStream("/rules/" + rule + ".txt")) {
      String text = in == null ? "" : new String(in.readAllBytes(), UTF_8);
      return Arrays.stream(text.split("(?m)^=== ", -1)).skip(1).map(Sample::parse).toList();
    }
  }

  private static Sample parse(String text) {
    String title = text.substring(0, text.indexOf('\n'));
    String body = text.substring(title.length() + 1);
    Set<String> expected = new TreeSet<>();
    List<SkillFile> files = new ArrayList<>();
    for (String file :
        ("SKILL.md\n" + (body.startsWith("---\n") ? "" : FRONTMATTER) + body)
            .split("(?m)^--- ", -1)) {
      files.add(file(expand(file).lines().toList(), expected));
    }
    return new Sample(title, Skill.of(title, files), expected);
  }

  private static SkillFile file(List<String> lines, Set<String> expected) {
    String header = lines.getFirst().replaceFirst(" *⟵.*", "");
    String path = header.replaceFirst(" (->|in base64).*", "");
    var text = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      String[] parts = lines.get(i).split(" *⟵ ", -1);
      if (parts.length > 1) {
        expected.add(path + ":" + Math.max(i, 1) + " " + parts[1]);
      }
      text.append(i == 0 ? "" : parts[0] + "\n");
    }
    if (header.contains(" -> ")) {
      return SkillFile.link(path, header.substring(header.indexOf(" -> ") + 4));
    }
    return header.endsWith(" in base64")
        ? SkillFile.of(path, Base64.getMimeDecoder().decode(text.toString()))
        : SkillFile.of(path, text.toString());
  }

  private static String expand(String text) {
    return Pattern.compile("«(?:([0-9A-F]{2,5})|([^»×]+)×(\\d+))»")
        .matcher(text)
        .replaceAll(match ->
            Matcher.quoteReplacement(
                match.group(1) != null
                    ? Character.toString(Integer.parseInt(match.group(1), 16))
                    : match
                        .group(2)
                        .replace("\\n", "\n")
                        .repeat(Integer.parseInt(match.group(3)))));
  }
}
