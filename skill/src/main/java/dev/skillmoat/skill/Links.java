package dev.skillmoat.skill;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out where a skill's links lead from their text alone, as the kernel would. */
final class Links {
  // Real chains have a hop or two. This bounds the work that a crafted one can cause.
  private static final int MAX_STEPS = 128;

  // By folded path, since a link may lead out only where letter case is ignored.
  private final Map<String, SkillFile> links = new HashMap<>();

  Links(List<SkillFile> files) {
    for (SkillFile file : files) {
      if (file.isLink()) {
        links.put(Names.folded(file.path()), file);
      }
    }
  }

  /** Adds a problem if this link is unsafe. */
  void check(SkillFile link, List<Problem> problems) {
    String end = resolve(link);
    String fault;
    if (end == null) {
      fault = " leaves the skill or never ends";
    } else if (Digest.omits(end) && !Digest.omits(link.path())) {
      fault = " leads to a file that the digest does not cover";
    } else {
      return;
    }
    problems.add(
        new Problem(Problem.Kind.ESCAPES, link.path(), "the link to " + link.text() + fault));
  }

  /** The path inside the skill at which the link ends; null if it leaves at any step, or loops. */
  @Nullable String resolve(SkillFile link) {
    Deque<String> ahead = new ArrayDeque<>(Names.split(link.path()));
    String here = "";
    for (int steps = 0; !ahead.isEmpty(); steps++) {
      String name = ahead.removeFirst();
      if (steps + ahead.size() > MAX_STEPS || (name.equals("..") && here.isEmpty())) {
        return null;
      } else if (name.equals("..")) {
        here = here.substring(0, Math.max(0, here.lastIndexOf('/')));
      } else if (!name.equals(".")) {
        String next = Names.join(here, name);
        SkillFile hop = links.get(Names.folded(next));
        if (hop == null) {
          here = next;
        } else if (Names.isAbsolute(hop.text()) || hop.text().indexOf('\\') >= 0) {
          return null;
        } else {
          for (String part : Names.split(hop.text()).reversed()) {
            ahead.addFirst(part);
          }
        }
      }
    }
    return Names.composed(here);
  }
}
