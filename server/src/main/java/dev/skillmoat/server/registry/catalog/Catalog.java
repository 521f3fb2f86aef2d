package dev.skillmoat.server.registry.catalog;

import dev.skillmoat.registry.Ref;
import dev.skillmoat.server.registry.store.Stored;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** Each skill's newest version. Safe to share between threads. */
public final class Catalog {
  /** Some of the skills that match a search, best first; how many match; how many are on offer. */
  public record Matches(List<Stored> page, int matched, int offered) {}

  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private final Map<String, Map<String, Stored>> byNamespace = new TreeMap<>();
  private final Map<String, List<String>> namespacesByName = new HashMap<>();
  private final Map<String, Set<String>> namesByLook = new HashMap<>();
  private final WordIndex words = new WordIndex();

  Catalog() {}

  void update(List<Stored> changed) {
    lock.writeLock().lock();
    try {
      for (Stored version : changed) {
        Ref ref = version.ref();
        if (byNamespace
                .computeIfAbsent(ref.namespace(), _ -> new TreeMap<>())
                .put(ref.name(), version)
            == null) {
          namespacesByName
              .computeIfAbsent(ref.name(), _ -> new ArrayList<>(1))
              .add(ref.namespace());
          namesByLook
              .computeIfAbsent(NearNames.look(ref.name()), _ -> HashSet.newHashSet(1))
              .add(ref.name());
        }
        words.put(version);
      }
    } finally {
      lock.writeLock().unlock();
    }
  }

  /** Skills on offer whose namespace, name or description holds every word of the query. */
  public Matches search(String query, long skip, int limit) {
    return read(() -> words.search(query, skip, limit));
  }

  /** The namespaces that have ever published a name. */
  public List<String> namespacesOf(String name) {
    return read(() -> List.copyOf(namespacesByName.getOrDefault(name, List.of())));
  }

  /** A namespace's skills, on offer or not, by name. */
  public List<Stored> in(String namespace) {
    return read(() -> List.copyOf(byNamespace.getOrDefault(namespace, Map.of()).values()));
  }

  /** Skills whose name no other namespace has published. A yank hands no name to another. */
  public List<Stored> unambiguous() {
    return read(() ->
        byNamespace.values().stream()
            .flatMap(skills -> skills.values().stream())
            .filter(version -> namespacesOf(version.ref().name()).size() == 1)
            .toList());
  }

  /** A skill outside these namespaces that this one could be mistaken for. */
  public Optional<String> mistakableFor(Ref skill, Collection<String> ownNamespaces) {
    Set<String> slips = NearNames.slips(skill.name());
    Set<String> namespaceSlips = NearNames.slips(skill.namespace());
    String namespaceLook = NearNames.look(skill.namespace());
    return read(() -> {
      slips.addAll(namesByLook.getOrDefault(NearNames.look(skill.name()), Set.of()));
      slips.add(skill.name());
      Set<String> near = new TreeSet<>();
      for (String name : slips) {
        for (String namespace : namespacesByName.getOrDefault(name, List.of())) {
          // The very same name is in order, under a namespace that is plainly another.
          boolean apart =
              name.equals(skill.name())
                  && !namespaceSlips.contains(namespace)
                  && !NearNames.look(namespace).equals(namespaceLook);
          if (!apart && !ownNamespaces.contains(namespace)) {
            near.add(namespace + "/" + name);
          }
        }
      }
      return near.stream().findFirst();
    });
  }

  private <T> T read(Supplier<T> query) {
    lock.readLock().lock();
    try {
      return query.get();
    } finally {
      lock.readLock().unlock();
    }
  }
}
