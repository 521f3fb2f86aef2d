package dev.skillmoat.audit.model;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.content.Content;
import dev.skillmoat.scan.content.ContentReader;
import dev.skillmoat.scan.content.Member;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.ArrayList;
import java.util.List;

/** Splits all of a skill's text into parts that each fit in one request. */
final class Parts {
  private static final int PART_CHARACTERS = 12_000;
  private static final int OVERLAP_CHARACTERS = 600;
  private static final int LINE_OVERHEAD = 10;
  private static final int MOST_CHARACTERS = 2_000_000;

  private final ContentReader contents = new ContentReader();
  private final List<Line> lines = new ArrayList<>();
  private long characters;

  private Parts() {}

  static List<List<Line>> of(Skill skill) {
    var parts = new Parts();
    for (List<SkillFile> files : List.of(skill.files(), skill.uncovered())) {
      for (SkillFile file : files) {
        if (!file.isLink()) {
          parts.read(file.path(), file.bytes(), 0);
        }
      }
    }
    return parts.split();
  }

  // What holds no text, or lies too deep, is in the scan's own list of what was not analysed.
  private void read(String path, byte[] bytes, int depth) {
    Content content = contents.read(path, bytes);
    if (content instanceof Content.Textual(String text)) {
      characters += text.length();
      if (characters > MOST_CHARACTERS) {
        throw new SkillmoatException(
            "it has more than 2 million characters of text: leave files out with --exclude");
      }
      lines.addAll(Line.allOf(path, text));
    } else if (content instanceof Content.Container container && depth < Limits.ARCHIVE_DEPTH) {
      for (Member member : container.members()) {
        read(path + "!/" + member.name(), member.bytes(), depth + 1);
      }
    }
  }

  private List<List<Line>> split() {
    List<List<Line>> parts = new ArrayList<>();
    for (int next = 0; next < lines.size(); ) {
      // A part repeats the last one's end, so that a passage on the border is seen whole.
      int start = next;
      int size = 0;
      while (start > 0 && size + size(start - 1) <= OVERLAP_CHARACTERS) {
        size += size(--start);
      }
      do {
        size += size(next++);
      } while (next < lines.size() && size + size(next) <= PART_CHARACTERS);
      parts.add(lines.subList(start, next));
    }
    return parts;
  }

  private int size(int index) {
    Line line = lines.get(index);
    boolean opensFile = index == 0 || !lines.get(index - 1).file().equals(line.file());
    return line.text().length() + LINE_OVERHEAD + (opensFile ? line.file().length() : 0);
  }
}
