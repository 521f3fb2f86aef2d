package dev.skillmoat.fetch.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Site;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitTest {
  @TempDir Path scratch;
  private final Map<String, String> environment = new HashMap<>();
  private Site site;
  private Checkout checkout;
  private String first;

  @BeforeEach
  void start() throws IOException {
    environment.put("HOME", scratch.toString());
    environment.put("PATH", System.getenv("PATH"));
    environment.put("GIT_CONFIG_NOSYSTEM", "1");
    site = new Site();
    checkout = Checkout.at(scratch.resolve("repo"));
    first = checkout.commit("skills/a/SKILL.md", "one\n", "src/main.c", "int main;");
  }

  @AfterEach
  void stop() {
    site.close();
  }

  @Test
  void fetchesABranchATagOrACommit() throws IOException {
    checkout.git("tag", "-a", "-m", "first", "v1");
    checkout.git("branch", "team/stable");
    String second = checkout.commit("skills/a/SKILL.md", "two\n");
    String url = checkout.serve(site, "/repo.git", "");

    assertEquals(second, fetch(url, true, "").commit());
    for (String ref : List.of("v1", "team/stable", first, first.substring(0, 8))) {
      Snapshot old = fetch(url, true, ref);
      assertEquals(first, old.commit(), ref);
      assertEquals("one\n", file(old, "skills/a/SKILL.md").text());
    }
    assertEquals(url + " has no ref v9", failure(url, true, "v9"));
  }

  @Test
  void readsOnlySkillsAndKeepsRunBitsAndLinks() throws IOException {
    Path script = Files.writeString(checkout.folder().resolve("skills/a/run.sh"), "true\n");
    assertTrue(script.toFile().setExecutable(true));
    Files.createSymbolicLink(script.resolveSibling("go"), Path.of("run.sh"));
    checkout.git("add", ".");
    checkout.commit();

    try (GitCommit commit = Git.open(checkout.folder(), "")) {
      assertEquals("", file(commit.read(""), "src/main.c").text());
      Snapshot one = commit.read("skills/a");
      assertEquals(3, one.files().size());
      assertTrue(file(one, "run.sh").isExecutable());
      assertTrue(file(one, "go").isLink());
    }
  }

  @Test
  void runsNoHookFilterOrSubmodule() throws IOException {
    Path ran = scratch.resolve("ran");
    Path hook = program("hooks/reference-transaction", "touch " + ran);
    String url = checkout.serve(site, "/repo.git", "");
    checkout.git("update-index", "--add", "--cacheinfo", "160000," + first + ",skills/a/vendor");
    checkout.commit(
        ".gitattributes",
        "* filter=mark eol=crlf\n",
        ".gitmodules",
        "[submodule \"v\"]\npath = skills/a/vendor\nurl = " + site.url("/sub"));
    configure("[core]\nhooksPath = " + hook.getParent() + "\n[filter \"mark\"]\nsmudge = " + hook);
    configure("[fetch]\nrecurseSubmodules = true\n[submodule]\nrecurse = true");

    Snapshot snapshot = fetch(url, true, "");

    assertEquals("one\n", file(snapshot, "skills/a/SKILL.md").text());
    assertEquals(List.of("skills/a/vendor"), snapshot.submodules());
    assertFalse(Files.exists(ran));
    assertTrue(site.visits.stream().allMatch(visit -> visit.path().startsWith("/repo.git")));
  }

  @Test
  void usesTheUsersCredentialHelperAndRepeatsNoPassword() throws IOException {
    String basic = "Basic " + Base64.getEncoder().encodeToString("me:sesame".getBytes(UTF_8));
    String url = checkout.serve(site, "/private.git", basic);
    assertTrue(failure(url, true, "").contains("terminal prompts disabled"));
    assertFalse(failure(url.replace("//", "//me:wrong-word@"), true, "").contains("wrong-word"));

    configure(
        "[credential]\nhelper = " + program("helper", "echo username=me; echo password=sesame"));

    assertEquals(first, fetch(url, true, "").commit());
  }

  @Test
  void usesTheUsersSsh() throws IOException {
    Path ssh = program("ssh", "for last; do :; done; exec sh -c \"$last\"");
    environment.put("GIT_SSH_COMMAND", ssh.toString());

    assertEquals(first, fetch("git@localhost:" + checkout.folder(), true, "").commit());
  }

  @Test
  void aStrangersUrlMustBePublicUnlessItsHostIsAllowed() throws IOException {
    String url = checkout.serve(site, "/repo.git", "");
    environment.put("GIT_SSH_COMMAND", program("ssh", "exit 1").toString());
    for (String scheme : List.of("http://", "https://", "git://", "ssh://git@")) {
      String message = failure(scheme + site.authority() + "/repo.git", false, "");
      assertTrue(message.endsWith("its host is not on the public internet"), message);
    }
    assertEquals(List.of(), site.visits);

    environment.put(Http.ALLOWED_HOSTS, site.authority());
    assertEquals(first, fetch(url, false, "").commit());
  }

  @Test
  void followsARedirectOnlyWhereTheGuardWould() throws IOException {
    String query = "/info/refs?service=git-upload-pack";
    site.redirect("/old.git/info/refs", 301, checkout.serve(site, "/new.git", "") + query);
    assertEquals(first, fetch(site.url("/old.git"), true, "").commit());

    try (var other = new Site()) {
      site.redirect("/out.git/info/refs", 302, checkout.serve(other, "/inner.git", "") + query);
      assertTrue(failure(site.url("/out.git"), true, "").startsWith("refused "));
      assertEquals(List.of(), other.visits);
    }
  }

  @Test
  void refusesUrlsAndRefsThatGitWouldReadAsSomethingElse() {
    for (String url :
        List.of(
            "ext::true",
            "file:///tmp",
            "--upload-pack=true:x",
            "ssh://-oProxyCommand=true/x",
            "ssh://git@-oProxyCommand/x",
            "a.example#@b.example:x",
            "ssh://a.example%2f@b.example/x",
            "ssh://a.example/x@[b.example]",
            "https://a.example\\@b.example/x")) {
      assertThrows(SkillmoatException.class, () -> GitUrl.parse(url), url);
    }
    for (String ref : List.of("--depth=9", "a:b", "*", "a..b", "+main")) {
      assertTrue(failure(site.url("/repo.git"), true, ref).contains("is not the name of"), ref);
    }
    assertEquals(List.of(), site.visits);
  }

  private Snapshot fetch(String url, boolean typed, String ref) {
    var git = new Git(Http.from(environment).withResolver(Site.NO_NAMES), environment, null, false);
    try (GitCommit clone = git.fetch(url, typed, ref)) {
      return clone.read("");
    }
  }

  private String failure(String url, boolean typed, String ref) {
    return assertThrows(SkillmoatException.class, () -> fetch(url, typed, ref)).getMessage();
  }

  private void configure(String settings) throws IOException {
    Path file = scratch.resolve(".gitconfig");
    Files.writeString(file, (Files.exists(file) ? Files.readString(file) : "") + settings + "\n");
  }

  private Path program(String name, String script) throws IOException {
    Path file = scratch.resolve(name);
    Files.createDirectories(file.getParent());
    assertTrue(Files.writeString(file, "#!/bin/sh\n" + script + "\n").toFile().setExecutable(true));
    return file;
  }

  private static SkillFile file(Snapshot snapshot, String path) {
    return snapshot.files().stream().filter(f -> f.path().equals(path)).findFirst().orElseThrow();
  }
}
