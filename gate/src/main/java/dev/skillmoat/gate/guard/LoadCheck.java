package dev.skillmoat.gate.guard;

import static dev.skillmoat.base.Text.printable;

import dev.skillmoat.base.Node;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Gate;
import dev.skillmoat.gate.guard.lookup.ClaudeSkills;
import dev.skillmoat.gate.guard.lookup.GeminiSkills;
import dev.skillmoat.gate.guard.lookup.Loadable;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Answers a call that is about to load a skill by its name. */
final class LoadCheck {
  private static final String UNRESOLVED =
      "Skillmoat refused this skill: it cannot find the files behind that name, and so cannot"
          + " check them. Ask the user what to do.";

  private final Session session;
  private final StoreFile store;
  private final Event event;
  private final DecisionLog.Writer log;

  LoadCheck(Session session, StoreFile store, Event event, DecisionLog.Writer log) {
    this.session = session;
    this.store = store;
    this.event = event;
    this.log = log;
  }

  Answer answer(Node input) {
    if (event == Event.TYPED_COMMAND) {
      return typed(input);
    }
    Agent agent = event.agent(Agent.CLAUDE_CODE);
    var tool = SkillTool.of(agent);
    if (!input.get("tool_name").asString().equals(tool.name())) {
      return Answer.SILENT;
    }
    String name = name(input.get("tool_input").get(tool.argument()));
    List<Loadable> meant =
        agent == Agent.GEMINI_CLI
            ? new GeminiSkills(session).named(name)
            : new ClaudeSkills(session).named(name, "");
    return meant.isEmpty() ? unresolved(agent, name) : judge(name, meant);
  }

  private Answer typed(Node input) {
    String name = name(input.get("command_name"));
    String source = input.get("command_source").text();
    if (source.equals("builtin") || source.equals("bundled")) {
      return allow(name, "built into the agent");
    }
    if (input.get("expansion_type").text().equals("mcp_prompt")) {
      return allow(name, "a prompt of an MCP server, not a skill");
    }
    List<Loadable> meant = new ClaudeSkills(session).named(name, source);
    if (!meant.isEmpty()) {
      return judge(name, meant);
    }
    // Where the agent names a source, this is not the built-in of the same name.
    return source.isEmpty() ? unresolved(Agent.CLAUDE_CODE, name) : refuseUnresolved(name, "");
  }

  private Answer judge(String name, List<Loadable> meant) {
    Gate gate = Guard.gate(session, store);
    Map<Path, Decision> allowed = new LinkedHashMap<>();
    for (Loadable loadable : meant) {
      Path path = loadable.path();
      if (!allowed.containsKey(path)) {
        Decision decision = gate.decide(Leftovers.readClean(path), path);
        if (!decision.loads()) {
          log.add("refuse", name, path, decision);
          return event.refuse(decision.standing().forAgent(), refusal(loadable, decision));
        }
        allowed.put(path, decision);
      }
    }
    for (Map.Entry<Path, Decision> entry : allowed.entrySet()) {
      log.add("allow", name, entry.getKey(), entry.getValue());
    }
    return allowed();
  }

  private Answer unresolved(Agent agent, String name) {
    var builtIns = new BuiltIns(session.dirs());
    return builtIns.include(agent, name)
        ? allow(name, "built into the agent")
        : refuseUnresolved(
            name, "\nIf it is part of the agent, list it under built_ins in " + builtIns.file());
  }

  private Answer refuseUnresolved(String name, String advice) {
    String reason = "no skill, command file or plugin of that name was found";
    log.add("refuse", name, reason);
    return event.refuse(
        UNRESOLVED, "Skillmoat refused " + printable(name) + ": " + reason + advice);
  }

  private Answer allow(String name, String reason) {
    log.add("allow", name, reason);
    return allowed();
  }

  private Answer allowed() {
    return log.trouble().isEmpty() ? Answer.SILENT : Answer.notice(log.trouble());
  }

  private static String refusal(Loadable loadable, Decision decision) {
    String what = loadable.kind() == Loadable.Kind.PLUGIN ? "the plugin " : "";
    String refusal = "Skillmoat refused " + what + loadable.path() + ": " + decision.reason();
    return printable(refusal)
        + (decision.remedy().isEmpty() ? "" : "\nhint: " + printable(decision.remedy()))
        + (Approvals.isApprovable(decision)
            ? "\nhint: 'skillmoat pin' alone, in a terminal, shows it first"
            : "");
  }

  // As Claude Code tidies what the model wrote.
  private static String name(Node given) {
    String name = given.asString().strip();
    name = name.startsWith("/") ? name.substring(1) : name;
    if (name.isEmpty() || name.length() > 4096 || name.indexOf(0) >= 0) {
      throw given.mistake("\"" + given.key() + "\" is not a skill's name");
    }
    return name;
  }
}
