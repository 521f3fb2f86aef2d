package dev.skillmoat.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DependenciesTest {
  @TempDir Path scratch;
  private Project user;

  @BeforeEach
  void start() throws IOException {
    user = new Project(scratch);
  }

  @Test
  void yesDoesNotCoverADependencyAndNeitherIsWrittenWithoutTheOther() throws IOException {
    String base = user.skill("src/base", "Base.");
    String style = user.skill("src/style", "Style.", "base@" + base);
    user.skill("src/notes", "Notes.", "style@" + style);

    assertThat(user.run(1, "install src/notes --yes").err()).contains(base, style);
    user.run(1, "install src/notes --yes --approve " + style);
    user.answer(1, "y\ny\nn\n", "install src/notes");
    assertThat(user.path(".claude")).isEmptyDirectory();

    user.run(0, "install src/notes --yes --approve " + style + "," + base);
    assertThat(user.loads("notes")).isTrue();
    Project.delete(user.path(".claude"));
    Project.delete(user.path("src"));
    user.run(0, "install");
    assertThat(user.installed("base")).isEqualTo(base);

    assertThat(user.run(1, "remove style").err()).contains("notes needs it");
    user.run(0, "remove notes");
    assertThat(user.path(".claude/skills")).isEmptyDirectory();
  }

  @Test
  void aDependencyIsExactBytes() throws IOException {
    user.skill("src/notes", "Notes.", "style@" + user.skill("src/style", "Style."));
    user.skill("src/style", "Changed.");
    assertThat(user.run(3, "install src/notes --yes").err()).contains("notes needs style@sha256:");
  }

  @Test
  void anUpdateBringsTheVersionThatItNeedsUnlessAnotherNeedsTheOld() throws IOException {
    String old = user.skill("src/style", "One.");
    user.skill("src/a", "A.", "style@" + old);
    user.skill("src/b", "B.", "style@" + old);
    user.run(0, "install src --skill a,b --yes --approve " + old);
    String next = user.skill("src/style", "Two.");
    user.skill("src/a", "A.", "style@" + next);

    assertThat(user.run(1, "update --yes --approve " + next).err())
        .contains("b needs the installed");
    assertThat(user.installed("style")).isEqualTo(old);

    user.skill("src/b", "B.", "style@" + next);
    user.run(0, "update --yes --approve " + next);
    assertThat(user.installed("style")).isEqualTo(next);
    assertThat(user.loads("a")).isTrue();
  }

  @Test
  void aDependencyThatTheUserAskedForStays() throws IOException {
    String style = user.skill("src/style", "Style.");
    user.skill("src/notes", "Notes.", "style@" + style);
    user.run(0, "install src --all --yes");
    user.run(0, "remove notes");
    assertThat(user.locked().members()).containsOnlyKeys("style");
  }
}
