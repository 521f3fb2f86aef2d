package dev.skillmoat.gate.guard;

import static dev.skillmoat.base.Text.printable;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.gate.Gate;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Answers one hook call. */
public final class Guard {
  /** How long agents are told to wait: they let a skill through when their own patience ends. */
  public static final int HOOK_SECONDS = 60;

  /** The guard's own deadline, which leaves a busy machine time to start and to stop. */
  public static final int DEADLINE_SECONDS = 25;

  /** What the model is told when the guard fails. */
  public static final String FAILED =
      "Skillmoat could not make its check, so no skill may load. Do not read or run the skill's"
          + " files. Ask the user to run 'skillmoat doctor'.";

  private static final int INPUT_BYTES = 16 << 20;
  private static final int WARM_UP_BYTES = 2048;

  private final Session caller;
  private final StoreFile store;
  private final Agent named;
  private volatile Event event = Event.UNKNOWN;
  private volatile @Nullable Answer answer;

  /** {@code named} is the agent that calls, for input that does not show it. */
  public Guard(Session caller, StoreFile store, Agent named) {
    this.caller = caller;
    this.store = store;
    this.named = named;
  }

  /** Returns by the deadline whatever is stuck. */
  public Answer answer(InputStream input, int deadlineSeconds) {
    var thread = new Thread(() -> answer = answerOrFail(input), "guard");
    thread.setDaemon(true);
    thread.start();
    warmUp();
    try {
      thread.join(Math.max(1, deadlineSeconds * 1000L));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    Answer given = answer;
    return given != null
        ? given
        : failure("no decision within " + Text.count(deadlineSeconds, "second"));
  }

  // The JSON parser needs BigDecimal, which takes longer to set up than a skill takes to judge.
  // So the thread that would only wait does that, while the other sets up the hash.
  private static void warmUp() {
    var _ = BigDecimal.ONE;
    Scanner.ruleset();
  }

  private Answer answerOrFail(InputStream input) {
    try {
      Sha256.of(new byte[WARM_UP_BYTES]);
      return decide(input);
    } catch (SkillmoatException e) {
      return failure(e.getMessage());
    } catch (IOException | RuntimeException | Error e) {
      return failure("internal failure: " + e);
    }
  }

  private Answer decide(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(INPUT_BYTES + 1);
    if (bytes.length > INPUT_BYTES) {
      throw new SkillmoatException("the hook's input is larger than 16 MiB");
    }
    Node input = Json.parse(Text.decode(bytes), "the hook's input");
    event = Event.of(input);
    Path folder = caller.folder().resolve(input.get("cwd").text());
    var session = new Session(caller.dirs(), caller.environment(), folder);
    var log = log(session);
    Agent agent = event.agent(named);
    return switch (event) {
      case SESSION_START -> new Sweep(gate(session, store), session, agent, log).answer();
      case INSTALL -> new InstallPolicy(gate(session, store), session.dirs(), log).answer(input);
      default -> new LoadCheck(session, store, event, log).answer(input);
    };
  }

  static Gate gate(Session session, StoreFile store) {
    UserDirs dirs = session.dirs();
    return new Gate(new Verifier(store.read(), dirs), Policy.ofUser(dirs, session.folder()), dirs);
  }

  private Answer failure(String cause) {
    log(caller).add("fail", "", cause);
    return event.refuse(
        FAILED,
        "Skillmoat could not make its check: " + printable(cause) + "\nRun: skillmoat doctor");
  }

  private DecisionLog.Writer log(Session session) {
    return new DecisionLog(session.dirs()).writer(event.agent(named), event.id, session.folder());
  }
}
