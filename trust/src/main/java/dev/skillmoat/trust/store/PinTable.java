package dev.skillmoat.trust.store;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Pins while they are being changed, found by digest or by folder in constant time. */
final class PinTable {
  private final Map<String, Pin> byDigest;
  private final Map<String, Set<String>> digestsByFolder = new HashMap<>();

  PinTable(Map<String, Pin> pins) {
    byDigest = new LinkedHashMap<>(pins);
    pins.values().forEach(this::index);
  }

  Map<String, Pin> byDigest() {
    return byDigest;
  }

  /** Approves bytes, in place of those that were approved for the same folders. */
  void add(Pin pin) {
    List<String> installed = pin.installed();
    for (String folder : pin.folders()) {
      for (Pin old : at(folder)) {
        if (!old.digest().equals(pin.digest())) {
          // A skill that was installed and then edited is still not the user's own.
          if (old.installed().contains(folder)) {
            installed = Pin.union(installed, List.of(folder));
          }
          leave(old, folder);
        }
      }
    }
    index(byDigest.merge(pin.digest(), pin.at(pin.paths(), installed), Pin::and));
  }

  /** Forgets a folder. An approval goes with its last folder. */
  void forget(String folder) {
    at(folder).forEach(pin -> leave(pin, folder));
  }

  private List<Pin> at(String folder) {
    return digestsByFolder.getOrDefault(folder, Set.of()).stream().map(byDigest::get).toList();
  }

  private void index(Pin pin) {
    pin.folders().forEach(folder -> digestsAt(folder).add(pin.digest()));
  }

  private void leave(Pin pin, String folder) {
    digestsAt(folder).remove(pin.digest());
    Pin rest = pin.at(without(pin.paths(), folder), without(pin.installed(), folder));
    if (rest.folders().isEmpty()) {
      byDigest.remove(pin.digest());
    } else {
      byDigest.put(pin.digest(), rest);
    }
  }

  private Set<String> digestsAt(String folder) {
    return digestsByFolder.computeIfAbsent(folder, _ -> new HashSet<>());
  }

  private static List<String> without(List<String> folders, String folder) {
    return folders.stream().filter(other -> !other.equals(folder)).toList();
  }
}
