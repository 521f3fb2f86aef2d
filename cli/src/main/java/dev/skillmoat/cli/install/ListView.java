package dev.skillmoat.cli.install;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.install.Listed;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.install.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Installed skills as a table, with a line under it for each that needs a look. */
final class ListView {
  private ListView() {}

  static String text(List<Listed> skills) {
    if (skills.isEmpty()) {
      return "no skills are installed\n";
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("NAME", "VERSION", "TRUST", "VERDICT", "DRIFT", "FOLDER"));
    var notes = new StringBuilder();
    for (Listed skill : skills) {
      Decision decision = skill.decision();
      rows.add(
          List.of(
              Text.printable(skill.name()),
              Text.printable(version(skill.entry())),
              decision == null ? "-" : trust(decision),
              decision == null ? "-" : decision.verdict().toString(),
              skill.drift().toString(),
              Text.printable(skill.path())));
      String note = note(skill);
      notes.append(note.isEmpty() ? "" : Text.printable(skill.path() + " " + note) + "\n");
    }
    return table(rows) + (notes.isEmpty() ? "" : "\n" + notes);
  }

  static Map<String, @Nullable Object> json(Listed skill) {
    Optional<Decision> decision = Optional.ofNullable(skill.decision());
    var json = Json.object("name", skill.name(), "path", skill.path());
    json.put("scope", skill.isGlobal() ? "global" : "project");
    json.put("digest", decision.map(d -> d.skill().digest()).orElse(null));
    json.put("trust", decision.map(d -> d.verification().level().id()).orElse(null));
    json.put(
        "publisher",
        decision.flatMap(d -> d.verification().signer()).map(s -> s.id()).orElse(null));
    json.put("verdict", decision.map(Decision::verdict).orElse(null));
    json.put("standing", decision.map(d -> d.standing().id()).orElse(null));
    json.put("loads", decision.filter(Decision::loads).isPresent());
    json.put("reason", decision.map(Decision::reason).orElse(null));
    json.putAll(Json.object("drift", skill.drift(), "yanked", skill.yanked()));
    json.put("locked", Optional.ofNullable(skill.entry()).map(LockEntry::toJson).orElse(null));
    return json;
  }

  private static String trust(Decision decision) {
    return decision.standing() == Standing.OWN_WORK || decision.standing() == Standing.REVOKED
        ? decision.standing().id()
        : decision.verification().level().id();
  }

  private static String note(Listed skill) {
    Decision decision = skill.decision();
    if (decision != null && !decision.loads() && decision.standing() != Standing.UNTRUSTED) {
      return "does not load: " + decision.reason();
    }
    if (skill.drift() == Listed.Drift.MISSING || skill.drift() == Listed.Drift.STALE) {
      return "is "
          + skill.drift()
          + ": run 'skillmoat install"
          + (skill.isGlobal() ? " --global'" : "'");
    }
    return skill.yanked() ? "was yanked from its registry" : "";
  }

  private static String version(@Nullable LockEntry entry) {
    if (entry == null || entry.revision().isEmpty()) {
      return "-";
    }
    boolean commit = entry.source().kind() == Source.Kind.GIT && entry.revision().length() > 7;
    return commit ? entry.revision().substring(0, 7) : entry.revision();
  }

  private static String table(List<List<String>> rows) {
    int[] widths = new int[rows.getFirst().size() - 1];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    var out = new StringBuilder();
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        out.append(row.get(i)).repeat(' ', widths[i] + 2 - row.get(i).length());
      }
      out.append(row.getLast()).append('\n');
    }
    return out.toString();
  }
}
