package dev.skillmoat.sandbox;

/** The system calls that the filter names, with their numbers on x86-64 and on 64-bit Arm. */
enum Syscall {
  // Reaching into other processes.
  PTRACE(101, 117),
  PROCESS_VM_READV(310, 270),
  PROCESS_VM_WRITEV(311, 271),
  PIDFD_GETFD(438, 438),

  // Rearranging the sandbox.
  MOUNT(165, 40),
  UMOUNT2(166, 39),
  PIVOT_ROOT(155, 41),
  CHROOT(161, 51),
  UNSHARE(272, 97),
  SETNS(308, 268),
  OPEN_TREE(428, 428),
  MOVE_MOUNT(429, 429),
  FSOPEN(430, 430),
  FSCONFIG(431, 431),
  FSMOUNT(432, 432),
  FSPICK(433, 433),
  MOUNT_SETATTR(442, 442),
  OPEN_BY_HANDLE_AT(304, 265),

  // The user's key rings, which no namespace hides.
  ADD_KEY(248, 217),
  REQUEST_KEY(249, 218),
  KEYCTL(250, 219),

  // Parts of the kernel that scripts do not need, and that exploits do.
  BPF(321, 280),
  PERF_EVENT_OPEN(298, 241),
  USERFAULTFD(323, 282),
  FANOTIFY_INIT(300, 262),
  SYSLOG(103, 116),
  KEXEC_LOAD(246, 104),
  KEXEC_FILE_LOAD(320, 294),
  INIT_MODULE(175, 105),
  FINIT_MODULE(313, 273),
  DELETE_MODULE(176, 106),

  // Calls whose arguments a filter cannot see. Libraries fall back on the older ones.
  IO_URING_SETUP(425, 425),
  IO_URING_ENTER(426, 426),
  IO_URING_REGISTER(427, 427),
  CLONE3(435, 435),

  // Memory that belongs to no process, and so would not be counted.
  MEMFD_CREATE(319, 279),
  MEMFD_SECRET(447, 447),
  SHMGET(29, 194),
  MSGGET(68, 186),
  SEMGET(64, 190),

  // Judged by their arguments.
  CLONE(56, 220),
  SOCKET(41, 198),
  SOCKETPAIR(53, 199),
  IOCTL(16, 29);

  private final int x86;
  private final int arm;

  Syscall(int x86, int arm) {
    this.x86 = x86;
    this.arm = arm;
  }

  int number(boolean onArm) {
    return onArm ? arm : x86;
  }
}
