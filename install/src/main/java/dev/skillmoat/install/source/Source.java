package dev.skillmoat.install.source;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A place that holds skills.
 *
 * @param location a path or a URL
 * @param ref a git ref, or a registry's version or digest; empty for the newest
 * @param path a folder in a repository or archive, or a name in an index or registry; empty for all
 */
public record Source(Kind kind, String location, String ref, String path) {
  private static final List<String> SECRET_WORDS =
      List.of("token", "key", "sig", "secret", "pass", "auth", "credential", "jwt", "code");

  /** How a source is read. */
  public enum Kind {
    /** A folder, an archive or a file. */
    LOCAL,
    GIT,
    /** An archive or a {@code SKILL.md} on the web. */
    URL,
    INDEX,
    REGISTRY,
    /** A URL that may be any of the three before: fetching it tells. */
    SITE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Source {
    List<String> names = new ArrayList<>();
    for (String name : path.split("/", -1)) {
      if (name.equals("..")) {
        throw new SkillmoatException("the path " + path + " leads out of its source");
      }
      if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    path = String.join("/", names);
    if (location.isEmpty() || location.indexOf('\0') >= 0 || path.indexOf('\0') >= 0) {
      throw new SkillmoatException("a source must be a path or a URL");
    }
  }

  /** Whether the location is a path on this machine. */
  public boolean isOnDisk() {
    return kind == Kind.LOCAL || (kind == Kind.GIT && !Notation.isRemote(location));
  }

  public Source at(String otherLocation) {
    return new Source(kind, otherLocation, ref, path);
  }

  public Source withRef(String otherRef) {
    return new Source(kind, location, otherRef, path);
  }

  public Source withPath(String otherPath) {
    return new Source(kind, location, ref, otherPath);
  }

  Source as(Kind otherKind) {
    return new Source(otherKind, location, ref, path);
  }

  /** The whole archive, if this is a folder in one: its top folder is often named for a version. */
  public Source unwrapped() {
    return kind == Kind.URL || kind == Kind.LOCAL ? withPath("") : this;
  }

  /** Whether both are the same skill of the same place, at whatever ref. */
  public boolean isSameSkill(Source other) {
    return kind == other.kind && path.equals(other.path) && plain().equals(other.plain());
  }

  /** Fit for a lock file: with no password, and no query that may hold one. */
  public Source withoutSecrets() {
    if (isOnDisk() || !Notation.isWeb(location)) {
      return this;
    }
    Request request = Request.typed(location);
    String bare = request.toString();
    String query = request.url().substring(bare.length()).split("#", -1)[0];
    String lower = query.toLowerCase(Locale.ROOT);
    String kept = SECRET_WORDS.stream().anyMatch(lower::contains) ? bare : bare + query;
    return kind == Kind.REGISTRY ? this : at(kept);
  }

  /** The last name of its path or location: what a skill with no name of its own is called. */
  public String lastName() {
    String whole = path.isEmpty() ? plain().split("\\?", -1)[0] : path;
    return whole.substring(Math.max(whole.lastIndexOf('/'), whole.lastIndexOf(':')) + 1);
  }

  /** The location with no secret, and without the endings that make no difference. */
  String plain() {
    String text = withoutSecrets().location;
    text = text.length() > 1 && text.endsWith("/") ? text.substring(0, text.length() - 1) : text;
    return kind == Kind.GIT && text.endsWith(".git") ? text.substring(0, text.length() - 4) : text;
  }

  /** For people to read. */
  @Override
  public String toString() {
    String place = withoutSecrets().location;
    if (kind == Kind.REGISTRY) {
      return path + (ref.isEmpty() || path.isEmpty() ? "" : "@") + ref + " at " + place;
    }
    String inside = path.isEmpty() ? ref : ref + ":" + path;
    return inside.isEmpty() ? place : place + "#" + inside;
  }
}
