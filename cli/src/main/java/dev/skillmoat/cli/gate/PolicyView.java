package dev.skillmoat.cli.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.sandbox.Network;
import dev.skillmoat.sandbox.ResourceLimits;
import dev.skillmoat.sandbox.SandboxPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What {@code run --dry-run} prints. It names variables, and never gives their values. */
record PolicyView(Decision decision, SandboxPolicy policy) {
  private static final int LABEL_WIDTH = 13;

  Map<String, @Nullable Object> json() {
    ResourceLimits limits = policy.limits();
    return Json.object(
        "schema", 1,
        "path", policy.skillFolder().toString(),
        "digest", decision.skill().digest(),
        "trust", decision.verification().level().id(),
        "standing", decision.standing().id(),
        "verdict", decision.verdict().toString(),
        "tier", policy.tier().toString(),
        "command", policy.command(),
        "starts_in", policy.startFolder().toString(),
        "readable", strings(policy.readable()),
        "writable", strings(policy.writable()),
        "read_only", strings(policy.readOnly()),
        "interpreters", strings(policy.interpreters()),
        "env", variables(),
        "network", policy.network().toString(),
        "hosts", strings(policy.hosts()),
        "limits",
            Json.object(
                "memory_bytes", limits.memory(),
                "time_ms", limits.time().toMillis(),
                "processes", limits.processes(),
                "disk_bytes", limits.disk(),
                "output_bytes", limits.output()),
        "notes", policy.notes());
  }

  byte[] text() {
    ResourceLimits limits = policy.limits();
    var text = new StringBuilder();
    String standing = decision.standing().id() + ", scanned " + decision.verdict();
    row(text, "skill", List.of(policy.skillFolder() + " (read-only)", decision.skill().digest()));
    row(text, "tier", List.of(policy.tier() + " (" + standing + ")"));
    row(
        text,
        "command",
        List.of(String.join(" ", policy.command().stream().map(PolicyView::quoted).toList())));
    row(text, "starts in", List.of(policy.startFolder()));
    List<String> readable = new ArrayList<>(List.of("the system's programs and libraries"));
    readable.addAll(strings(policy.interpreters()));
    readable.addAll(strings(policy.readable()));
    row(text, "reads", readable);
    List<String> writable =
        new ArrayList<>(List.of("an empty scratch folder of " + Quantity.size(limits.disk())));
    for (Path folder : policy.writable()) {
      List<String> kept =
          strings(
              policy.readOnly().stream()
                  .filter(path -> path.startsWith(folder))
                  .map(folder::relativize)
                  .toList());
      writable.add(folder.toString());
      if (!kept.isEmpty()) {
        writable.add("  but not " + String.join(", ", kept));
      }
    }
    row(text, "writes", writable);
    row(text, "variables", List.of(String.join(", ", variables())));
    row(text, "network", List.of(network()));
    row(
        text,
        "limits",
        List.of(
            String.join(
                ", ",
                Quantity.size(limits.memory()) + " of memory",
                Quantity.time(limits.time().toMillis()),
                limits.processes() + " processes",
                Quantity.size(limits.output()) + " of output")));
    return text.toString().getBytes(UTF_8);
  }

  private String network() {
    if (policy.network() == Network.FILTERED) {
      return "only " + String.join(", ", strings(policy.hosts()));
    }
    return policy.network() == Network.OPEN ? "on" : "none";
  }

  private List<String> variables() {
    var names = new TreeSet<>(policy.environment().keySet());
    names.addAll(List.of("HOME", "SKILL_DIR", "TMPDIR"));
    return List.copyOf(names);
  }

  private static void row(StringBuilder text, String label, List<?> values) {
    String start = label;
    for (Object value : values) {
      text.append(start).repeat(' ', LABEL_WIDTH - start.length());
      text.append(Text.printable(value.toString())).append('\n');
      start = "";
    }
  }

  private static String quoted(String word) {
    boolean plain =
        word.chars().allMatch(c -> Character.isLetterOrDigit(c) || "/._-=:".indexOf(c) >= 0);
    return plain && !word.isEmpty() ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  private static List<String> strings(List<?> values) {
    return values.stream().map(Object::toString).toList();
  }
}
