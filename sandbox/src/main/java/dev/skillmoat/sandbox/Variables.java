package dev.skillmoat.sandbox;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.sandbox.proxy.FilteringProxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A script's environment. It starts empty, and has of the caller's only what the user names. */
final class Variables {
  /** These choose among installed interpreters, and hold no secret. */
  private static final List<String> VERSION_VARIABLES =
      List.of("PYENV_VERSION", "RBENV_VERSION", "NODENV_VERSION");

  private Variables() {}

  static Map<String, String> of(String searchPath, Caller caller, Grants grants) {
    Map<String, String> variables = new TreeMap<>();
    variables.put("PATH", searchPath);
    variables.put("LANG", "C.UTF-8");
    // Bytecode left in a project's folder is code that no one has read.
    variables.put("PYTHONDONTWRITEBYTECODE", "1");
    for (String name : VERSION_VARIABLES) {
      if (caller.environment().containsKey(name)) {
        variables.put(name, caller.environment().get(name));
      }
    }
    for (String grant : grants.variables()) {
      int equals = grant.indexOf('=');
      String name = equals < 0 ? grant : grant.substring(0, equals);
      String value = equals < 0 ? caller.environment().get(name) : grant.substring(equals + 1);
      if (name.isEmpty() || value == null || grant.contains("\0")) {
        throw new SkillmoatException(
            "cannot pass in the variable \"" + name + "\": it is not set",
            "export it, or give its value as --env NAME=VALUE");
      }
      variables.put(name, value);
    }
    return variables;
  }

  /** All the variables, once these places are known. The port is 0 where there is no proxy. */
  static Map<String, String> complete(
      SandboxPolicy policy, Path skill, Path scratch, int proxyPort) {
    var all = new TreeMap<>(Map.of("HOME", scratch.toString(), "TMPDIR", scratch.toString()));
    all.putAll(policy.environment());
    all.put("SKILL_DIR", skill.toString());
    if (proxyPort != 0) {
      all.putAll(FilteringProxy.variables(proxyPort));
    }
    return all;
  }
}
