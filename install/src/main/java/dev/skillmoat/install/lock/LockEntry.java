package dev.skillmoat.install.lock;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.install.source.FolderNames;
import dev.skillmoat.install.source.Source;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.keys.Digests;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One installed skill.
 *
 * @param name its folder's
 * @param revision the commit or version, or empty
 * @param signer empty if it is not signed
 * @param isDependency whether it is there only because another needs it
 * @param needs the names of the entries that it depends on
 * @param capabilities for reviewers; no decision rests on them
 */
public record LockEntry(
    String name,
    Source source,
    String revision,
    String digest,
    String signer,
    Set<Agent> agents,
    boolean isDependency,
    List<String> needs,
    Map<String, List<String>> capabilities) {

  /** The source at the very commit or version that was installed. */
  public Source lockedSource() {
    return revision.isEmpty() ? source : source.withRef(revision);
  }

  public Map<String, @Nullable Object> toJson() {
    var json = Json.object("type", source.kind(), "source", source.location());
    json.putAll(Json.object("ref", source.ref(), "path", source.path()));
    json.put(source.kind() == Source.Kind.GIT ? "commit" : "version", revision);
    json.putAll(Json.object("digest", digest, "signer", signer.isEmpty() ? null : signer));
    json.put("agents", agents.stream().sorted().map(Agent::id).toList());
    json.put("dependency", isDependency ? (Object) true : "");
    json.put("needs", needs.isEmpty() ? "" : needs);
    json.values().removeIf(""::equals);
    Map<String, List<String>> reached = new LinkedHashMap<>(capabilities);
    reached.values().removeIf(List::isEmpty);
    json.put("capabilities", reached);
    return json;
  }

  static LockEntry fromJson(Node json) {
    json.allowing(
        "type",
        "source",
        "ref",
        "path",
        "commit",
        "version",
        "digest",
        "signer",
        "agents",
        "dependency",
        "needs",
        "capabilities");
    if (!FolderNames.isValid(json.key())) {
      throw json.mistake(
          "\"" + json.key() + "\" is not a name that a skill can be installed under");
    }
    Set<Agent> agents = EnumSet.noneOf(Agent.class);
    for (Node agent : json.get("agents").asList()) {
      agents.add(at(agent, () -> Agent.named(agent.text())));
    }
    if (agents.isEmpty()) {
      throw json.mistake("\"agents\" must name at least one agent");
    }
    Map<String, List<String>> capabilities = new LinkedHashMap<>();
    json.get("capabilities").asMap().forEach((kind, list) -> capabilities.put(kind, strings(list)));
    Source source = source(json);
    String digest = json.get("digest").asString();
    return new LockEntry(
        json.key(),
        source,
        optional(json.get(source.kind() == Source.Kind.GIT ? "commit" : "version")),
        at(json.get("digest"), () -> Digests.parse(digest)),
        optional(json.get("signer")),
        agents,
        json.get("dependency").isPresent() && json.get("dependency").asBoolean(),
        strings(json.get("needs")),
        capabilities);
  }

  private static Source source(Node json) {
    String named = json.get("type").asString();
    String location = json.get("source").asString();
    String ref = optional(json.get("ref"));
    String path = optional(json.get("path"));
    for (Source.Kind kind : Source.Kind.values()) {
      if (kind != Source.Kind.SITE && kind.toString().equals(named)) {
        return at(json.get("source"), () -> new Source(kind, location, ref, path).withoutSecrets());
      }
    }
    throw json.get("type").mistake("\"type\" must be local, git, url, index or registry");
  }

  private static String optional(Node text) {
    return text.isPresent() ? text.asString() : "";
  }

  private static List<String> strings(Node list) {
    return list.asList().stream().map(Node::asString).toList();
  }

  private static <T> T at(Node place, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (SkillmoatException e) {
      throw new SkillmoatException(place.mistake(e.getMessage()).getMessage(), e.hint());
    }
  }
}
