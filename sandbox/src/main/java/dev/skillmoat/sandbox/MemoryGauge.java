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

  /** For how many looks a new process may seem to be a second copy of its parent. */
  private static final int LOOKS_TO_START = 20;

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

  private Map<Long, Integer> looks = new HashMap<>();
  private boolean wasOver;

  /** Processes are read one after another, so it takes two looks in a row to be sure. */
  boolean isOver(List<Member> members, long limit) {
    Map<Long, Long> sizes = new HashMap<>();
    Map<Long, Integer> seen = new HashMap<>();
    long resident = 0;
    for (Member member : members) {
      sizes.put(member.pid(), member.status().number(SIZE));
      seen.put(member.pid(), looks.getOrDefault(member.pid(), 0) + 1);
      resident += member.residentKilobytes();
    }
    looks = seen;
    boolean over = resident * 1024 > limit && own(members, sizes) * 1024 > limit;
    boolean sure = over && wasOver;
    wasOver = over;
    return sure;
  }

  private long own(List<Member> members, Map<Long, Long> sizes) {
    long kilobytes = 0;
    for (Member member : members) {
      // Between vfork and exec, a child reports all of its parent's memory as its own.
      long parentSize = sizes.getOrDefault(member.status().number("\nPPid:"), -1L);
      boolean starting =
          parentSize == member.status().number(SIZE)
              && looks.getOrDefault(member.pid(), 0) <= LOOKS_TO_START;
      kilobytes += starting ? 0 : member.ownKilobytes();
    }
    return kilobytes;
  }
}
