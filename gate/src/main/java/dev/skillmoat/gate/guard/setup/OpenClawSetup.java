package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.gate.guard.Guard;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The install policy in {@code openclaw.json}, of which there can be only one. */
record OpenClawSetup(Session session) implements AgentSetup {
  private static final String SECURITY = "security";
  private static final String POLICY = "installPolicy";

  @Override
  public Agent agent() {
    return Agent.OPENCLAW;
  }

  @Override
  public Path file() {
    return session.variable(
        "OPENCLAW_CONFIG_PATH", session.settingsFolder(agent()).resolve("openclaw.json"));
  }

  @Override
  public boolean install() {
    var settings = new Settings(file());
    if (isInPlace(settings)) {
      return false;
    }
    settings.remove(OpenClawSetup::isOurs, SECURITY);
    if (settings.at(SECURITY, POLICY).isPresent()) {
      throw new SkillmoatException(
          file() + " has an install policy already, and OpenClaw takes only one",
          "remove security.installPolicy, or have your policy call " + script());
    }
    var exec =
        Json.object(
            "source",
            "exec",
            "command",
            script(),
            "args",
            command().subList(1, 3),
            "timeoutMs",
            Guard.HOOK_SECONDS * 1000);
    settings.put(Json.object("enabled", true, "exec", exec), SECURITY, POLICY);
    return settings.save();
  }

  @Override
  public boolean uninstall() {
    var settings = new Settings(file());
    settings.remove(OpenClawSetup::isOurs, SECURITY);
    return settings.save();
  }

  @Override
  public List<String> missing() {
    return isInPlace(new Settings(file()))
        ? List.of()
        : List.of("the guard is not its install policy");
  }

  @Override
  public List<String> command() {
    return List.of(script(), "--agent", agent().id());
  }

  @Override
  public Map<String, @Nullable Object> callFor(Path project, Path skill) {
    return Json.object(
        "protocolVersion",
        1,
        "targetType",
        "skill",
        "targetName",
        skill.getFileName(),
        "sourcePath",
        skill,
        "origin",
        Json.object("type", "doctor"));
  }

  private String script() {
    return new HookScript(session.dirs()).file().toString();
  }

  private boolean isInPlace(Settings settings) {
    Span policy = settings.at(SECURITY, POLICY);
    return policy.at("enabled").text().equals("true")
        && policy.at("exec", "command").text().equals(script());
  }

  private static boolean isOurs(Span member) {
    return member.key().equals(POLICY)
        && HookScript.isCalledBy(member.at("exec", "command").text());
  }
}
