package dev.skillmoat.install.lock;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.skillmoat.base.Needs;
import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LockTest {
  private static final Path SAMPLE =
      Needs.checkout().resolve("install/src/test/resources/skillmoat-1.lock");

  @TempDir Path scratch;

  @Test
  void opensVersionOneAndWritesItBackInOneOrder() throws IOException {
    Lock lock = Lock.read(SAMPLE);
    assertEquals(List.of("notes"), lock.dependentsOf("house-style"));
    assertEquals(
        "acme/weather@1.2.0 at https://skills.example.com",
        lock.named("weather").orElseThrow().lockedSource().toString());

    new Lock(lock.entries().reversed()).write(scratch.resolve(Lock.FILE));

    assertEquals(Files.readString(SAMPLE), Files.readString(scratch.resolve(Lock.FILE)));
  }

  @Test
  void readsItAsWindowsSavesIt() throws IOException {
    String text = Files.readString(SAMPLE).replace("\n", "\r\n");
    Path file = Files.writeString(scratch.resolve(Lock.FILE), text, UTF_16);
    assertTrue(Lock.read(file).saysTheSameAs(Lock.read(SAMPLE)));
  }

  @Test
  void namesEachMistakeAndItsLine() throws IOException {
    assertRefused("\"schema\": 1", "\"schema\": 2", "is of version 2");
    assertRefused("    \"notes\"", "<<<<<<< HEAD\n    \"notes\"", "has a merge conflict");
    assertRefused("\"weather\": {", "\"../weather\": {", "is not a name");
    assertRefused("\"weather\": {", "\".git\": {", "is not a name");
    assertRefused("\"weather\": {", "\"notes\": {", "notes");
    assertRefused("skills/notes", "../notes", ":17: the path ../notes leads out");
    assertRefused("\"local\"", "\"site\"", ":5: \"type\" must be");
    assertRefused("\"sha256:", "\"md5:", ":7: md5:");
    assertRefused("\"codex\"", "\"emacs\"", "unknown agent: emacs");
    assertRefused("\"signer\"", "\"trusted\"", "unknown key \"trusted\"");
  }

  private void assertRefused(String good, String bad, String words) throws IOException {
    Path file = scratch.resolve(Lock.FILE);
    Files.writeString(file, Files.readString(SAMPLE).replace(good, bad));
    String message = assertThrows(SkillmoatException.class, () -> Lock.read(file)).getMessage();
    assertTrue(message.contains(words), message);
  }
}
