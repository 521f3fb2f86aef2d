package dev.skillmoat.trust;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to the files of a verified or pinned skill, it is rejected. */
class TamperingTest {
  private static final List<String> FOLDERS =
      List.of("", "", ".hidden/", "scripts/", "a/b/", "a/.git/");
  private static final List<String> NAMES =
      List.of(
          ".env", ".gitignore", "run.py", "é.md", "a b.txt", "README", ".gitkeep", "skill.json");

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"VERIFIED", "PINNED"})
  void anyChangeAdditionRemovalOrRenameRejects(Level level) throws IOException {
    for (int seed = 0; seed < 120; seed++) {
      RandomGenerator random = new Random(seed * 7919L);
      var desk = new Desk(scratch.resolve("case" + seed));
      Path folder = desk.skill("notes");
      for (int i = random.nextInt(6); i > 0; i--) {
        Files.write(freePath(folder, random), bytes(random));
      }
      if (level == Level.VERIFIED) {
        desk.trust(Desk.ACME);
        Desk.sign(folder, Desk.ACME);
      } else {
        desk.pin(folder);
      }
      assertThat(desk.verify(folder).level()).isEqualTo(level);
      Path touched = tamper(folder, seed % 8, random);
      Verification after = desk.verify(folder);
      assertThat(after.level()).as("seed %d", seed).isEqualTo(Level.REJECTED);
      assertThat(after.reason())
          .as("seed %d", seed)
          .contains(folder.relativize(touched).toString());
    }
  }

  @Test
  void noChangedByteOfTheManifestOrBundleLeavesAnotherMeaningVerified() throws IOException {
    var desk = new Desk(scratch);
    desk.trust(Desk.ACME);
    Skill signed = Skill.read(Desk.sign(desk.skill("notes"), Desk.ACME));
    Verifier verifier = Verifier.open(desk.dirs);
    for (SkillFile target : signed.uncovered()) {
      String text = target.text();
      for (int at = 0; at < text.length(); at++) {
        // Base64 ignores the lowest bits of the letter before its padding.
        if (text.startsWith("=", at + 1)) {
          continue;
        }
        byte[] bytes = target.bytes().clone();
        bytes[at] ^= 1;
        List<SkillFile> files = new ArrayList<>(signed.files());
        signed.uncovered().stream()
            .filter(file -> !file.path().equals(target.path()))
            .forEach(files::add);
        files.add(SkillFile.of(target.path(), bytes));
        assertThat(verifier.verify(Skill.of("notes", files), null).level())
            .as("%s at %d", target.path(), at)
            .isEqualTo(Level.REJECTED);
      }
    }
  }

  private static Path tamper(Path folder, int how, RandomGenerator random) throws IOException {
    List<SkillFile> files = Skill.read(folder).files();
    Path file = folder.resolve(files.get(random.nextInt(files.size())).path());
    byte[] bytes = Files.readAllBytes(file);
    switch (how) {
      case 0 -> {
        bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
        Files.write(file, bytes);
      }
      case 1 -> Files.write(file, bytes(random), StandardOpenOption.APPEND);
      case 2 -> Files.write(file, Arrays.copyOf(bytes, random.nextInt(bytes.length)));
      case 3 -> Files.delete(file);
      case 4 -> Files.move(file, freePath(folder, random));
      case 5 -> {
        Files.delete(file);
        Files.createSymbolicLink(file, Path.of("elsewhere"));
      }
      default ->
          file = Files.write(freePath(folder, random), how == 6 ? bytes(random) : new byte[0]);
    }
    return file;
  }

  private static Path freePath(Path folder, RandomGenerator random) throws IOException {
    Path path =
        folder.resolve(
            FOLDERS.get(random.nextInt(FOLDERS.size())) + NAMES.get(random.nextInt(NAMES.size())));
    Files.createDirectories(path.getParent());
    return Files.exists(path) ? freePath(folder, random) : path;
  }

  private static byte[] bytes(RandomGenerator random) {
    byte[] bytes = new byte[1 + random.nextInt(200)];
    random.nextBytes(bytes);
    return bytes;
  }
}
