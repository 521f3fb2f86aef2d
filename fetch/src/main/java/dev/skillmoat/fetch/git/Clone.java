package dev.skillmoat.fetch.git;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.eclipse.jgit.util.FileUtils;

/** One fetched commit, in a bare repository that lasts until this is closed. */
public final class Clone implements AutoCloseable {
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
  private final Thread onInterrupt = new Thread(this::delete);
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

  /** Reads a folder of the commit; the empty string is its top. */
  public Snapshot read(String folder) {
    return Git.read(repository, revision, folder);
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

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
    delete();
  }

  private void delete() {
    try {
      FileUtils.delete(repository.toFile(), FileUtils.RECURSIVE);
    } catch (IOException _) {
      // It is in the system's temporary folder, and only its owner can read it.
    }
  }
}
