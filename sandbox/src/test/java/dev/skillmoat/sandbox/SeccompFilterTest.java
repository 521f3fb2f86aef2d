package dev.skillmoat.sandbox;

import static dev.skillmoat.sandbox.SeccompFilter.ALLOW;
import static dev.skillmoat.sandbox.SeccompFilter.KILL;
import static dev.skillmoat.sandbox.SeccompFilter.NOT_IMPLEMENTED;
import static dev.skillmoat.sandbox.SeccompFilter.NOT_PERMITTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Interprets the program, so that the filter for the other processor is tested too. */
class SeccompFilterTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void callsAreJudgedByNumberAndArgument(boolean arm) {
    assertThat(judge(arm, arm ? 63 : 0)).as("read").isEqualTo(ALLOW);
    assertThat(judge(arm, arm ? 117 : 101)).as("ptrace").isEqualTo(NOT_IMPLEMENTED);
    assertThat(judge(arm, 425)).as("io_uring").isEqualTo(NOT_IMPLEMENTED);
    int clone = Syscall.CLONE.number(arm);
    assertThat(judge(arm, clone, 0x3d0f00)).as("a thread").isEqualTo(ALLOW);
    assertThat(judge(arm, clone, 0x10000011)).as("a user namespace").isEqualTo(NOT_PERMITTED);
    int socket = Syscall.SOCKET.number(arm);
    assertThat(judge(arm, socket, 10, 1)).as("IPv6").isEqualTo(ALLOW);
    assertThat(judge(arm, socket, 16, 3, 0)).as("routes").isEqualTo(ALLOW);
    assertThat(judge(arm, socket, 16, 3, 4)).as("others' sockets").isEqualTo(NOT_PERMITTED);
    assertThat(judge(arm, socket, 40, 1)).as("vsock").isEqualTo(NOT_PERMITTED);
    int pair = Syscall.SOCKETPAIR.number(arm);
    assertThat(judge(arm, pair, 1, 0x80001)).as("a stream pair").isEqualTo(ALLOW);
    assertThat(judge(arm, pair, 1, 3)).as("a raw pair").isEqualTo(NOT_PERMITTED);
    int ioctl = Syscall.IOCTL.number(arm);
    assertThat(judge(arm, ioctl, 0, 0x5401)).as("isatty").isEqualTo(ALLOW);
    assertThat(judge(arm, ioctl, 0, 0x100005412L)).as("typing").isEqualTo(NOT_PERMITTED);
  }

  @Test
  void otherInterfacesAreNoWayAround() {
    assertThat(judge(false, 0x40000000 | 41, 1)).as("x32").isEqualTo(NOT_IMPLEMENTED);
    assertThat(interpret(SeccompFilter.compile("amd64"), 0x40000003, 102)).isEqualTo(KILL);
    assertThatThrownBy(() -> SeccompFilter.compile("riscv64")).hasMessageContaining("no sandbox");
  }

  private static int judge(boolean arm, int number, long... arguments) {
    byte[] program = SeccompFilter.compile(arm ? "aarch64" : "amd64");
    return interpret(program, arm ? 0xc00000b7 : 0xc000003e, number, arguments);
  }

  private static int interpret(byte[] bytes, int architecture, int number, long... arguments) {
    var call = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
    call.putInt(number).putInt(architecture).putLong(0).asLongBuffer().put(arguments);
    var program = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int value = 0;
    for (int at = 0; ; at += 8) {
      int operand = program.getInt(at + 4);
      switch (program.getShort(at)) {
        case 0x20 -> value = call.getInt(operand);
        case 0x54 -> value &= operand;
        case 0x15 -> at += 8 * program.get(at + (value == operand ? 2 : 3));
        case 0x45 -> at += 8 * program.get(at + ((value & operand) != 0 ? 2 : 3));
        case 0x06 -> {
          return operand;
        }
        default -> throw new AssertionError("an unknown instruction at " + at);
      }
    }
  }
}
