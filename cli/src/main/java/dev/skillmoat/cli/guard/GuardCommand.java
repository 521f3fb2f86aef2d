package dev.skillmoat.cli.guard;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.trust.StoreOption;
import dev.skillmoat.gate.guard.Answer;
import dev.skillmoat.gate.guard.Guard;
import dev.skillmoat.skill.Agent;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.cli.Options;

final class GuardCommand implements Command {
  @Override
  public String name() {
    return "guard";
  }

  @Override
  public String summary() {
    return "answer an agent's hook: may this skill load?";
  }

  @Override
  public String operands() {
    return "< HOOK-INPUT";
  }

  @Override
  public String details() {
    return """
    Agents call this; 'skillmoat guard install' sets that up. It reads the JSON of a Claude Code
    or Gemini CLI hook, or of OpenClaw's install policy. At an agent's start it moves revoked
    and blocked skills to a quarantine.

    Exit 0 allows. Exit 2 refuses, and is the answer to any failure too. OpenClaw gets its
    decision as JSON, with exit 0.

    See also: guard install, guard uninstall, guard restore, guard log, doctor.

      skillmoat guard --agent gemini-cli < hook-input.json
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(option("agent", "NAME", "whose session starts (default: claude-code)"))
        .addOption(StoreOption.definition());
  }

  @Override
  public int failureCode() {
    return Answer.REFUSE;
  }

  @Override
  public int run(Invocation call) {
    call.operands(0, 0);
    Terminal terminal = call.terminal();
    // Only the launcher can tell this quickly, and no hook goes through it with a terminal.
    if (System.getProperty("skillmoat.terminals", "").contains("0")) {
      throw new SkillmoatException(
          "guard reads a hook's JSON from standard input",
          "to set it up, run 'skillmoat guard install'");
    }
    Optional<String> named = call.value("agent");
    Agent agent = named.isPresent() ? Agent.named(named.get()) : Agent.CLAUDE_CODE;
    Answer answer =
        new Guard(GuardCommands.session(terminal), StoreOption.of(call), agent)
            .answer(terminal.in(), Guard.DEADLINE_SECONDS);
    if (!answer.json().isEmpty()) {
      terminal.out().writeBytes(Json.compact(answer.json()));
      terminal.out().println();
    }
    if (!answer.forModel().isEmpty()) {
      terminal.err().println(answer.forModel());
    }
    return answer.code();
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Rehearsal.run(scratch);
  }
}
