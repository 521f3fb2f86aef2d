package dev.skillmoat.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A policy's files as bubblewrap's arguments. Of two mounts on one path, the later one stands. */
final class Mounts {
  static final String SCRATCH = "/skillmoat-scratch";

  private static final List<Path> OWN = SystemFiles.paths("/", "proc dev");

  // A folder sorts before what is inside it, which is the order to mount in.
  private final Map<Path, List<String>> mounts = new TreeMap<>();
  private final List<Path> sealed = new ArrayList<>();

  private Mounts() {}

  static List<String> of(SandboxPolicy policy, RunFolder run) throws IOException {
    var mounts = new Mounts();
    mounts.system(policy, run);
    mounts.grants(policy);
    mounts.bind("--ro-bind", run.resolve(Sandbox.SKILL), policy.skillFolder());
    mounts.holdAncestors(policy.skillFolder(), policy);
    return mounts.arguments();
  }

  private void system(SandboxPolicy policy, RunFolder run) throws IOException {
    for (Path folder : SystemFiles.PROGRAMS) {
      showAsItIs(folder);
    }
    show(SystemFiles.settings());
    if (policy.network() != Network.NONE) {
      show(SystemFiles.NETWORK);
    }
    if (policy.network() != Network.OPEN) {
      mounts.remove(Path.of("/etc/resolv.conf"));
      Path hosts = Files.writeString(run.resolve("hosts"), "127.0.0.1 localhost\n::1 localhost\n");
      bind("--ro-bind", hosts, Path.of("/etc/hosts"));
    }
    bind("--ro-bind", PythonStartup.writeTo(run.resolve("python")), PythonStartup.FOLDER);
    for (Path folder : policy.hidden()) {
      if (Files.isDirectory(folder)) {
        sealed("--tmpfs", folder);
      }
    }
    sealed("--proc", Path.of("/proc"));
    sealed("--dev", Path.of("/dev"));
    String size = Long.toString(policy.limits().disk());
    for (String folder : List.of("/tmp", "/dev/shm", SCRATCH)) {
      mounts.put(Path.of(folder), List.of("--size", size, "--tmpfs", folder));
    }
  }

  private void grants(SandboxPolicy policy) throws IOException {
    List<Path> readable = readable(policy);
    List<Path> visible = new ArrayList<>(readable);
    visible.addAll(policy.writable());
    // A granted folder brings its own contents, and some are links, which cannot be mounted on.
    mounts.keySet().removeIf(path -> RealPaths.isUnder(path, visible) && !sealed.contains(path));
    for (Path path : policy.interpreters()) {
      if (!RealPaths.isUnder(path, visible)) {
        showAsItIs(path);
        visible.add(path);
      }
    }
    for (Path path : readable) {
      showAsItIs(path);
    }
    for (Path path : policy.writable()) {
      bind("--bind", path, path);
    }
    for (Path path : policy.readOnly()) {
      if (!path.startsWith(policy.skillFolder())) {
        if (Files.exists(path) && !Files.isSymbolicLink(path)) {
          bind("--ro-bind", path, path);
        }
        holdAncestors(path, policy);
      }
    }
    // The original must not show through the copy.
    mounts.keySet().removeIf(path -> path.startsWith(policy.skillFolder()));
  }

  /** The root is granted folder by folder, so that the sandbox can add its own. */
  private static List<Path> readable(SandboxPolicy policy) throws IOException {
    List<Path> readable = new ArrayList<>(policy.readable());
    if (readable.remove(Path.of("/"))) {
      try (Stream<Path> top = Files.list(Path.of("/"))) {
        top.filter(path -> !OWN.contains(path) && Files.isReadable(path)).forEach(readable::add);
      }
    }
    return readable;
  }

  /** A mount cannot be renamed. Its parent could be, and a new one made in its place. */
  private void holdAncestors(Path path, SandboxPolicy policy) {
    List<Path> between = new ArrayList<>();
    for (Path parent = path.getParent(); parent != null; parent = parent.getParent()) {
      List<String> mount = mounts.get(parent);
      if (mount != null) {
        if (mount.getFirst().equals("--bind") && !RealPaths.isUnder(parent, policy.readOnly())) {
          for (Path folder : between) {
            bind("--bind", folder, folder);
          }
        }
        return;
      }
      between.add(parent);
    }
  }

  private void show(List<Path> paths) {
    for (Path path : paths) {
      if (Files.exists(path)) {
        bind("--ro-bind", path, path);
      }
    }
  }

  private void showAsItIs(Path path) throws IOException {
    if (Files.isSymbolicLink(path)) {
      bind("--symlink", Files.readSymbolicLink(path), path);
    } else {
      show(List.of(path));
    }
  }

  private void bind(String kind, Path source, Path target) {
    mounts.put(target, List.of(kind, source.toString(), target.toString()));
    sealed.remove(target);
  }

  private void sealed(String kind, Path target) {
    mounts.put(target, List.of(kind, target.toString()));
    sealed.add(target);
  }

  private List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    for (List<String> mount : mounts.values()) {
      arguments.addAll(mount);
    }
    sealed.add(Path.of("/"));
    for (Path path : sealed) {
      arguments.addAll(List.of("--remount-ro", path.toString()));
    }
    return arguments;
  }
}
