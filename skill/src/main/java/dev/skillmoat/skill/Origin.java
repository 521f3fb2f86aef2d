package dev.skillmoat.skill;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a tree came from.
 *
 * @param shown its top, as the user typed it
 * @param separator what stands between that and a path inside it
 * @param problems what went wrong in unpacking it
 */
record Origin(String shown, String separator, List<Problem> problems) {
  static Origin folder(String typed, List<Problem> problems) {
    int end = typed.length();
    while (end > 1 && typed.charAt(end - 1) == '/') {
      end--;
    }
    return new Origin(typed.substring(0, end), typed.equals("/") ? "" : "/", problems);
  }

  static Origin archive(String shown, List<Problem> problems) {
    return new Origin(shown, "!/", problems);
  }

  String show(String path) {
    if (path.isEmpty()) {
      return shown.isEmpty() ? "." : shown;
    }
    return shown.isEmpty() || shown.equals(".") ? path : shown + separator + path;
  }

  /** The problems as a skill at this path sees them. A faulty archive taints all that it holds. */
  List<Problem> problemsOf(String path) {
    String prefix = path + "/";
    List<Problem> own = new ArrayList<>();
    for (Problem problem : problems) {
      boolean inside = problem.path().startsWith(prefix) && !Names.climbs(problem.path());
      own.add(
          inside
              ? new Problem(
                  problem.kind(), problem.path().substring(prefix.length()), problem.reason())
              : problem);
    }
    return own;
  }
}
