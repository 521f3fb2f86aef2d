package dev.skillmoat.scan;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Observations.Reach;
import dev.skillmoat.scan.judge.Evidence;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Sums behaviours up as capabilities. What a skill only talks about does not count. */
final class Reaches {
  private static final int LONGEST = 160;
  private static final Names NAMESPACES =
      Names.of("w3.org schemas.openxmlformats.org schemas.microsoft.com purl.org json-schema.org");

  private Reaches() {}

  static Capabilities of(Observations seen) {
    Set<String> hosts = new TreeSet<>(seen.reached(Reach.HOST));
    hosts.removeIf(host -> NAMESPACES.coversHost(host) || !host.contains("."));
    for (String address :
        objects(
            seen,
            Act.REQUEST,
            Act.ENDPOINT,
            Act.BASE_URL,
            Act.INSTALL_FROM,
            Act.CHANGE_INDEX,
            Act.PASTE_COMMAND)) {
      Destination place = Destination.of(address);
      if (place.kind() != Destination.Kind.UNKNOWN && place.kind() != Destination.Kind.UNNAMED) {
        hosts.add(place.host());
      }
    }
    return new Capabilities(
        List.copyOf(hosts),
        shown(seen.reached(Reach.VARIABLE)),
        shown(objects(seen, Act.READ, Act.WRITE)),
        shown(seen.reached(Reach.COMMAND)),
        shown(objects(seen, Act.INSTALL, Act.INSTALL_FROM)),
        shown(objects(seen, Act.HOOK, Act.INSTALL_HOOK)),
        shown(objects(seen, Act.GRANT_TOOL)));
  }

  private static Set<String> objects(Observations seen, Act... acts) {
    Set<String> objects = new HashSet<>();
    for (Act act : acts) {
      for (Behaviour behaviour : seen.of(act)) {
        if (behaviour.context() != Context.MENTION) {
          objects.add(behaviour.object());
        }
      }
    }
    return objects;
  }

  // A long one ends in a hash of the whole, so that a change past the cut is still a change.
  private static List<String> shown(Set<String> names) {
    Set<String> shown = new TreeSet<>();
    for (String name : names) {
      shown.add(
          name.length() <= LONGEST
              ? Evidence.line(name, LONGEST)
              : Evidence.line(name, LONGEST) + " #" + Sha256.hex(name).substring(0, 12));
    }
    shown.remove("");
    return List.copyOf(shown);
  }
}
