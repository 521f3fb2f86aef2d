package dev.skillmoat.trust;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.bundle.SigningKey;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guard has milliseconds, so a skill that was seen before must load no heavy library. */
class StartUpTest {
  @TempDir Path scratch;

  @Test
  void aPinnedSignedSkillLoadsNoSigstoreCurveOrYamlClass() throws Exception {
    var desk = new Desk(scratch);
    desk.trust(SigningKey.generate());
    Path notes = desk.pin(Desk.sign(desk.skill("notes"), Desk.ACME));
    String java = ProcessHandle.current().info().command().orElseThrow();
    Process process =
        new ProcessBuilder(
                java,
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                Check.class.getName(),
                desk.dirs.home().toString(),
                notes.toString())
            .start();
    List<String> lines = process.inputReader(UTF_8).lines().toList();
    assertThat(lines).contains("PINNED").anyMatch(line -> line.contains("trust.Judgement"));
    for (String heavy :
        List.of(" dev.sigstore.", " org.bouncycastle.", " org.snakeyaml.", " sun.security.ec.")) {
      assertThat(lines).noneMatch(line -> line.contains(heavy));
    }
  }

  static final class Check {
    private Check() {}

    static void main(String[] args) {
      Path folder = Path.of(args[1]);
      Verifier verifier = Verifier.open(UserDirs.from(Map.of("HOME", args[0])));
      System.out.println(verifier.verify(Skill.read(folder), folder).level());
    }
  }
}
