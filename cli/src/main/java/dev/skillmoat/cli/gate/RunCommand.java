package dev.skillmoat.cli.gate;

import static dev.skillmoat.cli.Invocation.flag;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.trust.StoreOption;
import dev.skillmoat.cli.trust.Target;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Gate;
import dev.skillmoat.gate.run.ScriptRun;
import dev.skillmoat.sandbox.Caller;
import dev.skillmoat.sandbox.Outcome;
import dev.skillmoat.sandbox.SandboxPolicy;
import dev.skillmoat.sandbox.Streams;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Options;

/** {@code skillmoat run}. */
final class RunCommand implements Command {
  @Override
  public String name() {
    return "run";
  }

  @Override
  public String summary() {
    return "run a skill's script in a sandbox that fits its trust";
  }

  @Override
  public String operands() {
    return "DIR [-- COMMAND...]";
  }

  @Override
  public String details() {
    return """
    With no command, it runs the skill's run.py or run.sh. A skill that is verified, pinned or
    your own may write to this folder and use the network, with 512 MB and 30 s. Any other gets
    a scratch folder, 256 MB and 10 s. One that is revoked, blocked or rejected does not run.

    examples:
      skillmoat run skills/pdf -- scripts/extract.py report.pdf
      skillmoat run skills/weather --allow-host api.example.com --env WEATHER_KEY
      skillmoat run ~/Downloads/unknown --trace

    exit: the command's own; 124 out of time; 137 past another limit; 3 if it was not run
    """;
  }

  @Override
  public Options options() {
    return SandboxOptions.addTo(new Options())
        .addOption(flag("dry-run", "print the policy, and run nothing"))
        .addOption(flag("trace", "report what the script tried, beside what the scan predicted"))
        .addOption(flag("json", "give the policy, or the report on standard error, as JSON"))
        .addOption(StoreOption.definition());
  }

  @Override
  public int run(Invocation call) {
    Terminal terminal = call.terminal();
    List<String> operands = call.operands(1, Integer.MAX_VALUE);
    var options = new SandboxOptions(call);
    ScriptRun run = judge(call, operands.getFirst());
    Decision decision = run.decision();
    if (decision.tier().isEmpty()) {
      throw refusal(decision, operands.getFirst(), terminal);
    }
    SandboxPolicy policy =
        run.policy(operands.subList(1, operands.size()), options.grants(), options::limits);
    for (String note : policy.notes()) {
      terminal.err().println("note: " + Text.printable(note));
    }
    if (call.has("dry-run")) {
      var view = new PolicyView(decision, policy);
      terminal.out().writeBytes(call.has("json") ? Json.pretty(view.json()) : view.text());
      return 0;
    }
    Outcome outcome = run.start(policy, streams(terminal), call.has("trace"));
    var view = new OutcomeView(decision, policy, outcome);
    if (call.has("json")) {
      terminal.err().writeBytes(Json.compact(view.json()));
      terminal.err().println();
    } else {
      terminal.err().print(view.text());
    }
    return outcome.exitCode();
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Path skill = Files.createDirectories(scratch.path("script"));
    Files.writeString(skill.resolve("SKILL.md"), "---\nname: script\ndescription: Greets.\n---\n");
    Files.writeString(skill.resolve("run.sh"), "#!/bin/sh\nsleep 0.05\necho hello\n");
    Main.run(List.of("run", "script", "--memory", "64M", "--timeout", "5"), scratch);
    Main.run(List.of("pin", "script"), scratch);
    Main.run(List.of("run", "script", "--", "sh", "run.sh"), scratch);
    Main.run(List.of("run", "script", "--allow-host", "localhost"), scratch);
    Main.run(List.of("run", "script", "--dry-run"), scratch);
    Streams _ = Streams.ofProcess();
  }

  private static ScriptRun judge(Invocation call, String typed) {
    Terminal terminal = call.terminal();
    StoreFile storeFile = StoreOption.of(call);
    var verifier = new Verifier(storeFile.read(), terminal.dirs());
    Path folder = Target.one(terminal, typed, verifier.store()).path();
    if (folder == null || !Files.isDirectory(folder)) {
      throw new SkillmoatException(typed + " is not a folder", "unpack or install the skill first");
    }
    Policy policy = Policy.ofUser(terminal.dirs(), terminal.workingFolder());
    // The user's own skills load edits and all, so another's script must not make the edits.
    List<Path> settings = new ArrayList<>(List.of(storeFile.path()));
    verifier.store().ownPaths().stream().map(Path::of).filter(Files::exists).forEach(settings::add);
    var caller =
        new Caller(
            terminal.workingFolder(),
            terminal.environment(),
            settings,
            url -> Http.from(terminal.environment()).proxyFor(url));
    return new ScriptRun(new Gate(verifier, policy, terminal.dirs()), folder, caller);
  }

  // With no terminal the reader may be a model, which gets no word of the skill's and no remedy.
  private static SkillmoatException refusal(Decision decision, String typed, Terminal terminal) {
    String refused = typed + " is " + decision.standing().id() + ", so nothing was run";
    return terminal.interactive().get()
        ? new SkillmoatException(refused + ": " + decision.reason(), decision.remedy())
        : new SkillmoatException(
            refused, "do not run its files another way; ask the user, who sees why at a terminal");
  }

  @SuppressWarnings("ReferenceEquality")
  private static Streams streams(Terminal terminal) {
    return terminal.in() == System.in
        ? Streams.ofProcess()
        : Streams.of(terminal.in(), terminal.out(), terminal.err());
  }
}
