package dev.skillmoat.install.source;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.git.Git;
import dev.skillmoat.fetch.git.GitCommit;
import dev.skillmoat.fetch.git.Snapshot;
import dev.skillmoat.install.source.Source.Kind;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.registry.Release;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.StoreFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Fetches sources. For one thread; what it gives stays good after it is closed. */
public final class Sources implements AutoCloseable {
  private final Git git;
  private final Web web;
  private final StoreFile store;
  private final Path base;
  private final List<String> excludes;
  private final Consumer<String> notes;
  private final Once<GitCommit> commits = new Once<>();
  private final Once<Discovery> archives = new Once<>();
  private final Once<Discovery> indexes = new Once<>();
  private final Once<RegistryClient> registries = new Once<>();

  /**
   * Makes no request yet.
   *
   * @param git with the HTTP client and the environment that all sources use
   * @param store for the private Sigstore instances that a registry's signatures may come from
   * @param base what a relative path starts from
   * @param excludes globs of files to leave out, for a scan
   * @param notes told what the user should know, in text that may be a stranger's
   */
  public Sources(
      Git git, StoreFile store, Path base, List<String> excludes, Consumer<String> notes) {
    this.git = git;
    this.web = new Web(git, excludes);
    this.store = store;
    this.base = base;
    this.excludes = excludes;
    this.notes = notes;
  }

  /**
   * Fetches a source at its ref.
   *
   * @param typed whether the user chose its location, and not a lock file's author
   */
  public Fetched fetch(Source source, boolean typed) {
    return switch (source.kind()) {
      case LOCAL -> local(source);
      case GIT -> git(source, typed);
      case URL -> inside(source, archives.get(source.location(), () -> web.file(source, typed)));
      case INDEX -> inside(source, indexes.get(source.location(), () -> web.index(source, typed)));
      case SITE -> fetch(source.as(web.kindOf(source)), typed);
      case REGISTRY -> release(source, typed);
    };
  }

  /** The client of a registry, by its URL. */
  public RegistryClient registry(String url, boolean typed) {
    return registries.get(
        typed + url,
        () ->
            typed
                ? RegistryClient.typed(url, git.http(), git.environment())
                : RegistryClient.fromStranger(url, git.http(), git.environment()));
  }

  @Override
  public void close() {
    commits.answers().forEach(GitCommit::close);
  }

  private Fetched local(Source source) {
    Path place = base.resolve(source.location());
    if (Files.notExists(place)) {
      throw new SkillmoatException(
          "cannot read " + source.location() + ": no such file or folder",
          "for a name in a registry, give --registry URL; for GitHub, write github:OWNER/REPO");
    }
    if (!Files.isDirectory(place)) {
      String shown = source.location();
      return inside(source, archives.get(shown, () -> Discovery.of(place, shown, excludes)));
    }
    // A folder's skills are sources of their own, however they were come upon.
    Source top = source.at(join(source.location(), source.path())).withPath("");
    Discovery found = Discovery.of(base.resolve(top.location()), top.location(), excludes);
    List<Source> each =
        found.entries().stream().map(e -> top.at(join(top.location(), e.relativePath()))).toList();
    return new Fetched(top, "", found, each);
  }

  private Fetched git(Source asked, boolean typed) {
    boolean file = asked.lastName().equalsIgnoreCase("SKILL.md") && !asked.path().isEmpty();
    Source source =
        file ? asked.withPath(asked.path().substring(0, asked.path().length() - 8)) : asked;
    Snapshot snapshot =
        commits
            .get(source.ref() + " " + source.location(), () -> commit(source, typed))
            .read(source.path());
    String shown = join(source.plain(), source.path());
    for (String submodule : snapshot.submodules()) {
      notes.accept(join(shown, submodule) + " is a submodule, and was left out");
    }
    Discovery found = Discovery.ofFiles(shown, snapshot.files(), excludes);
    List<Source> each =
        found.entries().stream()
            .map(entry -> source.withPath(join(source.path(), entry.relativePath())))
            .toList();
    return new Fetched(source, snapshot.commit(), found, each);
  }

  private GitCommit commit(Source source, boolean typed) {
    return source.isOnDisk()
        ? Git.open(base.resolve(source.location()), source.ref())
        : git.fetch(source.location(), typed, source.ref());
  }

  private Fetched release(Source source, boolean typed) {
    RegistryClient registry = registry(source.location(), typed);
    String at = source.path().isEmpty() || source.ref().isEmpty() ? "" : "@";
    Release release = registry.resolve(Ref.parse(source.path() + at + source.ref()));
    String reason = release.reason().isEmpty() ? "" : ": " + release.reason();
    if (!release.status().isServed()) {
      throw new Unacceptable(
          release.ref() + " is " + release.status() + " in its registry" + reason);
    }
    if (release.status() == Release.Status.YANKED) {
      notes.accept(release.ref() + " was yanked" + reason);
    }
    Skill skill = registry.download(release, store.read());
    var entry =
        new Discovery.Entry(skill.location(), "", Discovery.Kind.SKILL, skill.size(), () -> skill);
    var named = new Source(Kind.REGISTRY, registry.url(), "", release.ref().skill());
    return new Fetched(
        named,
        release.ref().version(),
        new Discovery(List.of(entry), List.of(), 0),
        List.of(named));
  }

  /** The entries of an archive or index that are under the source's path. */
  private static Fetched inside(Source source, Discovery whole) {
    String prefix = source.path() + "/";
    List<Discovery.Entry> entries =
        whole.entries().stream()
            .filter(e -> source.path().isEmpty() || (e.relativePath() + "/").startsWith(prefix))
            .toList();
    return new Fetched(
        source,
        "",
        new Discovery(entries, whole.excluded(), whole.looseFiles()),
        entries.stream().map(entry -> source.withPath(entry.relativePath())).toList());
  }

  private static String join(String folder, String name) {
    return folder.isEmpty() || name.isEmpty() || folder.endsWith("/")
        ? folder + name
        : folder + "/" + name;
  }
}
