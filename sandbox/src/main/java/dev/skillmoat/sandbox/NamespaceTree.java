package dev.skillmoat.sandbox;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * The processes of bubblewrap's PID namespace, read from the sandbox's own {@code /proc}. None can
 * leave it, and the kernel ends them all when the first one ends.
 */
final class NamespaceTree implements ProcessTree {
  /** The file in the run's folder where bubblewrap reports. */
  static final String STATUS = "status";

  /** The file in the run's folder that strace writes. */
  static final String TRACE = "trace";

  private static final long LARGEST_TRACE = 1L << 30;
  private static final int MOST_BLIND_LOOKS = 500;
  private static final long PATIENCE_NANOS = 5_000_000_000L;

  private final File runFolder;
  private final MemoryGauge memory = new MemoryGauge();
  private Optional<ProcessHandle> first = Optional.empty();
  private int blindLooks;

  NamespaceTree(RunFolder runFolder) {
    this.runFolder = runFolder.path().toFile();
  }

  /** Whether bubblewrap got as far as the command. Otherwise its exit code is its own. */
  boolean ranCommand() {
    return ProcFile.read(runFolder, STATUS).has("\"exit-code\"");
  }

  @Override
  public Optional<Limit> exceeded(ProcessHandle top, ResourceLimits limits) throws IOException {
    List<File> processes = processes();
    blindLooks = processes.isEmpty() && first.isPresent() ? blindLooks + 1 : 0;
    if (blindLooks > MOST_BLIND_LOOKS) {
      throw new IOException("its processes cannot be seen in /proc, so no limit would hold");
    }
    // The kernel refuses an ordinary user one more, but lets root have any number.
    long tasks = processes.size() - 1L;
    List<MemoryGauge.Member> members = new ArrayList<>();
    for (int i = 0; i < processes.size() && tasks <= limits.processes(); i++) {
      members.add(MemoryGauge.Member.read(processes.get(i)));
      tasks += members.getLast().threads() - 1;
    }
    if (tasks > limits.processes()) {
      return Optional.of(Limit.PROCESSES);
    }
    if (new File(runFolder, TRACE).length() > LARGEST_TRACE) {
      return Optional.of(Limit.OUTPUT);
    }
    return memory.isOver(members, limits.memory()) ? Optional.of(Limit.MEMORY) : Optional.empty();
  }

  @Override
  public long pauseMillis() {
    return blindLooks > 0
        ? USUAL_PAUSE_MILLIS
        : Math.clamp(memory.millisToLimit(), 1, USUAL_PAUSE_MILLIS);
  }

  @Override
  public void kill(ProcessHandle top) {
    first.ifPresent(ProcessHandle::destroyForcibly);
    if (top.isAlive()) {
      // One that is still starting has not yet asked to die with its parent.
      List<ProcessHandle> below = top.descendants().toList();
      top.destroyForcibly();
      below.forEach(ProcessHandle::destroyForcibly);
      findFirst();
      first.ifPresent(ProcessHandle::destroyForcibly);
    }
    long pid = ProcFile.read(runFolder, STATUS).number("\"child-pid\":");
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    while (isRunning(pid) && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(200_000);
    }
  }

  // It becomes a zombie only once all the others are gone.
  private static boolean isRunning(long pid) {
    ProcFile status = ProcFile.read(new File("/proc/" + pid), "status");
    return status.has("\nState:") && !status.has("\nState:\tZ");
  }

  private void findFirst() {
    if (first.isEmpty()) {
      long pid = ProcFile.read(runFolder, STATUS).number("\"child-pid\":");
      first = pid > 0 ? ProcessHandle.of(pid) : Optional.empty();
    }
  }

  private List<File> processes() {
    findFirst();
    List<File> processes = new ArrayList<>();
    if (first.isPresent()) {
      var proc = new File("/proc/" + first.get().pid() + "/root/proc");
      // Until the sandbox is built this is still the host's, where this process has a "self".
      String[] names = new File(proc, "self").exists() ? null : proc.list();
      if (names != null && !new File(proc, "self").exists()) {
        for (String name : names) {
          if (Character.isDigit(name.charAt(0))) {
            processes.add(new File(proc, name));
          }
        }
      }
    }
    return processes;
  }
}
