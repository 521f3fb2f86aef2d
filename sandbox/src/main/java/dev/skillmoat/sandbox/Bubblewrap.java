package dev.skillmoat.sandbox;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.sandbox.proxy.FilteringProxy;
import dev.skillmoat.sandbox.proxy.Relay;
import dev.skillmoat.sandbox.trace.Strace;
import dev.skillmoat.sandbox.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The sandbox on Linux. Each step of the command line replaces itself with the next, or waits. */
final class Bubblewrap implements Backend {
  private static final String FILTER = "seccomp";
  private static final String SOCKET = "proxy";
  private static final String VARIABLES = "variables";
  private static final int OPEN_FILES = 4096;

  // Java cannot hand a child more than three descriptors. If memory runs out, this goes first.
  private static final String OPEN_DESCRIPTORS =
      ("exec 3<" + FILTER + " 4>" + NamespaceTree.STATUS + " 5<" + VARIABLES)
          + ("; command -p rm " + VARIABLES)
          + "; echo 1000 2>&- >/proc/self/oom_score_adj; exec \"$0\" \"$@\"";

  private static final List<String> ISOLATION =
      List.of(
          "--unshare-all",
          "--unshare-user",
          "--cap-drop",
          "ALL",
          "--new-session",
          "--die-with-parent",
          "--hostname",
          "localhost");

  private final Caller caller;
  private final String bwrap;

  Bubblewrap(Caller caller) {
    this.caller = caller;
    this.bwrap = tool("bwrap", "bubblewrap");
  }

  @Override
  public String name() {
    return "bubblewrap";
  }

  @Override
  public Outcome run(SandboxPolicy policy, RunFolder folder, Streams streams, boolean trace)
      throws IOException {
    Files.write(folder.resolve(FILTER), SeccompFilter.compile(System.getProperty("os.arch")));
    var builder = new ProcessBuilder(commandLine(policy, folder, trace));
    builder.directory(folder.path().toFile()).environment().clear();
    Files.writeString(folder.resolve(VARIABLES), variables(policy));

    var links = new KeptLinks(policy.readOnly());
    var tree = new NamespaceTree(folder);
    var proxy = new FilteringProxy(policy.hosts(), caller.upstream());
    Supervisor.Ending ending;
    List<String> restored;
    try (proxy) {
      if (policy.network() == Network.FILTERED) {
        proxy.listenAt(folder.resolve(SOCKET));
      }
      ending = new Supervisor(policy.limits(), tree).run(builder, streams);
    } finally {
      restored = links.restore();
    }
    if (ending.exceeded().isEmpty() && !tree.ranCommand() && ending.exitCode() < 128) {
      throw new SkillmoatException(
          "bubblewrap could not build the sandbox, so nothing was run",
          "it needs version 0.7 or newer, and user namespaces: see 'Setting up' in"
              + " docs/sandbox.md for sysctl, AppArmor and containers");
    }
    Optional<Trace> traced =
        trace
            ? Optional.of(
                Strace.read(
                    folder.resolve(NamespaceTree.TRACE),
                    prlimit(),
                    policy.startFolder(),
                    Mounts.SCRATCH,
                    proxy))
            : Optional.empty();
    return new Outcome(ending.exitCode(), ending.exceeded(), proxy.refused(), restored, traced);
  }

  /**
   * Arguments for bubblewrap to read from a file. Any user could read them on a command line, and
   * in the environment one such as LD_PRELOAD would act on the programs outside the sandbox.
   */
  private static String variables(SandboxPolicy policy) {
    var arguments = new StringBuilder("--clearenv\0");
    int proxyPort = policy.network() == Network.FILTERED ? Relay.PORT : 0;
    var variables =
        Variables.complete(policy, policy.skillFolder(), Path.of(Mounts.SCRATCH), proxyPort);
    variables.merge("PYTHONPATH", PythonStartup.FOLDER.toString(), (own, last) -> own + ":" + last);
    variables.forEach((name, value) -> arguments.append("--setenv\0" + name + "\0" + value + "\0"));
    return arguments.toString();
  }

  private List<String> commandLine(SandboxPolicy policy, RunFolder folder, boolean trace)
      throws IOException {
    List<String> line = new ArrayList<>();
    if ((Integer) Files.getAttribute(folder.path(), "unix:uid") == 0) {
      // Root owns /dev/null and its like, and needs no capability to change their modes.
      line.addAll(List.of(systemTool("unshare"), "--map-root-user", "--mount"));
      line.addAll(shell("\"$0\" -o remount,bind,ro /dev && exec \"$@\"", systemTool("mount")));
    }
    if (policy.network() == Network.FILTERED) {
      // A network of only loopback, which the sandbox shares with the relay and nothing else.
      line.addAll(List.of(bwrap, "--unshare-user", "--unshare-net", "--die-with-parent"));
      line.addAll(List.of("--dev-bind", "/", "/", "--"));
      line.addAll(Relay.command(SOCKET));
    }
    if (trace) {
      line.addAll(List.of(systemTool("setpriv"), "--pdeathsig", "KILL"));
      line.addAll(Strace.command(tool("strace", "strace"), NamespaceTree.TRACE));
    }
    line.addAll(shell(OPEN_DESCRIPTORS, bwrap));
    line.addAll(List.of("--seccomp", "3", "--json-status-fd", "4", "--args", "5"));
    line.addAll(ISOLATION);
    if (policy.network() != Network.NONE) {
      line.add("--share-net");
    }
    line.addAll(Mounts.of(policy, folder));
    line.addAll(List.of("--chdir", policy.startFolder().toString(), "--"));
    // Set inside the user namespace, the count is of the sandbox's processes and not the user's.
    line.addAll(List.of(prlimit(), "--nproc=" + (policy.limits().processes() + 1), "--core=0"));
    line.addAll(List.of("--nofile=" + Math.min(OPEN_FILES, openFileLimit()), "--"));
    line.addAll(policy.command());
    return line;
  }

  private static List<String> shell(String script, String program) {
    return List.of("/bin/sh", "-c", script, program);
  }

  // The JVM raises its own limit to the most that it may have.
  private static long openFileLimit() {
    return ProcFile.read(Path.of("/proc/self").toFile(), "limits").number("Max open files");
  }

  private String prlimit() {
    return RealPaths.of(Path.of(systemTool("prlimit"))).toString();
  }

  private String systemTool(String name) {
    for (Path program : List.of(Path.of("/usr/bin", name), Path.of("/bin", name))) {
      if (Caller.isProgram(program)) {
        return program.toString();
      }
    }
    return tool(name, "util-linux");
  }

  private String tool(String name, String packageName) {
    Optional<Path> program = caller.tool(name);
    if (program.isEmpty()) {
      throw new SkillmoatException(
          "the sandbox needs " + name + ", which is not on the path, so nothing was run",
          "install the package " + packageName + ", as in 'sudo apt install " + packageName + "'");
    }
    return program.get().toString();
  }
}
