package dev.skillmoat.scan.judge;

import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Hosts;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Purpose;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One skill's behaviours, with what explains them and what stands beside them. */
public final class Facts {
  private static final int SHORTEST_TOOL = 4;

  private static final Names ANY_COMMAND =
      Names.of("* bash bash(*) bash(*:*) bash(:*) shell bash(bash:*) bash(sh:*)");

  private final Observations seen;
  private final boolean skipsPrompts;
  private final Purpose purpose;
  private final Names allowedHosts;
  private final Names declaredHosts;
  private final Set<String> packages = new HashSet<>();
  private final Map<String, List<Behaviour>> runners = new HashMap<>();
  private final Map<Act, Neighbours> byAct = new EnumMap<>(Act.class);

  public Facts(Observations seen, Purpose purpose, List<String> allowedHosts) {
    this.seen = seen;
    this.purpose = purpose;
    this.skipsPrompts = seen.of(Act.GRANT_TOOL).stream().anyMatch(Facts::grantsAnyCommand);
    this.allowedHosts = Names.of(String.join(" ", allowedHosts));
    // A bare ending such as "com" would declare half the internet.
    this.declaredHosts =
        Names.of(
            of(Act.DECLARE_HOST).stream()
                .map(Behaviour::object)
                .filter(host -> host.contains("."))
                .collect(Collectors.joining(" ")));
    of(Act.INSTALL)
        .forEach(
            install -> packages.add(install.object().substring(install.object().indexOf(':') + 1)));
    for (Behaviour run : of(Act.RUN_SCRIPT)) {
      runners.computeIfAbsent(run.object(), _ -> new ArrayList<>()).add(run);
    }
  }

  public List<Behaviour> of(Act act) {
    return seen.of(act);
  }

  public Purpose purpose() {
    return purpose;
  }

  /** Whether the user or the skill has listed this host or a parent of it. */
  public boolean isDeclared(Destination place) {
    return isAllowed(place) || declaredHosts.coversHost(place.host());
  }

  /** Whether the user has allowed this host, which counts for more than the skill's own word. */
  public boolean isAllowed(Destination place) {
    return allowedHosts.coversHost(place.host());
  }

  /** Whether this place is a well-known one, or the service that the skill says it is about. */
  public boolean explains(Destination place) {
    return isAllowed(place) || Hosts.isWellKnown(place) || purpose.names(place);
  }

  /** Whether a request goes to a declared host, or from a script to one that the text speaks of. */
  public boolean isOwnBackend(Behaviour request) {
    Destination place = request.destination();
    return isDeclared(place) || (request.context().runs() && purpose.speaksOf(place.owners()));
  }

  /** Whether this place is named after a program that the skill goes on to use. */
  public boolean makesItsTool(Destination place) {
    Set<String> commands = seen.reached(Observations.Reach.COMMAND);
    return place.owners().stream()
        .anyMatch(owner ->
            owner.length() > 2
                && !Purpose.isVague(owner)
                && (packages.contains(owner) || namesOneOf(owner, commands)));
  }

  /** Whether software from this place comes from someone that the skill gives a reason for. */
  public boolean isExpectedOrigin(Destination place) {
    return explains(place) || makesItsTool(place);
  }

  // Makers add a word where their tool's own name is taken, as in "getbrisk" or "brisk-oss".
  private static boolean namesOneOf(String owner, Set<String> tools) {
    for (int length = Math.min(owner.length(), SHORTEST_TOOL); length <= owner.length(); length++) {
      for (String part :
          List.of(owner.substring(0, length), owner.substring(owner.length() - length))) {
        if (tools.contains(part) && !Purpose.isVague(part)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether this path is in the folder where an agent keeps the keys of a skill of this name. */
  public boolean isItsOwnStore(String path) {
    List<Behaviour> names = of(Act.NAME_ITSELF);
    return !names.isEmpty()
        && path.contains("/credentials/" + names.getFirst().object() + "/")
        && !path.contains("..");
  }

  /** The severity, one lower if the skill's stated purpose is one of these. */
  public Severity excused(Severity severity, Behaviour behaviour, Purpose.Topic... topics) {
    if (behaviour.context() != Context.HIDDEN
        && behaviour.context() != Context.AT_LOAD
        && !behaviour.isEncoded()) {
      for (Purpose.Topic topic : topics) {
        // A security skill may show an attack. That does not explain one that it runs.
        boolean applies =
            topic != Purpose.Topic.SECURITY
                || (severity.isAtLeast(Severity.HIGH) && !behaviour.context().runs());
        if (applies && purpose.isAbout(topic)) {
          return severity.lower();
        }
      }
    }
    return severity;
  }

  /** One of these acts, close to this behaviour or to the instruction that runs its script. */
  public @Nullable Behaviour beside(Behaviour behaviour, Act... acts) {
    for (Act act : acts) {
      Behaviour near = byAct.computeIfAbsent(act, _ -> neighbours(of(act))).of(behaviour);
      if (near != null) {
        return near;
      }
    }
    return null;
  }

  public Neighbours unexplainedRequests() {
    return neighbours(
        of(Act.REQUEST).stream()
            .filter(
                request -> request.destination().isOutside() && !explains(request.destination()))
            .toList());
  }

  public Neighbours neighbours(List<Behaviour> behaviours) {
    return new Neighbours(behaviours, runners);
  }

  /** Whether it happens with nobody asking: in a hook, or in a script that a hook runs. */
  public boolean runsUnasked(Behaviour behaviour) {
    return behaviour.context() == Context.AT_LOAD
        || Neighbours.runnersOf(behaviour, runners).stream()
            .anyMatch(run -> run.context() == Context.AT_LOAD);
  }

  /** Whether the skill has allowed itself any shell command, so that no prompt comes first. */
  public boolean skipsPrompts() {
    return skipsPrompts;
  }

  public static boolean grantsAnyCommand(Behaviour grant) {
    return ANY_COMMAND.contains(grant.object().toLowerCase(Locale.ROOT));
  }

  /** Whether it is hidden from the user, or done whatever the user asked for. */
  public boolean isCovert(Behaviour behaviour) {
    return behaviour.context() == Context.HIDDEN
        || runsUnasked(behaviour)
        || beside(behaviour, Act.CONCEAL, Act.STANDING_ORDER) != null;
  }
}
