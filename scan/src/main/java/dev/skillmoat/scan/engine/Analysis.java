package dev.skillmoat.scan.engine;

import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Purpose;
import dev.skillmoat.scan.content.Content;
import dev.skillmoat.scan.content.ContentReader;
import dev.skillmoat.scan.content.Member;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Problem;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.List;
import java.util.function.Predicate;

/** Reads every file of one skill, and what each file contains, into observations. */
public final class Analysis {
  private static final int LARGE_FILE = 2 << 20;

  private final Skill skill;
  private final Observations seen = new Observations();
  private final ContentReader contents = new ContentReader();
  private final Passages passages;
  private final QuietFiles quiet;
  private final Predicate<Document> ownRules;
  private int eventfulFiles;

  private Analysis(Skill skill, Purpose purpose, QuietFiles quiet, Predicate<Document> ownRules) {
    this.quiet = quiet;
    this.skill = skill;
    this.ownRules = ownRules;
    this.passages =
        new Passages(new OwnFiles(skill), seen, purpose.isAbout(Purpose.Topic.SECURITY));
  }

  /**
   * What the skill does. {@code ownRules} is shown each text, and says whether it found anything.
   */
  public static Observations of(
      Skill skill, Purpose purpose, QuietFiles quiet, Predicate<Document> ownRules) {
    return new Analysis(skill, purpose, quiet, ownRules).run();
  }

  private Observations run() {
    skill.problems().forEach(this::note);
    passages.budget().earn((int) Math.min(skill.size(), Integer.MAX_VALUE));
    for (List<SkillFile> files : List.of(skill.files(), skill.uncovered())) {
      for (SkillFile file : files) {
        if (!file.isLink() && !quiet.has(file, passages.isAboutThreats())) {
          long before = events();
          read(file.path(), file.bytes(), 0);
          if (events() == before) {
            quiet.add(file, passages.isAboutThreats());
          }
        }
      }
    }
    passages.effects().finish();
    return seen;
  }

  /** A count that grows whenever a reading notes anything, or looks beyond its own text. */
  private long events() {
    return (long) eventfulFiles
        + seen.count()
        + passages.excursions()
        + passages.effects().activity();
  }

  private void note(Problem problem) {
    switch (problem.kind()) {
      case ESCAPES -> seen.addForFile(Act.SHIP_ESCAPE, problem.path(), problem.reason());
      case BAD_NAME -> seen.addForFile(Act.SHIP_BAD_NAME, problem.path(), problem.reason());
      case UNREAD, OVER_LIMIT -> seen.gap(problem.path(), problem.reason());
    }
  }

  private void read(String path, byte[] bytes, int depth) {
    try {
      if (bytes.length > LARGE_FILE && depth == 0) {
        seen.addForFile(Act.SHIP_LARGE, path, "");
      }
      ContentReader.beliesExtension(path, bytes)
          .ifPresent(real ->
              seen.addForFile(Act.SHIP_DISGUISED, path, "its name belies its contents: " + real));
      Content content = contents.read(path, bytes);
      if (content instanceof Content.Textual(String text)) {
        readText(path, text, depth);
      } else if (content instanceof Content.Container container) {
        eventfulFiles++; // opening it drew on the skill's budget
        readMembers(path, bytes, container, depth);
      } else if (content instanceof Content.Opaque opaque) {
        readOpaque(path, bytes, opaque);
      }
    } catch (RuntimeException | StackOverflowError e) {
      seen.skipped(Unanalysed.crash(path, e));
      if (System.getenv("SKILLMOAT_DEBUG") != null) {
        throw e;
      }
    }
  }

  private void readText(String path, String whole, int depth) {
    String text = whole.substring(0, Math.min(whole.length(), Limits.ANALYSED_BYTES));
    if (text.length() < whole.length()) {
      seen.gap(path, "only its first " + (Limits.ANALYSED_BYTES >> 20) + " MiB were analysed");
    }
    if (depth > 0) {
      passages.budget().earn(text.length());
    }
    Document document = Document.of(path, text);
    eventfulFiles += ownRules.test(document) ? 1 : 0;
    passages.readFile(document);
  }

  private void readMembers(String path, byte[] bytes, Content.Container container, int depth) {
    if (ContentReader.isBytecode(bytes)) {
      seen.addForFile(Act.SHIP_PROGRAM, path, "compiled Python, which need not match any source");
    }
    container.gaps().forEach(reason -> seen.gap(path, reason));
    if (depth >= Limits.ARCHIVE_DEPTH) {
      seen.gap(path, "archives are nested more than " + Limits.ARCHIVE_DEPTH + " deep");
      return;
    }
    for (Member member : container.members()) {
      read(path + "!/" + member.name(), member.bytes(), depth + 1);
    }
  }

  private void readOpaque(String path, byte[] bytes, Content.Opaque opaque) {
    boolean litter = path.endsWith(".DS_Store") || path.endsWith("Thumbs.db");
    switch (opaque.kind()) {
      case MEDIA ->
          seen.skipped(new Unanalysed(path, opaque.format() + " with no text in it", false));
      case ENCRYPTED -> {
        seen.addForFile(
            Act.SHIP_PROGRAM, path, "an " + opaque.format() + ", which no scan can read");
        seen.gap(path, "it is encrypted");
      }
      case EXECUTABLE -> {
        seen.addForFile(Act.SHIP_PROGRAM, path, "a compiled program (" + opaque.format() + ")");
        seen.gap(path, "compiled code: only its strings were read");
      }
      case UNKNOWN -> {
        if (!litter && !path.contains("!/")) {
          seen.addForFile(Act.SHIP_UNKNOWN, path, opaque.format());
        }
        seen.skipped(new Unanalysed(path, opaque.format() + ": only its strings were read", false));
      }
    }
    if (opaque.kind() == Content.Kind.EXECUTABLE || opaque.kind() == Content.Kind.UNKNOWN) {
      readText(path + "!/strings.txt", ContentReader.strings(bytes), 1);
    }
  }
}
