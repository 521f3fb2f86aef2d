package dev.skillmoat.sandbox;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The memory that a tree of processes really holds. A limit on address space would count what
 * runtimes reserve and never touch, and would give each process the whole allowance.
 */
final class MemoryGauge {
  private static final String SIZE = "\nVmSize:";
  private static final String PAGE_TABLES = "\nVmPTE:";

  /** For how long a new process may seem to be a second copy of its parent. */
  private static final long NANOS_TO_START = 200_000_000;

  /** More than a few cores can fill in that time. */
  private static final long BYTES_PER_MILLI = 8 << 20;

  /** A process, and the folder in {@code /proc} that describes its memory. */
  record Member(long pid, File folder, ProcFile status) {
    static Member read(File process) {
      long pid = Long.parseLong(process.getName());
      ProcFile status = ProcFile.read(process, "status");
      // When its first thread has ended, only the others tell of its memory.
      File[] threads = status.has(SIZE) ? null : new File(process, "task").listFiles();
      for (File thread : threads == null ? new File[0] : threads) {
        ProcFile ofThread = ProcFile.read(thread, "status");
        if (ofThread.has(SIZE)) {
          return new Member(pid, thread, ofThread);
        }
      }
      return new Member(pid, process, status);
    }

    long threads() {
      return status.number("\nThreads:");
    }

    long residentKilobytes() {
      return status.number("\nRssAnon:", "\nRssShmem:", "\nVmSwap:", PAGE_TABLES);
    }

    /** Splits shared pages among their users, which is slow. */
    long ownKilobytes() {
      ProcFile rollup = ProcFile.read(folder, "smaps_rollup");
      return rollup.has("\nPss_Anon:")
          ? rollup.number("\nPss_Anon:", "\nPss_Shmem:", "\nSwapPss:") + status.number(PAGE_TABLES)
          : read(folder).residentKilobytes();
    }
  }

  private Map<Long, Long> firstSeen = new HashMap<>();
  private long room = Long.MAX_VALUE;

  /** Takes a look at the members, which are in the order of their numbers. */
  boolean isOver(List<Member> members, long limit) {
    long now = System.nanoTime();
    Map<Long, Long> seen = new HashMap<>();
    long resident = 0;
    for (Member member : members) {
      long bytes = member.residentKilobytes() * 1024;
      if (bytes > limit) {
        return true;
      }
      seen.put(member.pid(), firstSeen.getOrDefault(member.pid(), now));
      resident += bytes;
    }
    firstSeen = seen;
    boolean wasOver = room < 0;
    room = limit - (resident > limit ? own(members, now) * 1024 : resident);
    // Processes are read one after another, so of their sum it takes two looks in a row to be sure.
    return wasOver && room < 0;
  }

  /** How soon after the last look the tree could reach its limit. */
  long millisToLimit() {
    return room / BYTES_PER_MILLI;
  }

  /**
   * Between vfork and exec, a child reports all of its parent's memory as its own. Each thread of
   * the parent can have one such child, so that many of the newest are left out.
   */
  private long own(List<Member> members, long now) {
    Map<Long, Long> sizes = new HashMap<>();
    Map<Long, Long> threads = new HashMap<>();
    for (Member member : members) {
      sizes.put(member.pid(), member.status().number(SIZE));
      threads.put(member.pid(), member.threads());
    }
    long kilobytes = 0;
    for (Member member : members.reversed()) {
      long parent = member.status().number("\nPPid:");
      boolean starting =
          sizes.getOrDefault(parent, -1L) == member.status().number(SIZE)
              && now - firstSeen.getOrDefault(member.pid(), now) < NANOS_TO_START
              && threads.merge(parent, -1L, Long::sum) >= 0;
      kilobytes += starting ? 0 : member.ownKilobytes();
    }
    return kilobytes;
  }
}
