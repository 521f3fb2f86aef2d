package dev.skillmoat.install.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotationTest {
  @TempDir Path here;

  @BeforeEach
  void layOut() throws IOException {
    Files.createDirectories(here.resolve("skills/notes"));
    Files.createDirectories(here.resolve("c#"));
  }

  @Test
  void readsSourcesAsPeopleTypeOrPasteThem() {
    """
    skills/notes | local skills/notes
    c# | local c#
    skills/nots | local skills/nots
    gone/notes.zip | local gone/notes.zip
    ./acme/tools | local ./acme/tools
    notes | local notes
    skills#:notes | local skills#:notes
    skills#v1 | git skills#v1
    acme/tools | git https://github.com/acme/tools
    github:skills/notes | git https://github.com/skills/notes
    acme/tools/skills/pdf@v2 | git https://github.com/acme/tools#v2:skills/pdf
    acme/tools#team/next:skills/pdf/ | git https://github.com/acme/tools#team/next:skills/pdf
    github.com/acme/tools | git https://github.com/acme/tools
    https://github.com/acme/notes.md | git https://github.com/acme/notes.md
    https://github.com/acme/tools?tab=readme | git https://github.com/acme/tools
    https://github.com/acme/tools/tree/main/my%20c++ | git https://github.com/acme/tools#main:my c++
    https://github.com/acme/tree/blob/v1/a/SKILL.md | git https://github.com/acme/tree#v1:a/SKILL.md
    https://github.com/acme/tools/archive/v1.zip | url https://github.com/acme/tools/archive/v1.zip
    https://git.example/a/b/c/-/tree/v1/x?ref_type=tags | git https://git.example/a/b/c#v1:x
    https://codeberg.org/a/b/src/branch/main/x | git https://codeberg.org/a/b#main:x
    https://bitbucket.org/a/b/src/main/x/ | git https://bitbucket.org/a/b#main:x
    git@git.example:a/b.git#v1 | git git@git.example:a/b.git#v1
    git+https://git.example/a | git https://git.example/a
    https://example.com/a/SKILL.md | url https://example.com/a/SKILL.md
    https://example.com/.well-known/agent-skills/index.json | index https://example.com/
    https://example.com/skills | site https://example.com/skills
    """
        .lines()
        .map(line -> line.split(" \\| ", 2))
        .forEach(row -> assertEquals(row[1], read(row[0], Map.of(), ""), row[0]));
  }

  @Test
  void aRegistryTakesNamesAndLeavesPathsAndUrls() {
    String url = "https://r.example";
    String digest = "sha256:" + "a".repeat(64);
    assertEquals("registry skills/notes@1.0 at " + url, read("skills/notes@1.0", Map.of(), url));
    assertEquals("registry skills at " + url, read("skills", Map.of(), url + "/"));
    assertEquals("registry " + digest + " at " + url, read(digest, Map.of(), url));
    assertEquals("registry a@" + digest + " at " + url, read("a@" + digest, Map.of(), url));
    assertEquals("local ./skills", read("./skills", Map.of(), url));

    var usual = Map.of("SKILLMOAT_REGISTRY", url);
    assertEquals("local skills", read("skills", usual, ""));
    assertEquals("registry acme/tools at " + url, read("acme/tools", usual, ""));
    assertEquals("git https://github.com/acme/tools", read("github:acme/tools", usual, ""));
  }

  @Test
  void ownerAndRepoFollowTheVariable() {
    var own = Map.of(Notation.GITHUB_VARIABLE, "https://git.example/");
    assertEquals("git https://git.example/acme/tools", read("acme/tools", own, ""));
  }

  @Test
  void secretsAreKeptOutOfWhatIsShownOrStored() {
    assertEquals(
        "url https://a.example/x.zip", read("https://me:pw@a.example/x.zip?Token=t", Map.of(), ""));
    assertEquals(
        "url https://a.example/x.zip?v=2", read("https://a.example/x.zip?v=2", Map.of(), ""));
    assertEquals(
        "git https://a.example/x.git", read("https://t0ken@a.example/x.git", Map.of(), ""));
  }

  @Test
  void anotherRefIsTheSameSkillAndAnotherPathIsNot() {
    var notation = new Notation(here, Map.of(), "");
    Source one = notation.parse("acme/tools/pdf@v1");
    assertTrue(one.isSameSkill(notation.parse("https://github.com/acme/tools.git#v2:pdf")));
    assertFalse(one.isSameSkill(notation.parse("acme/tools/doc@v1")));
  }

  @Test
  void refusesWhatCannotBeASource() {
    for (String typed :
        List.of(" ", "acme/tools#:../x", "https://a.example/x.zip#v1", "github:x")) {
      assertThrows(SkillmoatException.class, () -> read(typed, Map.of(), ""), typed);
    }
  }

  private String read(String typed, Map<String, String> environment, String registry) {
    Source source = new Notation(here, environment, registry).parse(typed);
    return source.kind() + " " + source;
  }
}
