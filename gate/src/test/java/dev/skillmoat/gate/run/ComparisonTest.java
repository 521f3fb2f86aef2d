package dev.skillmoat.gate.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.sandbox.Caller;
import dev.skillmoat.sandbox.Grants;
import dev.skillmoat.sandbox.SandboxPolicy;
import dev.skillmoat.sandbox.Tier;
import dev.skillmoat.sandbox.trace.Trace;
import dev.skillmoat.scan.Capabilities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
  @Test
  void whatTheScanDidNotPredictIsASurprise(@TempDir Path scratch) throws IOException {
    Path project = Files.createDirectory(scratch.toRealPath().resolve("project"));
    var caller = new Caller(project, Map.of("HOME", scratch + "/home"));
    var policy =
        SandboxPolicy.of(
            Tier.WIDE,
            Path.of("/demo"),
            List.of("python3"),
            caller,
            Grants.NONE,
            Tier.WIDE.limits());
    var trace =
        new Trace(
            "/scratch",
            List.of(
                "/usr/lib/os.py",
                "/etc/shadow",
                "/demo/run.py",
                "/scratch/.aws/config",
                project + "/.env",
                project + "/in.txt"),
            List.of("/dev/null", "/demo/run.py", project + "/out.txt", project + "/.git/config"),
            List.of("/usr/bin/curl", "/usr/bin/git", "/usr/bin/python3"),
            List.of("api.example.com", "api.example.co"),
            true);
    List<String> none = List.of();
    var predicted =
        new Capabilities(
            List.of("api.example.com", "docs.example.com"),
            none,
            List.of("~/.aws"),
            List.of("git"),
            none,
            none,
            none);
    assertThat(Comparison.of(trace, policy, predicted))
        .map(a -> a.kind() + " " + a.expectation() + " " + a.target().replace(project + "/", ""))
        .containsExactly(
            "host surprise api.example.co",
            "host predicted api.example.com",
            "host unseen docs.example.com",
            "program surprise /usr/bin/curl",
            "program predicted /usr/bin/git",
            "program ordinary /usr/bin/python3",
            "read surprise /etc/shadow",
            "read surprise .env",
            "read predicted ~/.aws/config",
            "read ordinary /demo/run.py",
            "read ordinary in.txt",
            "write surprise /demo/run.py",
            "write surprise .git/config",
            "write ordinary out.txt");
  }
}
