package dev.skillmoat.install.source;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.install.source.Source.Kind;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.RegistryClient;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;

/**
 * Reads a source as people type it. Any but a registry's may end in {@code #REF}, {@code
 * #REF:FOLDER} or {@code #:FOLDER}.
 *
 * @param registry the one that the user named on the command line, or empty
 */
public record Notation(Path workingFolder, Map<String, String> environment, String registry) {
  /** The variable that says where {@code owner/repo} is, for GitHub Enterprise or a mirror. */
  public static final String GITHUB_VARIABLE = "SKILLMOAT_GITHUB_URL";

  private static final String GITHUB_PREFIX = "github:";

  public Source parse(String typed) {
    if (typed.isBlank()) {
      throw new SkillmoatException("a source is empty", "give . for this folder");
    }
    if (!registry.isEmpty() && !isPath(typed) && !isAddress(typed)) {
      return inRegistry(typed);
    }
    if (exists(typed)) {
      return onDisk(typed, false);
    }
    int hash = typed.lastIndexOf('#');
    if (hash <= 0) {
      return place(typed, false);
    }
    String[] parts = typed.substring(hash + 1).split(":", 2);
    Source place = place(typed.substring(0, hash), !parts[0].isEmpty());
    return narrowed(place, parts[0], parts.length == 2 ? parts[1] : "");
  }

  /** A source with the ref and the path that are not empty in place of its own. */
  public static Source narrowed(Source source, String ref, String path) {
    Source inside = path.isEmpty() ? source : source.withPath(path);
    if (ref.isEmpty()) {
      return inside;
    }
    return switch (source.kind()) {
      case GIT, REGISTRY -> inside.withRef(ref);
      case LOCAL, SITE -> inside.as(Kind.GIT).withRef(ref);
      case URL, INDEX ->
          throw new SkillmoatException(source + " is no git repository, so it has no ref " + ref);
    };
  }

  /** The registry that names are looked up in, or the empty string. */
  public String usualRegistry() {
    String url =
        registry.isEmpty() ? environment.getOrDefault(RegistryClient.VARIABLE, "") : registry;
    return url.isBlank() ? "" : RegistryClient.originOf(url);
  }

  static boolean isWeb(String text) {
    return text.regionMatches(true, 0, "https://", 0, 8)
        || text.regionMatches(true, 0, "http://", 0, 7);
  }

  /** Git's own rule: a colon before any slash. */
  static boolean isRemote(String text) {
    int colon = text.indexOf(':');
    return colon > 0 && text.lastIndexOf('/', colon) < 0;
  }

  private Source place(String text, boolean hasRef) {
    if (exists(text)) {
      return onDisk(text, hasRef);
    }
    if (text.startsWith(GITHUB_PREFIX)) {
      return onGitHub(text.substring(GITHUB_PREFIX.length()));
    }
    if (isAddress(text)) {
      return address(text);
    }
    // A slip in a path must not become a request, let alone somebody else's skill.
    String first = text.split("/", -1)[0];
    if (isPath(text) || exists(first) || Forges.isFileName(text)) {
      return new Source(Kind.LOCAL, text, "", "");
    }
    if (Forges.isForge(first)) {
      return address("https://" + text);
    }
    if (!usualRegistry().isEmpty()) {
      return inRegistry(text);
    }
    return Forges.isShorthand(text) ? onGitHub(text) : new Source(Kind.LOCAL, text, "", "");
  }

  private Source address(String url) {
    if (url.startsWith("git+")) {
      return address(url.substring(4)).as(Kind.GIT);
    }
    if (!url.startsWith("file:")) {
      return isWeb(url) ? Forges.onTheWeb(url) : new Source(Kind.GIT, url, "", "");
    }
    try {
      Path path = Path.of(URI.create(url.replace(" ", "%20")));
      return onDisk(path.toString(), Files.exists(path.resolve(".git")));
    } catch (IllegalArgumentException _) {
      throw new SkillmoatException(url + " is not a file's URL", "write file:///PATH");
    }
  }

  private Source onDisk(String typed, boolean committed) {
    Path path = workingFolder.resolve(typed);
    boolean bare =
        Files.isRegularFile(path.resolve("HEAD"))
            && Files.isDirectory(path.resolve("objects"))
            && Files.isDirectory(path.resolve("refs"))
            && typed.replace("/", "").endsWith(".git");
    return committed || bare
        ? new Source(Kind.GIT, isRemote(typed) ? "./" + typed : typed, "", "")
        : new Source(Kind.LOCAL, typed, "", "");
  }

  private Source onGitHub(String shorthand) {
    if (!Forges.isShorthand(shorthand)) {
      throw new SkillmoatException(shorthand + " is not OWNER/REPO");
    }
    String[] atRef = shorthand.split("@", 2);
    String[] names = atRef[0].split("/", 3);
    String base = environment.getOrDefault(GITHUB_VARIABLE, "");
    String site = base.isBlank() ? "https://github.com" : base.strip();
    String url = site + (site.endsWith("/") ? "" : "/") + names[0] + "/" + names[1];
    Source repository = address(url).as(Kind.GIT);
    return narrowed(
        repository, atRef.length == 2 ? atRef[1] : "", names.length == 3 ? names[2] : "");
  }

  private Source inRegistry(String typed) {
    Ref ref = Ref.parse(typed);
    String both = ref.version().isEmpty() || ref.digest().isEmpty() ? "" : "@";
    return new Source(
        Kind.REGISTRY, usualRegistry(), ref.version() + both + ref.digest(), ref.skill());
  }

  private boolean exists(String typed) {
    return Files.exists(workingFolder.resolve(typed), LinkOption.NOFOLLOW_LINKS);
  }

  private static boolean isPath(String text) {
    return text.startsWith("/") || text.startsWith(".") || text.startsWith("~");
  }

  private static boolean isAddress(String text) {
    return isRemote(text) && !text.startsWith("sha256:") && !text.contains("@sha256:");
  }
}
