package dev.skillmoat.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each script here stops by itself, so that a limit that failed would harm nothing. */
@Tag("bubblewrap")
class ProcessesTest {
  private Trial trial;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    trial = new Trial(scratch);
  }

  @Test
  void streamsAndTheExitCodePassThrough() {
    trial.input = "é\n".repeat(100_000);
    var result = trial.shell(Tier.NARROW, "cat; echo \"$1\" >&2; exit 42", "a 'b' $c");
    assertThat(result.out()).isEqualTo(trial.input);
    assertThat(result.err()).isEqualTo("a 'b' $c\n");
    assertThat(result.outcome().exitCode()).isEqualTo(42);
    assertThat(trial.run(Tier.NARROW, "no-such-program").outcome().exitCode()).isEqualTo(127);
  }

  @Test
  void theScriptHasNoPrivilegeAndCannotGainAny() {
    var result =
        trial.shell(
            Tier.WIDE,
            """
            grep -E '^(CapEff|CapPrm|CapBnd|NoNewPrivs|Seccomp):' /proc/self/status
            unshare --user true || echo no namespace
            echo session $(cut -d' ' -f6,7 /proc/self/stat)
            [ $UID = 0 ] && grep -q ' /dev/null rw' /proc/self/mountinfo && echo owns devices
            """);
    assertThat(result.lines())
        .containsExactly(
            "CapPrm:\t0000000000000000",
            "CapEff:\t0000000000000000",
            "CapBnd:\t0000000000000000",
            "NoNewPrivs:\t1",
            "Seccomp:\t2",
            "no namespace",
            "session 1 0");
  }

  @Test
  void otherProcessesCannotBeSeenOrSignalled() throws IOException {
    Process other = new ProcessBuilder("sleep", "60").start();
    try {
      var result =
          trial.python(
              Tier.WIDE,
              """
              print(sorted(name for name in os.listdir("/proc") if name.isdigit()))
              attempt(lambda: os.kill(int(sys.argv[1]), 15))
              """,
              other.pid());
      assertThat(result.lines()).containsExactly("['1', '2']", "stopped");
      assertThat(other.isAlive()).isTrue();
    } finally {
      other.destroy();
    }
  }

  @Test
  void nothingOutlivesTheRun() {
    String marker = "30." + System.nanoTime();
    var result =
        trial.shell(
            Tier.NARROW,
            "setsid sleep $1 & until grep -q sleep /proc/$!/comm; do :; done; echo started",
            marker);
    assertThat(result.out()).isEqualTo("started\n");
    assertThat(running(marker)).isEmpty();
  }

  @Test
  void aTimeOutEndsTheWholeTree() {
    String marker = "30." + System.nanoTime();
    trial.time = Duration.ofMillis(500);
    var result = trial.shell(Tier.NARROW, "trap '' TERM; setsid sleep $1 & sleep $1", marker);
    assertThat(result.outcome().exitCode()).isEqualTo(124);
    assertThat(result.outcome().exceeded()).contains(Limit.TIME);
    assertThat(running(marker)).isEmpty();
  }

  @Test
  void memoryIsLimitedForTheTreeAndNotForEachProcess() {
    trial.memory = 64L << 20;
    var result =
        trial.python(
            Tier.NARROW,
            """
            os.fork(); os.fork()
            held = b"x" * (24 << 20)
            time.sleep(20)
            print("survived")
            """);
    assertThat(result.outcome().exceeded()).contains(Limit.MEMORY);
    assertThat(result.outcome().exitCode()).isEqualTo(137);
    assertThat(result.out()).isEmpty();
  }

  @Test
  void memoryIsCountedAfterTheFirstThreadHasEnded() {
    trial.memory = 48L << 20;
    var result =
        trial.python(
            Tier.NARROW,
            """
            import ctypes, threading
            def hold():
                time.sleep(0.1)
                held = b"x" * (80 << 20)
                time.sleep(20)
                os._exit(0)
            threading.Thread(target=hold).start()
            ctypes.CDLL(None).pthread_exit(None)
            """);
    assertThat(result.outcome().exceeded()).contains(Limit.MEMORY);
  }

  @Test
  void sharedPagesAndReservedSpaceAreNotHeldAgainstAScript() {
    trial.memory = 96L << 20;
    var result =
        trial.python(
            Tier.NARROW,
            """
            import mmap, multiprocessing
            reserved = mmap.mmap(-1, 1 << 30, flags=mmap.MAP_PRIVATE)
            held = b"x" * (56 << 20)
            for _ in range(100):
                subprocess.run(["true"])
            with multiprocessing.get_context("fork").Pool(3) as pool:
                pool.map(time.sleep, [0.4] * 3)
            attempt(lambda: os.memfd_create("uncounted"))
            """);
    assertThat(result.outcome().exceeded()).isEmpty();
    assertThat(result.lines()).containsExactly("stopped");
  }

  @Test
  void theProcessLimitBinds() {
    trial.processes = 10;
    var result =
        trial.python(
            Tier.NARROW,
            """
            try:
                for made in range(40):
                    if os.fork() == 0:
                        time.sleep(20)
                        os._exit(0)
                time.sleep(20)
                print("survived")
            except BlockingIOError:
                print("refused after", made)
            """);
    if (System.getProperty("user.name").equals("root")) {
      assertThat(result.outcome().exceeded()).contains(Limit.PROCESSES);
      assertThat(result.out()).isEmpty();
    } else {
      assertThat(result.out()).isEqualTo("refused after 9\n");
    }
  }

  @Test
  void everyScratchFolderIsCapped() {
    trial.disk = 1 << 20;
    var result =
        trial.shell(
            Tier.NARROW,
            """
            for folder in "$TMPDIR" /tmp /dev/shm; do
              head -c 4000000 /dev/zero >$folder/big; stat -c %s $folder/big
            done
            """);
    assertThat(result.lines()).containsExactly("1048576", "1048576", "1048576");
    assertThat(result.err()).contains("No space left on device");
  }

  @Test
  void outputIsCutAtItsLimit() {
    trial.output = 100_000;
    var result = trial.shell(Tier.NARROW, "head -c 3000000 /dev/zero; sleep 20");
    assertThat(result.outcome().exceeded()).contains(Limit.OUTPUT);
    assertThat(result.out()).hasSize(100_000);
  }

  @Test
  void anOrdinaryNodeScriptRunsUnderTheNarrowLimits() {
    trial.environment.merge("PATH", ":" + Needs.program("node").getParent(), String::concat);
    String script =
        """
        const child = require("child_process").execSync("echo child").toString().trim();
        new WebAssembly.Memory({initial: 1});
        require("fs").promises.readFile("SKILL.md", "utf8").then(text => console.log(child, text));
        """;
    assertThat(trial.run(Tier.NARROW, "node", "-e", script).out()).isEqualTo("child # Demo\n\n");
  }

  @Test
  void theSelfTestPasses() {
    assertThat(Sandbox.find(trial.caller()).selfTest()).hasSize(5);
  }

  private static List<ProcessHandle> running(String marker) {
    return ProcessHandle.allProcesses()
        .filter(process -> process.info().commandLine().orElse("").contains(marker))
        .toList();
  }
}
