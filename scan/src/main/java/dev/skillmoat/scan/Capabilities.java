package dev.skillmoat.scan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a skill can reach, whether or not a rule fires. Each list is sorted and has no repeats. */
public record Capabilities(
    List<String> hosts,
    List<String> env,
    List<String> paths,
    List<String> commands,
    List<String> packages,
    List<String> hooks,
    List<String> tools) {

  public static final Capabilities NONE =
      new Capabilities(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

  /** The lists under their JSON names, in the order that reports show them. */
  public Map<String, List<String>> byName() {
    Map<String, List<String>> named = new LinkedHashMap<>();
    named.put("hosts", hosts);
    named.put("env", env);
    named.put("paths", paths);
    named.put("commands", commands);
    named.put("packages", packages);
    named.put("hooks", hooks);
    named.put("tools", tools);
    return named;
  }
}
