package dev.skillmoat.gate.guard;

import dev.skillmoat.skill.Agent;

/**
 * The tool by which an agent's model loads a skill.
 *
 * @param event the hook that is called before it runs
 * @param argument the one that holds the skill's name
 */
public record SkillTool(String event, String name, String argument) {
  public static SkillTool of(Agent agent) {
    return agent == Agent.GEMINI_CLI
        ? new SkillTool(Event.GEMINI_TOOL_CALL.id, "activate_skill", "name")
        : new SkillTool(Event.TOOL_CALL.id, "Skill", "skill");
  }
}
