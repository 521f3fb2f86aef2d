package dev.skillmoat.install.disk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagingTest {
  private static final Skill OLD = Skill.ofText("old", "Old.");
  private static final Skill NEW = Skill.ofText("new", "New.");

  @TempDir Path scratch;
  private Scope scope;
  private Path skills;

  @BeforeEach
  void layOut() {
    scope =
        Scope.project(
            new Session(UserDirs.from(Map.of("HOME", scratch + "/home")), Map.of(), scratch));
    skills = scope.root().resolve(".claude/skills");
  }

  @Test
  void aFailureInTheLastStepPutsEverythingBack() {
    OLD.writeTo(skills.resolve("replaced"));
    OLD.writeTo(skills.resolve("deleted"));
    try (var staging = new Staging(scope)) {
      staging.write(NEW, skills.resolve("replaced"));
      staging.write(NEW, skills.resolve("added"));
      staging.delete(skills.resolve("deleted"));
      Runnable failing =
          () -> {
            assertEquals(NEW.digest(), Skill.read(skills.resolve("replaced")).digest());
            throw new SkillmoatException("the disk is full");
          };
      assertThrows(SkillmoatException.class, () -> staging.commit(failing));
    }
    assertEquals(OLD.digest(), Skill.read(skills.resolve("replaced")).digest());
    assertEquals(OLD.digest(), Skill.read(skills.resolve("deleted")).digest());
    assertFalse(Files.exists(skills.resolve("added")));
    assertEquals(1, skills.getParent().toFile().list().length);
  }

  @Test
  void aLinkInTheWayIsReplacedAndNotFollowed() throws IOException {
    Path elsewhere = scratch.resolve("elsewhere");
    OLD.writeTo(elsewhere);
    Files.createSymbolicLink(Files.createDirectories(skills).resolve("notes"), elsewhere);
    Files.createSymbolicLink(skills.resolveSibling(".skillmoat-skills"), elsewhere);
    try (var staging = new Staging(scope)) {
      staging.write(NEW, skills.resolve("notes"));
      staging.commit(() -> {});
    }
    assertEquals(NEW.digest(), Skill.read(skills.resolve("notes")).digest());
    assertEquals(OLD.digest(), Skill.read(elsewhere).digest());
  }

  @Test
  void bothWaysOfSwappingAgree() throws IOException {
    Path one = scratch.resolve("one");
    Path other = scratch.resolve("other");
    OLD.writeTo(one);
    NEW.writeTo(other);

    assertTrue(Exchange.swapAtOnce(one, other));
    assertEquals(NEW.digest(), Skill.read(one).digest());
    Exchange.swapInSteps(one, other);

    assertEquals(OLD.digest(), Skill.read(one).digest());
    assertEquals(NEW.digest(), Skill.read(other).digest());
  }
}
