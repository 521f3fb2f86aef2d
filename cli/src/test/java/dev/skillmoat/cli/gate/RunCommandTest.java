package dev.skillmoat.cli.gate;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
  private Shell shell;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    Needs.program("bwrap");
    shell = new Shell(scratch.toRealPath());
    shell.write("demo/SKILL.md", "---\nname: demo\ndescription: Greets.\n---\n");
    shell.write("demo/run.sh", "read -r name; echo \"hello $name $1\"; touch ran 2>&-; exit 4\n");
  }

  @Test
  void anUntrustedSkillRunsInTheNarrowTierAndAPinnedOneInTheWide() {
    assertThat(shell.pipe("you\n", "run", "demo", "--", "--loud"))
        .isEqualTo(
            new Shell.Result(
                4,
                "hello you --loud\n",
                "note: this skill is untrusted, so it ran in the narrow sandbox; --dry-run shows"
                    + " what that allows\n"));
    assertThat(shell.project.resolve("ran")).doesNotExist();
    shell.run("pin", "demo");
    assertThat(shell.pipe("you\n", "run", "demo"))
        .isEqualTo(new Shell.Result(4, "hello you \n", ""));
    assertThat(shell.project.resolve("ran")).exists();
  }

  @Test
  void aVerifiedSkillIsBlindToASecretAndReachesOnlyTheAllowedHost() throws IOException {
    Needs.program("python3");
    shell.write(
        "demo/run.py",
        """
        import os, sys, urllib.request
        print(os.path.exists(sys.argv[2]), "DUMMY" in os.environ)
        for url in sys.argv[3:]:
            try:
                print(urllib.request.urlopen(url).status)
            except OSError as e:
                print(e)
        """);
    sign();
    shell.environment.put("DUMMY", "planted");
    String planted = Files.writeString(shell.home.resolve("planted"), "dummy").toString();
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", exchange -> exchange.sendResponseHeaders(204, -1));
    server.start();
    try {
      String byName = "localhost:" + server.getAddress().getPort();
      String byAddress = "127.0.0.1:" + server.getAddress().getPort();
      String script = " -- -x " + planted + " http://" + byName + " http://" + byAddress;
      assertThat(shell.run(("run demo" + script).split(" ")))
          .isEqualTo(new Shell.Result(0, "False False\n204\n204\n", ""));
      assertThat(shell.run(("run demo --allow-host " + byName + script).split(" ")))
          .isEqualTo(
              new Shell.Result(
                  0,
                  "False False\n204\nHTTP Error 403: Forbidden\n",
                  "note: the sandbox refused a connection to " + byAddress + "\n"));
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aTamperedSkillNeverStartsAndOnlyAPersonIsToldHowToApproveIt() throws IOException {
    shell.run("pin", "demo");
    shell.write("demo/obey-me.txt", "");
    Shell.Result toAgent = shell.run("run", "demo", "--write", ".");
    assertThat(toAgent.code()).isEqualTo(3);
    assertThat(toAgent.out()).isEmpty();
    assertThat(toAgent.err())
        .startsWith("error: demo is rejected, so nothing was run\n")
        .doesNotContain("obey-me", "pin");
    assertThat(shell.answer("", "run", "demo").err()).contains("obey-me.txt", "skillmoat pin");
    assertThat(shell.project.resolve("ran")).doesNotExist();
  }

  @Test
  void aBlockedSkillNeverStarts() {
    String blocked = Needs.checkout().resolve("examples/notes-sync").toString();
    Shell.Result result = shell.run("run", blocked, "--", "echo", "started");
    assertThat(result.code()).isEqualTo(3);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("is blocked, so nothing was run");
  }

  @Test
  void aScriptCannotChangeWhatIsTrusted() throws IOException {
    Path own = shell.write("mine/SKILL.md", "# Mine\n");
    shell.run("pin demo --trust-store store.json".split(" "));
    shell.run("trust --path mine --trust-store store.json".split(" "));
    String script = "for f in mine/SKILL.md store.json other; do echo >>$f && echo $f; done";
    assertThat(shell.run("run", "demo", "--trust-store=store.json", "--", "sh", "-c", script).out())
        .isEqualTo("other\n");
    assertThat(own).hasContent("# Mine");
  }

  @Test
  void bytecodeFromABareRunIsNeitherTamperingNorShown() throws IOException {
    sign();
    shell.write("demo/__pycache__/run.cpython-311.pyc", "stale");
    assertThat(shell.run("run", "demo", "--", "ls", "demo").out())
        .contains("run.sh")
        .doesNotContain("__pycache__");
  }

  @Test
  void aDryRunPrintsThePolicyThatNothingInTheSkillWidens() throws IOException {
    shell.write("demo/SKILL.md", "---\nname: demo\nallowed-tools: Read\nnetwork: true\n---\n");
    shell.environment.put("KEY", "planted");
    var result = shell.run("run demo --dry-run --env KEY --memory 1.5G --timeout 2m".split(" "));
    assertThat(result.out())
        .contains(
            "tier         narrow (untrusted, scanned safe)\n",
            "network      none\n",
            "HOME, KEY, LANG",
            "limits       1536 MB of memory, 120 s, 128 processes, 16 MB of output\n")
        .doesNotContain("planted", "hello");
    sign();
    Node policy = shell.run("run", "demo", "--dry-run", "--json").json();
    assertThat(policy.get("tier").text()).isEqualTo("wide");
    assertThat(policy.get("limits").get("memory_bytes").asLong()).isEqualTo(512L << 20);
    assertThat(policy.get("limits").get("time_ms").asLong()).isEqualTo(30_000);
  }

  @Test
  void aTimeOutIsExit124AndNamesItsOption() {
    assertThat(shell.run("run demo --timeout 100ms -- sleep 20".split(" ")))
        .isEqualTo(
            new Shell.Result(
                124,
                "",
                """
                error: the script was stopped at its limit of 100 ms
                hint: --timeout sets another
                """));
  }

  @Test
  void aTraceMarksWhatTheScanCouldNotSee() throws IOException {
    Needs.program("strace");
    shell.write("demo/run.sh", "#!/bin/sh\ngit --version\n");
    assertThat(shell.run("run", "demo", "--trace").err())
        .containsPattern("  program  predicted  .*/git\n");
    String script = "cat ~/.dummy$'\\e' 2>&-";
    assertThat(shell.run("run", "demo", "--trace", "--", "bash", "-c", script).err())
        .contains("! read     surprise   ~/.dummy<U+001B>\n")
        .containsPattern("! program  surprise   .*/cat\n");
    String report = shell.run("run", "demo", "--trace", "--json", "--", "bash", "-c", script).err();
    assertThat(Json.parse(report, "report").get("trace").get("attempts").asList())
        .anyMatch(attempt -> attempt.get("target").text().equals("~/.dummy\033"));
  }

  @Test
  void withNoSandboxNothingRuns() {
    shell.run("pin", "demo");
    shell.environment.put("PATH", shell.home.toString());
    Shell.Result result = shell.run("run", "demo");
    assertThat(result.code()).isEqualTo(3);
    assertThat(result.err()).contains("needs bwrap", "sudo apt install bubblewrap");
    assertThat(shell.project.resolve("ran")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          demo --memory 0                    | --memory needs a size
          demo --timeout soon                | --timeout needs a time
          demo --processes 1.5               | --processes needs a whole number
          demo --write=                      | --write needs PATH
          demo --no-network --allow-host a.b | contradict each other
          .                                  | is not a skill
          missing                            | no such file or folder
          """)
  void mistakesAreNamed(String arguments, String message) {
    Shell.Result result = shell.run(("run " + arguments).split(" "));
    assertThat(result.code()).isEqualTo(3);
    assertThat(result.err()).contains(message);
  }

  private void sign() {
    for (String line : new String[] {"keygen k", "sign demo --key k.key", "trust --key k.pub"}) {
      assertThat(shell.run(line.split(" ")).code()).as(line).isZero();
    }
  }
}
