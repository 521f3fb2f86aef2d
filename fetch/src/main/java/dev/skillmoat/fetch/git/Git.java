package dev.skillmoat.fetch.git;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/**
 * The git client. An empty ref is the default branch.
 *
 * @param caFile the authorities that git is to trust, if not its usual ones
 * @param mayPrompt whether git may ask for a password
 */
public record Git(
    Http http, Map<String, String> environment, @Nullable Path caFile, boolean mayPrompt) {
  private static final String ADVERTISEMENT = "/info/refs";

  /** Opens a commit of a repository on disk, bare or not. */
  public static GitCommit open(Path repository, String ref) {
    return GitCommit.open(repository, revision(ref), () -> {});
  }

  /**
   * Fetches one commit of a remote repository.
   *
   * @param typed whether the user chose the URL, and not a stranger
   */
  public GitCommit fetch(String url, boolean typed, String ref) {
    String wanted = revision(ref);
    GitUrl remote = admitted(url, typed);
    var clone = new Clone(this);
    try {
      try {
        clone.fetch(remote, wanted);
      } catch (Clone.Moved _) {
        clone.fetch(destination(remote, typed), wanted);
      }
      return clone.open();
    } catch (RuntimeException e) {
      clone.delete();
      throw e;
    }
  }

  /** Whether a site answers at this URL as a git server does, or wants a password there. */
  public boolean answersAt(Request url) {
    var answer = http.send(advertisement(url).probe());
    return answer.status() == 401
        || answer.header("Content-Type").startsWith("application/x-git-upload-pack");
  }

  private GitUrl admitted(String url, boolean typed) {
    GitUrl remote = GitUrl.parse(url);
    if (!typed) {
      http.check(remote.asStranger());
    }
    return remote;
  }

  /** Where the guarded client is led by the redirects that git was not allowed to follow. */
  private GitUrl destination(GitUrl remote, boolean typed) {
    Request start = typed ? Request.typed(remote.text()) : remote.asStranger();
    Request end = http.send(advertisement(start).probe()).request();
    String url = end.toString();
    String moved = url.substring(0, Math.max(0, url.lastIndexOf(ADVERTISEMENT)));
    return admitted(moved, typed && end.host().equals(start.host()));
  }

  private static Request advertisement(Request repository) {
    String url = repository.toString();
    return repository.link(
        url.substring(0, url.length() - (url.endsWith("/") ? 1 : 0))
            + ADVERTISEMENT
            + "?service=git-upload-pack");
  }

  private static String revision(String ref) {
    if (ref.isEmpty()) {
      return "HEAD";
    }
    if (ref.startsWith("-") || ref.startsWith("+") || !Repository.isValidRefName("refs/" + ref)) {
      throw new SkillmoatException("\"" + ref + "\" is not the name of a branch, tag or commit");
    }
    return ref;
  }
}
