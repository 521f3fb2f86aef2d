package dev.skillmoat.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.registry.Release;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.SkillFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** What a version changed from an earlier one. */
public record Change(Release from, boolean newSigner, Diff diff, List<Patch> patches) {
  private static final int MAX_FILES = 100;
  private static final int MAX_COMPARED_BYTES = 512 << 10;
  private static final int MAX_LINES = 300;
  private static final int CONTEXT = 2;

  /**
   * One file that was {@code added}, {@code changed} or {@code removed}, with its lines that
   * differ.
   */
  public record Patch(String path, String kind, List<Line> lines) {}

  static Change between(Release from, Examined was, Release to, Examined now) {
    Diff diff = Diff.between(was.skill(), was.report(), now.skill(), now.report());
    boolean onShow = from.status().isServed() && to.status().isServed();
    List<Patch> patches = new ArrayList<>();
    for (String path : diff.files().changed()) {
      List<Line> lines =
          onShow && patches.size() < MAX_FILES
              ? compare(was.skill().file(path).orElseThrow(), now.skill().file(path).orElseThrow())
              : List.of();
      patches.add(new Patch(path, "changed", lines));
    }
    diff.files().added().forEach(path -> patches.add(new Patch(path, "added", List.of())));
    diff.files().removed().forEach(path -> patches.add(new Patch(path, "removed", List.of())));
    // Each signature lists the files, so it differs whenever they do.
    patches.removeIf(patch -> Digest.SIGNATURE_FILES.contains(patch.path()));
    return new Change(from, !from.signer().equals(to.signer()), diff, patches);
  }

  private static List<Line> compare(SkillFile before, SkillFile after) {
    if (Stream.of(before, after)
        .anyMatch(file -> !Line.isText(file) || file.bytes().length > MAX_COMPARED_BYTES)) {
      return List.of(Line.remark("This file is binary, or too large to compare."));
    }
    List<String> old = Line.linesOf(before);
    List<String> current = Line.linesOf(after);
    var algorithm = new HistogramDiff();
    algorithm.setFallbackAlgorithm(null); // its time would grow with the square of the file
    EditList edits = algorithm.diff(RawTextComparator.DEFAULT, raw(old), raw(current));
    List<Line> lines = new ArrayList<>();
    int shown = 0;
    for (int i = 0; i < edits.size() && lines.size() <= MAX_LINES; i++) {
      Edit edit = edits.get(i);
      int start = Math.max(shown, edit.getBeginB() - CONTEXT);
      if (start > shown && i > 0) {
        lines.add(Line.remark("⋯"));
      }
      shown =
          Math.min(
              edit.getEndB() + CONTEXT,
              i + 1 < edits.size() ? edits.get(i + 1).getBeginB() : current.size());
      add(lines, current, start, edit.getBeginB(), "");
      add(lines, old, edit.getBeginA(), edit.getEndA(), "removed");
      add(lines, current, edit.getBeginB(), edit.getEndB(), "added");
      add(lines, current, edit.getEndB(), shown, "");
    }
    if (lines.size() > MAX_LINES) {
      lines.add(Line.remark("More changes are not shown."));
    }
    return lines.isEmpty()
        ? List.of(Line.remark("Only line endings, the encoding or a masked key differ."))
        : lines;
  }

  private static void add(List<Line> lines, List<String> texts, int from, int to, String style) {
    for (int i = from; i < to && lines.size() <= MAX_LINES; i++) {
      lines.add(Line.of(i + 1, texts.get(i), style));
    }
  }

  private static RawText raw(List<String> lines) {
    return new RawText(
        lines.stream().map(line -> line + "\n").collect(Collectors.joining()).getBytes(UTF_8));
  }
}
