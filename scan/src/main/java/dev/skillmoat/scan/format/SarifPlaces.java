package dev.skillmoat.scan.format;

import static dev.skillmoat.base.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.policy.Places;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Places as SARIF names them: by URIs relative to one root, which is the working folder. */
final class SarifPlaces {
  private static final String ROOT = "%SRCROOT%";

  /** A skill's path from the root, and whether it is one file, such as an archive. */
  private record Home(String path, boolean isFile) {}

  private final Path workingFolder;
  private final Path root;
  private final Map<String, Home> homes = new HashMap<>();

  SarifPlaces(List<Report> reports, Path workingFolder) {
    this.workingFolder = workingFolder.toAbsolutePath().normalize();
    List<Path> skills = reports.stream().map(this::absolute).toList();
    // Skills that lie elsewhere move the root to the nearest folder that holds them all.
    boolean here =
        skills.isEmpty() || skills.stream().anyMatch(s -> s.startsWith(this.workingFolder));
    Path holder = here ? this.workingFolder : parent(skills.getFirst());
    for (Path skill : skills) {
      while (!skill.startsWith(holder)) {
        holder = parent(holder);
      }
    }
    this.root = holder;
  }

  /** Where the root is, if a reader could not assume it. */
  Map<String, @Nullable Object> bases() {
    String uri = root.toUri().toASCIIString();
    return root.equals(workingFolder)
        ? object()
        : object(ROOT, object("uri", uri.endsWith("/") ? uri : uri + "/"));
  }

  /**
   * The line of a file; for a member of an archive, which no viewer can open, the archive's top.
   */
  Map<String, @Nullable Object> of(
      Report report, String file, int line, int column, String evidence) {
    boolean member = isMember(report, file);
    var region =
        object(
            "startLine",
            member ? 1 : Math.max(1, line),
            "startColumn",
            member ? 1 : Math.max(1, column));
    if (!evidence.isEmpty()) {
      region.put("snippet", object("text", Wording.excerpt(evidence)));
    }
    var artifact = object("uri", uri(report, file), "uriBaseId", ROOT);
    return object("physicalLocation", object("artifactLocation", artifact, "region", region));
  }

  boolean isMember(Report report, String file) {
    String path = Wording.path(report, file);
    return (path.contains("!/") && !Files.exists(Places.absolute(workingFolder, path)))
        || (!path.equals(report.path()) && home(report).isFile());
  }

  String uri(Report report, String file) {
    String skill = home(report).path();
    boolean whole = home(report).isFile() || Wording.path(report, file).equals(report.path());
    String path = whole ? skill : skill.isEmpty() ? file : skill + "/" + file;
    int member = isMember(report, file) ? path.indexOf("!/") : -1;
    var uri = new StringBuilder();
    for (byte b : (member < 0 ? path : path.substring(0, member)).getBytes(UTF_8)) {
      if (b > 0 && (Character.isLetterOrDigit(b) || "/-._~".indexOf(b) >= 0)) {
        uri.append((char) b);
      } else {
        uri.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
      }
    }
    return uri.isEmpty() ? "." : uri.toString();
  }

  private Home home(Report report) {
    return homes.computeIfAbsent(
        report.path(),
        _ ->
            new Home(
                root.relativize(absolute(report)).toString(),
                Files.isRegularFile(absolute(report))));
  }

  private Path absolute(Report report) {
    return Places.absolute(workingFolder, report.path());
  }

  private static Path parent(Path path) {
    return requireNonNullElse(path.getParent(), path);
  }
}
