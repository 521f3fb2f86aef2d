package dev.skillmoat.sandbox;

import dev.skillmoat.base.SkillmoatException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** The sandbox's system call filter, as a classic BPF program. */
final class SeccompFilter {
  static final int ALLOW = 0x7fff0000;
  static final int KILL = 0x80000000;
  static final int NOT_PERMITTED = 0x00050001;
  static final int NOT_IMPLEMENTED = 0x00050026;

  private static final int X86_64 = 0xc000003e;
  private static final int AARCH64 = 0xc00000b7;

  private static final int LOAD = 0x20;
  private static final int AND = 0x54;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_ANY_BIT = 0x45;
  private static final int RETURN = 0x06;

  private static final int NUMBER = 0;
  private static final int ARCHITECTURE = 4;
  private static final int X32_CALL = 0x40000000;

  private static final int NEW_NAMESPACES = 0x7e020000;
  private static final int CLONE_UNTRACED = 0x00800000;
  private static final int AF_UNIX = 1;
  private static final int AF_INET = 2;
  private static final int AF_INET6 = 10;
  private static final int AF_NETLINK = 16;
  private static final int NETLINK_ROUTE = 0;
  private static final int SOCKET_TYPE = 0xf;
  private static final int SOCK_STREAM = 1;
  private static final int SOCK_SEQPACKET = 5;
  private static final int TIOCSTI = 0x5412;
  private static final int TIOCLINUX = 0x541c;

  private record Instruction(int code, int skipIfTrue, int skipIfFalse, int operand) {}

  private final List<Instruction> program = new ArrayList<>();

  private SeccompFilter() {}

  /** The program for a processor, as {@code os.arch} names it. */
  static byte[] compile(String processor) {
    boolean arm = processor.equals("aarch64");
    if (!arm && !processor.equals("amd64")) {
      throw new SkillmoatException(
          "there is no sandbox for " + processor + " processors",
          "run this on x86-64 or 64-bit Arm");
    }
    var filter = new SeccompFilter();
    // The 32-bit interfaces number their calls differently.
    filter.add(LOAD, ARCHITECTURE).when(IF_EQUAL, arm ? AARCH64 : X86_64, 1, 0).add(RETURN, KILL);
    filter.add(LOAD, NUMBER).returnIf(IF_ANY_BIT, X32_CALL, NOT_IMPLEMENTED);
    for (Syscall call : Syscall.values()) {
      List<Instruction> rule = rule(call).program;
      filter.when(IF_EQUAL, call.number(arm), 0, rule.size()).program.addAll(rule);
    }
    return filter.add(RETURN, ALLOW).bytes();
  }

  private static SeccompFilter rule(Syscall call) {
    var rule = new SeccompFilter();
    if (call == Syscall.CLONE) {
      return rule.argument(0)
          .returnIf(IF_ANY_BIT, NEW_NAMESPACES | CLONE_UNTRACED, NOT_PERMITTED)
          .add(RETURN, ALLOW);
    }
    if (call == Syscall.SOCKET) {
      // No Unix socket: with the host's network comes every abstract one, and a mounted folder
      // brings those in it. The resolver asks netlink for the machine's addresses.
      return rule.argument(0)
          .returnIf(IF_EQUAL, AF_INET, ALLOW)
          .returnIf(IF_EQUAL, AF_INET6, ALLOW)
          .require(AF_NETLINK)
          .argument(2)
          .require(NETLINK_ROUTE)
          .add(RETURN, ALLOW);
    }
    if (call == Syscall.SOCKETPAIR) {
      // One end of a datagram pair could be pointed at any other socket.
      return rule.argument(0)
          .require(AF_UNIX)
          .argument(1)
          .add(AND, SOCKET_TYPE)
          .returnIf(IF_EQUAL, SOCK_STREAM, ALLOW)
          .require(SOCK_SEQPACKET)
          .add(RETURN, ALLOW);
    }
    if (call == Syscall.IOCTL) {
      // These type into the user's terminal.
      return rule.argument(1)
          .returnIf(IF_EQUAL, TIOCSTI, NOT_PERMITTED)
          .returnIf(IF_EQUAL, TIOCLINUX, NOT_PERMITTED)
          .add(RETURN, ALLOW);
    }
    return rule.add(RETURN, NOT_IMPLEMENTED);
  }

  /** Loads an argument's low half, which is all that the kernel reads of these. */
  private SeccompFilter argument(int index) {
    return add(LOAD, 16 + 8 * index);
  }

  private SeccompFilter require(int value) {
    return when(IF_EQUAL, value, 1, 0).add(RETURN, NOT_PERMITTED);
  }

  private SeccompFilter returnIf(int test, int operand, int action) {
    return when(test, operand, 0, 1).add(RETURN, action);
  }

  private SeccompFilter when(int test, int operand, int skipIfTrue, int skipIfFalse) {
    program.add(new Instruction(test, skipIfTrue, skipIfFalse, operand));
    return this;
  }

  private SeccompFilter add(int code, int operand) {
    return when(code, operand, 0, 0);
  }

  private byte[] bytes() {
    var bytes = ByteBuffer.allocate(8 * program.size()).order(ByteOrder.LITTLE_ENDIAN);
    for (Instruction step : program) {
      bytes.putShort((short) step.code());
      bytes.put((byte) step.skipIfTrue()).put((byte) step.skipIfFalse()).putInt(step.operand());
    }
    return bytes.array();
  }
}
