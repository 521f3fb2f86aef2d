package dev.skillmoat.gate.guard;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Gate;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers OpenClaw, which asks before it installs a skill or a plugin from a staging folder. */
final class InstallPolicy {
  private static final int PROTOCOL = 1;

  private final Gate gate;
  private final UserDirs dirs;
  private final DecisionLog.Writer log;

  InstallPolicy(Gate gate, UserDirs dirs, DecisionLog.Writer log) {
    this.gate = gate;
    this.dirs = dirs;
    this.log = log;
  }

  /** Exit 0 carries a block too: after any other code OpenClaw blocks, but drops the reason. */
  Answer answer(Node input) {
    Node version = input.get("protocolVersion");
    if (version.asLong() != PROTOCOL) {
      throw version.mistake("protocol version " + version.text() + " needs a newer skillmoat");
    }
    Path source = Path.of(input.get("sourcePath").asString());
    if (!source.isAbsolute()) {
      throw input.get("sourcePath").mistake("\"sourcePath\" must be absolute");
    }
    String name = input.get("targetName").text();
    // The source may be the user's own folder, and OpenClaw copies it as it is: nothing is cleared.
    Decision decision = gate.decide(source);
    if (decision.loads()) {
      log.add("allow", name, source, decision);
      return new Answer(0, Json.object("protocolVersion", PROTOCOL, "decision", "allow"), "");
    }
    // The staging folder is gone before the user can look at it.
    boolean keep =
        Approvals.isApprovable(decision)
            && !input.get("origin").get("type").text().equals("doctor");
    log.add(
        "refuse", name, keep ? new Copies(dirs).keepWaiting(decision.skill()) : source, decision);
    return new Answer(0, block(decision.standing().forAgent()), "");
  }

  /** The model may be the one who installs, so the reason is one that it may read. */
  static Map<String, @Nullable Object> block(String forModel) {
    String reason = forModel + " 'skillmoat guard log' tells the user more.";
    return Json.object("protocolVersion", PROTOCOL, "decision", "block", "reason", reason);
  }
}
