package dev.skillmoat.fetch.git;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;

/** One commit of a repository that stays open, so that each folder read from it costs little. */
public final class GitCommit implements AutoCloseable {
  private final Repository repository;
  private final ObjectId id;
  private final Runnable afterClosing;

  private GitCommit(Repository repository, ObjectId id, Runnable afterClosing) {
    this.repository = repository;
    this.id = id;
    this.afterClosing = afterClosing;
  }

  /** Opens a repository on disk, bare or not. */
  static GitCommit open(Path folder, String ref, Runnable afterClosing) {
    try {
      Repository repository = Isolation.open(folder);
      try {
        return new GitCommit(repository, Tree.commit(repository, ref), afterClosing);
      } catch (IOException | RuntimeException e) {
        repository.close();
        throw e;
      }
    } catch (RepositoryNotFoundException _) {
      throw new SkillmoatException("cannot read " + folder + ": no such git repository");
    } catch (IOException e) {
      throw SkillmoatException.cannot("read the git repository " + folder, e);
    }
  }

  /** Reads a folder of the commit; the empty string is its top. */
  public Snapshot read(String folder) {
    try {
      return Tree.of(repository, id, folder).snapshot();
    } catch (IOException e) {
      throw SkillmoatException.cannot("read the git repository " + repository.getDirectory(), e);
    }
  }

  /** A repository that was fetched is deleted. */
  @Override
  public void close() {
    repository.close();
    afterClosing.run();
  }
}
