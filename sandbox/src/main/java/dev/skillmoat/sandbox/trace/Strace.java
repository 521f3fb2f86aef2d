package dev.skillmoat.sandbox.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skillmoat.sandbox.proxy.FilteringProxy;
import dev.skillmoat.sandbox.proxy.Relay;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Starts strace, and reads its log. */
public final class Strace {
  static final int MOST = 10_000;

  private static final List<String> OPENS = List.of("open", "openat", "openat2");
  private static final List<String> STARTS = List.of("execve", "execveat");
  private static final List<String> SENDS =
      List.of("connect", "sendto", "sendmsg", "sendmmsg", "recvfrom");
  private static final List<String> LINKS = List.of("link", "linkat", "symlink", "symlinkat");
  private static final List<String> CHANGES =
      List.of(
          "creat truncate mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 chmod fchmodat"
              .split(" ", -1));

  private final Set<String> read = new TreeSet<>();
  private final Set<String> written = new TreeSet<>();
  private final Set<String> started = new TreeSet<>();
  private final Set<String> notStarted = new TreeSet<>();
  private final Hosts hosts;
  private final Map<String, String> starting = new HashMap<>();
  private final Map<String, String> workingFolders = new HashMap<>();
  private final String startFolder;

  private Strace(Path startFolder, Hosts hosts) {
    this.hosts = hosts;
    this.startFolder = startFolder.toString();
  }

  /** The command line that traces the command that follows it. */
  public static List<String> command(String strace, String log) {
    List<String> calls = new ArrayList<>();
    for (List<String> group : List.of(OPENS, STARTS, SENDS, LINKS, CHANGES)) {
      calls.addAll(group);
    }
    // The question mark allows for calls that a processor does not have.
    String traced = "trace=?" + String.join(",?", calls);
    return List.of(
        strace,
        "-f",
        "--seccomp-bpf",
        "-qq",
        "-xx",
        "-y",
        "-s512",
        "-esignal=none",
        "-e",
        traced,
        "-o",
        log,
        "--");
  }

  /** Reads what follows the start of {@code launcher}, the last step before the command. */
  public static Trace read(
      Path log, String launcher, Path startFolder, String home, FilteringProxy proxy)
      throws IOException {
    Path resolver = Path.of("/etc/resolv.conf");
    String settings = Files.isReadable(resolver) ? Files.readString(resolver, ISO_8859_1) : "";
    var strace = new Strace(startFolder, new Hosts(proxy.isListening() ? Relay.PORT : 0, settings));
    boolean launched = false;
    boolean running = false;
    try (BufferedReader lines = Files.newBufferedReader(log, ISO_8859_1)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Call call = Call.parse(line);
        boolean start = STARTS.contains(call.name()) && !call.strings().isEmpty();
        running |= launched && start;
        launched |= start && Call.text(call.strings().getFirst()).equals(launcher);
        if (running) {
          strace.add(call);
        }
      }
    }
    return strace.trace(home, proxy);
  }

  static void addBounded(Set<String> set, String item) {
    if (set.size() < MOST) {
      set.add(item);
    }
  }

  private void add(Call call) {
    if (SENDS.contains(call.name())) {
      hosts.add(call);
    } else if (STARTS.contains(call.name())) {
      addStart(call);
    } else if (!call.isResumed() && !call.strings().isEmpty()) {
      addFiles(call);
    }
  }

  private void addStart(Call call) {
    if (!call.isResumed() && !call.strings().isEmpty()) {
      starting.put(call.pid(), path(call, 0));
    }
    String program = call.isUnfinished() ? null : starting.remove(call.pid());
    if (program != null) {
      addBounded(call.succeeded() ? started : notStarted, program);
    }
  }

  private void addFiles(Call call) {
    if (OPENS.contains(call.name())) {
      boolean writes = !call.line().contains("O_RDONLY") || call.line().contains("O_CREAT");
      addBounded(writes ? written : read, path(call, 0));
    } else {
      for (int i = LINKS.contains(call.name()) ? 1 : 0; i < call.strings().size(); i++) {
        addBounded(written, path(call, i));
      }
    }
  }

  private String path(Call call, int index) {
    String folder = Call.text(call.folders().get(index));
    if (index == 0 && call.line().contains("(AT_FDCWD<") && workingFolders.size() < MOST) {
      workingFolders.put(call.pid(), folder);
    }
    folder = folder.isEmpty() ? workingFolders.getOrDefault(call.pid(), startFolder) : folder;
    return Path.of(folder).resolve(Call.text(call.strings().get(index))).normalize().toString();
  }

  private Trace trace(String home, FilteringProxy proxy) {
    // A search of $PATH tries each folder in turn: one line for each name is enough.
    Set<String> names = new HashSet<>();
    Set<String> programs = new TreeSet<>(started);
    started.forEach(program -> names.add(name(program)));
    notStarted.addAll(starting.values());
    notStarted.stream().filter(program -> names.add(name(program))).forEach(programs::add);
    List<String> askedOfProxy = new ArrayList<>(proxy.passed());
    askedOfProxy.addAll(proxy.refused());
    boolean complete =
        hosts.isComplete()
            && List.of(read, written, started, notStarted).stream().allMatch(s -> s.size() < MOST);
    return new Trace(
        home,
        List.copyOf(read),
        List.copyOf(written),
        List.copyOf(programs),
        hosts.all(askedOfProxy),
        complete);
  }

  private static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
