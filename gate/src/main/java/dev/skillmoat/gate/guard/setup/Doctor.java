package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.gate.guard.BuiltIns;
import dev.skillmoat.gate.guard.Quarantine;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.sandbox.Caller;
import dev.skillmoat.sandbox.Sandbox;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Tries each part that protects the user. One that fails does not keep the next from its turn. */
public final class Doctor {
  private static final String REINSTALL = "run 'skillmoat guard install'";

  /** How a part fared. A note is worth knowing, and no fault of the set-up. */
  public enum Status {
    OK,
    NOTE,
    FAILED
  }

  /** The outcome for one part, and what to do about it or the empty string. */
  public record Check(String part, Status status, String detail, String hint) {}

  private final Session session;
  private final StoreFile store;
  private final Supplier<List<String>> guard;
  private final List<Check> checks = new ArrayList<>();

  /** {@code guard} gives the words that run the guard of this installation. */
  public Doctor(Session session, StoreFile store, Supplier<List<String>> guard) {
    this.session = session;
    this.store = store;
    this.guard = guard;
  }

  public List<Check> examine() {
    check("launcher", this::launcher);
    check("trust store", this::store);
    check("state", this::state);
    for (Agent agent : Agent.values()) {
      if (!AgentSetup.isPresent(agent, session)) {
        continue;
      }
      if (AgentSetup.guarded().contains(agent)) {
        check(agent.id(), () -> hooks(AgentSetup.of(agent, session, store)));
      } else {
        note(agent.id(), "has no hook for the guard", "check its skills with 'skillmoat scan'");
      }
    }
    if (AgentSetup.guarded().stream().noneMatch(agent -> AgentSetup.isPresent(agent, session))) {
      checks.add(
          new Check("hooks", Status.FAILED, "the guard is in no agent's settings", REINSTALL));
    }
    check("sandbox", this::sandbox);
    return checks;
  }

  private String launcher() {
    List<String> words = guard.get();
    var script = new HookScript(session.dirs());
    if (Files.exists(script.file()) && !script.isCurrent(words, store)) {
      throw new SkillmoatException(
          script.file() + " was written for another JDK, checkout or trust store, or has changed",
          REINSTALL);
    }
    return "Java " + Runtime.version().feature() + " at " + words.getFirst();
  }

  private String store() {
    TrustStore read = store.read();
    Policy.ofUser(session.dirs(), session.folder());
    new BuiltIns(session.dirs()).listed();
    if (Files.exists(store.path()) && othersCanWrite(store.path())) {
      throw new SkillmoatException("anyone can change " + store.path(), "run chmod o-w on it");
    }
    return String.join(
            ", ",
            Text.count(read.publishers().size(), "publisher"),
            Text.count(read.pins().size(), "pin"),
            Text.count(read.revocations().size(), "revocation"))
        + " in "
        + store.path();
  }

  private String state() {
    Path folder = session.dirs().state();
    try {
      Files.delete(Files.createTempFile(Files.createDirectories(folder), "doctor", ""));
    } catch (IOException e) {
      throw SkillmoatException.cannot("write in " + folder, e);
    }
    int held = new Quarantine(session.dirs()).list().size();
    if (held > 0) {
      note(
          "quarantine",
          "holds " + Text.count(held, "skill"),
          "see 'skillmoat guard restore --list'");
    }
    return "verdicts and the log are kept in " + folder;
  }

  private String hooks(AgentSetup setup) {
    List<String> missing = setup.missing();
    if (!missing.isEmpty()) {
      throw new SkillmoatException(String.join("; ", missing), REINSTALL);
    }
    Optional<String> setting = setup.switchedOff();
    if (setting.isPresent()) {
      throw new SkillmoatException(
          setting.get() + " switches the guard off", "remove that setting");
    }
    return new Probe(setup).run();
  }

  private String sandbox() {
    Sandbox sandbox = Sandbox.find(new Caller(session.folder(), session.environment()));
    return "a script in " + sandbox.name() + " could not " + String.join(", ", sandbox.selfTest());
  }

  private static boolean othersCanWrite(Path file) {
    try {
      return PosixFilePermissions.toString(Files.getPosixFilePermissions(file)).charAt(7) == 'w';
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    }
  }

  private void check(String part, Supplier<String> trial) {
    try {
      checks.add(new Check(part, Status.OK, trial.get(), ""));
    } catch (SkillmoatException e) {
      checks.add(new Check(part, Status.FAILED, e.getMessage(), e.hint()));
    }
  }

  private void note(String part, String detail, String hint) {
    checks.add(new Check(part, Status.NOTE, detail, hint));
  }
}
