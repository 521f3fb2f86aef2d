package dev.skillmoat.fetch.git;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.eclipse.jgit.util.FileUtils;

/** A temporary bare repository, and the one commit that is fetched into it. */
final class Clone {
  /** The server redirects elsewhere. */
  static final class Moved extends SkillmoatException {
    private static final long serialVersionUID = 1;

    Moved(GitUrl url) {
      super("cannot fetch " + url + ": it redirects elsewhere", "give the URL that it leads to");
    }
  }

  private static final String WANTED = "refs/skillmoat/wanted";

  private final Git git;
  private final Path repository;
  private final Thread onInterrupt = new Thread(this::deleteFiles);
  private String revision = WANTED;

  Clone(Git git) {
    this.git = git;
    try {
      repository = Files.createTempDirectory("skillmoat-git");
      Files.createDirectories(repository.resolve("objects/pack"));
      Files.createDirectories(repository.resolve("refs"));
      Files.writeString(repository.resolve("HEAD"), "ref: refs/heads/unborn\n");
    } catch (IOException e) {
      throw SkillmoatException.cannot("make a temporary folder", e);
    }
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** The commit that was fetched. Closing it deletes this. */
  GitCommit open() {
    return GitCommit.open(repository, revision, this::delete);
  }

  void fetch(GitUrl url, String ref) {
    var fetch = new FetchProcess(git, repository, url);
    String complaint = fetch.run("--depth=1", "--", url.text(), ref + ":" + WANTED);
    if (complaint.contains("does not support shallow")) {
      complaint = fetch.run("--", url.text(), ref + ":" + WANTED);
    }
    boolean unknown =
        complaint.contains("find remote ref")
            || complaint.contains("unadvertised object")
            || complaint.contains("not our ref");
    // A short commit id, or any on an old server, can be found only in the whole history.
    if (unknown && ref.length() >= 7 && ref.chars().allMatch(HexFormat::isHexDigit)) {
      complaint = fetch.run("--", url.text(), "refs/heads/*:refs/all/*", "refs/tags/*:refs/tags/*");
      revision = ref;
    }
    if (complaint.isEmpty()) {
      return;
    }
    if (complaint.contains("returned error: 30")) {
      throw new Moved(url);
    }
    if (unknown) {
      throw new SkillmoatException(
          url + (ref.equals("HEAD") ? " has no default branch" : " has no ref " + ref),
          "name a branch, tag or commit, as in URL#REF or URL#REF:FOLDER");
    }
    throw new SkillmoatException(
        "cannot fetch " + url + ": " + complaint.replace(url.text(), url.toString()),
        "check the name; if it is private, 'git ls-remote' must be able to read it");
  }

  void delete() {
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
    deleteFiles();
  }

  private void deleteFiles() {
    try {
      FileUtils.delete(repository.toFile(), FileUtils.RECURSIVE);
    } catch (IOException _) {
      // It is in the system's temporary folder, and only its owner can read it.
    }
  }
}
