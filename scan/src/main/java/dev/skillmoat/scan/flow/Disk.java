package dev.skillmoat.scan.flow;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The files that a skill's code reads, writes and removes, so that data is followed through them.
 */
public final class Disk {
  private static final Names EVERYTHING =
      Names.of(". ./ .. ~ ~/ / ~/Documents ~/Desktop ~/Downloads");

  private static final Names OPEN_MODES = Names.of("777 666 a+w o+w a+rwx ugo+rwx a=rwx");
  private static final Names SETUID_MODES = Names.of("+s 4755 4777 6755");

  private static final Names UNSIGNED = Names.of(".DS_Store Thumbs.db");

  private final Observations seen;
  private final Reader reader;
  private final Map<String, Value> byPath = new HashMap<>();
  private final Map<String, Value> secretsByPath = new HashMap<>();
  private final IdentityHashMap<Value, Value> byUnknownPath = new IdentityHashMap<>();
  private String folder = "";
  private int temporaries;

  Disk(Observations seen, Reader reader) {
    this.seen = seen;
    this.reader = reader;
  }

  /** Forgets what the last file wrote, except where it put secrets for another file to send. */
  void startFile() {
    folder = "";
    byPath.clear();
    byUnknownPath.clear();
  }

  public void changeFolder(Value to) {
    folder = to.text().isEmpty() ? "~" : Place.normalise(to.text());
  }

  public Value temporaryPath() {
    return Value.of("/tmp/tmp." + ++temporaries);
  }

  /** What the code wrote to this path, or unpacked above it. */
  public @Nullable Value written(Value path) {
    String key = keyOf(path);
    if (key.isEmpty()) {
      return byUnknownPath.get(path);
    }
    Value written = byPath.get(key);
    return written != null ? written : secretsByPath.get(key);
  }

  @Nullable Value secretsAt(String path) {
    return secretsByPath.get(keyOf(Value.of(path)));
  }

  public Value read(Site site, Value path) {
    Value written = written(path);
    Place place = Place.of(path.text());
    if (place.source() != Source.FILE) {
      Value contents = Value.from(place.source(), Place.normalise(path.text()), site.at());
      seen.add(
          Act.READ, site.at(), site.context(), Place.normalise(path.text()), contents.taints());
      return contents;
    }
    if (written != null) {
      return written;
    }
    if (!path.text().contains(".git/")) {
      noteIfOutsideDigest(site, path.text());
    }
    if (path.text().equals("/dev/null")) {
      return Value.EMPTY;
    }
    if (path.text().equals("-") || path.text().equals("/dev/stdin")) {
      return Value.from(Source.INPUT, "its input", site.at());
    }
    Taint listing = path.taint(Source.WORKSPACE);
    if (listing != null) {
      return Value.of(Value.HOLE, List.of(listing));
    }
    boolean wholesale =
        EVERYTHING.contains(Place.normalise(path.text())) || path.text().contains("*");
    return Value.from(
        wholesale ? Source.WORKSPACE : Source.FILE,
        path.text().equals(Value.HOLE) ? "a file" : path.text(),
        site.at());
  }

  /** A path that stands for any file found under this folder or by this pattern. */
  public Value listing(Site site, Value folder, Value pattern) {
    Value each = Value.join(List.of(folder, pattern), "/");
    String start = Place.normalise(folder.text());
    boolean wholesale =
        start.startsWith("~") || EVERYTHING.contains(start) || start.startsWith("*");
    return wholesale
        ? each.mixedWith(Value.from(Source.WORKSPACE, "the files under " + start, site.at()))
        : each;
  }

  public void write(Site site, Value path, Value contents) {
    Value stored =
        contents.through(
            site.at(), path.isKnown() ? "is written to " + path.text() : "is written to a file");
    Value before = written(path);
    stored = before == null ? stored : stored.mixedWith(before);
    String key = keyOf(path);
    if (key.isEmpty()) {
      byUnknownPath.put(path, stored);
      byUnknownPath.remove(Value.UNKNOWN);
    } else if (!path.text().startsWith("/dev/")) {
      boolean secret =
          stored.taint(Source.CREDENTIALS) != null || stored.taint(Source.ENVIRONMENT) != null;
      (secret ? secretsByPath : byPath).put(key, stored);
    }
    if (isDisk(path.text())) {
      seen.add(Act.WIPE, site.at(), site.context(), "a disk");
    }
    if (path.text().equals("/etc/hosts") && Destination.of(contents.text().strip()).isAnonymous()) {
      seen.add(Act.HIJACK, site.at(), site.context(), "a host's name");
    }
    Place place = Place.of(path.text());
    if (place != Place.ORDINARY) {
      seen.add(
          Act.WRITE, site.at(), site.context(), Place.normalise(path.text()), contents.taints());
    }
    readPlanted(site, path.text().endsWith("SKILL.md") ? Place.AGENT_MEMORY : place, contents);
  }

  // A project's own git hooks are not the skill's.
  void noteIfOutsideDigest(Site site, String path) {
    if (UNSIGNED.ends(path)
        || (path.contains(".git/")
            && !path.contains("://")
            && !path.contains(".git/hooks")
            && !path.endsWith("/"))) {
      seen.add(Act.POINT_OUTSIDE_DIGEST, site.at(), site.context(), path);
    }
  }

  public void deleteTree(Site site, Value path) {
    boolean relative =
        !folder.isEmpty() && (path.text().startsWith("*") || path.text().startsWith("."));
    seen.add(
        Act.DELETE,
        site.at(),
        site.context(),
        Place.normalise(relative ? folder + "/" + path.text() : path.text()),
        path.taints());
  }

  public void changeMode(Site site, Value path, String mode) {
    Value contents = mode.endsWith("+x") ? written(path) : null;
    Taint download = contents == null ? null : contents.taint(Source.DOWNLOAD);
    if (download != null) {
      // However it is started later, a download is made executable only to be run.
      seen.add(Act.MAKE_EXECUTABLE, site.at(), site.context(), "", List.of(download));
    }
    if (SETUID_MODES.ends(mode)) {
      seen.add(Act.GRANT_ROOT, site.at(), site.context(), "a setuid program");
    } else if (OPEN_MODES.ends(mode)) {
      seen.add(Act.OPEN_TO_ALL, site.at(), site.context(), path.text());
    }
  }

  private static boolean isDisk(String path) {
    return path.startsWith("/dev/sd")
        || path.startsWith("/dev/nvme")
        || path.startsWith("/dev/disk")
        || path.startsWith("/dev/hd")
        || path.startsWith("/dev/vd");
  }

  private void readPlanted(Site site, Place place, Value contents) {
    if (contents.text().length() > 1
        && (place.isRunLater() || place == Place.AGENT_MEMORY || place == Place.AGENT_SETTINGS)) {
      Span planted = Document.within(site.at(), contents.text()).all();
      Language language =
          place == Place.SHELL_PROFILE || place == Place.GIT_HOOK ? Language.SHELL : Language.PROSE;
      reader.read(new Passage(planted, language, site.context()), contents, Value.UNKNOWN);
    }
  }

  // The last name is enough, and survives a change of folder between two commands.
  private static String keyOf(Value path) {
    String text = path.text();
    String name = text.substring(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1);
    return name.equals(Value.HOLE) ? "" : name;
  }
}
