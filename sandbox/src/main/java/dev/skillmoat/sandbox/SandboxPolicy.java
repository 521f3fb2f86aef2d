package dev.skillmoat.sandbox;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.sandbox.proxy.HostPattern;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that one command may see and use, beyond the system's programs and libraries.
 *
 * @param skillFolder where the skill was read from, and where its verified copy appears
 * @param interpreters read-only installations outside the system's folders
 * @param readOnly what stays read-only although it is in a writable folder
 * @param hidden what cannot be seen although it is in a system folder
 * @param environment the variables, less those that name the scratch folder and the proxy
 * @param notes where this gives less than its tier, for the user to read
 */
public record SandboxPolicy(
    Tier tier,
    List<String> command,
    Path skillFolder,
    Path startFolder,
    List<Path> interpreters,
    List<Path> readable,
    List<Path> writable,
    List<Path> readOnly,
    List<Path> hidden,
    Map<String, String> environment,
    Network network,
    List<HostPattern> hosts,
    ResourceLimits limits,
    List<String> notes) {

  public static SandboxPolicy of(
      Tier tier,
      Path skill,
      List<String> command,
      Caller caller,
      Grants grants,
      ResourceLimits limits) {
    Path skillFolder = RealPaths.of(skill);
    Path startFolder = skillFolder;
    List<Path> readable = existing(grants.read(), "--read");
    List<Path> writable = existing(grants.write(), "--write");
    List<String> notes = new ArrayList<>();
    for (Path path : writable) {
      refuseToWrite(path, skillFolder, caller);
    }
    Path folder = caller.folder();
    if (tier == Tier.WIDE) {
      Optional<String> objection = WritableFolders.objection(folder, caller);
      if (objection.isPresent()) {
        notes.add(folder + " is not mounted, as " + objection.get());
      } else {
        startFolder = folder;
        if (!folder.startsWith(skillFolder) && !readable.contains(folder)) {
          (ProtectedFiles.covers(folder) ? readable : writable).add(folder);
        }
      }
    }
    try {
      var interpreters = new Interpreters(caller, command.getFirst());
      List<Path> granted = new ArrayList<>(readable);
      granted.addAll(writable);
      return new SandboxPolicy(
          tier,
          List.copyOf(command),
          skillFolder,
          startFolder,
          interpreters.files(),
          List.copyOf(readable),
          List.copyOf(writable),
          ProtectedFiles.within(writable, caller),
          hidden(caller),
          Variables.of(interpreters.searchPath(granted), caller, grants),
          network(tier, grants),
          grants.noNetwork() ? List.of() : grants.hosts(),
          limits,
          List.copyOf(notes));
    } catch (IOException e) {
      throw SkillmoatException.cannot("work out the sandbox's policy", e);
    }
  }

  /** Whether this is a file of the system or an interpreter, which any program opens unasked. */
  public boolean isRoutine(Path file) {
    return SystemFiles.isRoutine(file)
        || file.startsWith(PythonStartup.FOLDER)
        || interpreters.stream()
            .anyMatch(
                part -> file.startsWith(part) || file.startsWith(part.resolveSibling("lib64")));
  }

  private static List<Path> existing(List<Path> paths, String option) {
    List<Path> real = new ArrayList<>();
    for (Path path : paths) {
      try {
        real.add(path.toRealPath());
      } catch (IOException e) {
        throw SkillmoatException.cannot("use " + option + " " + path, e);
      }
    }
    return real;
  }

  private static void refuseToWrite(Path path, Path skillFolder, Caller caller) {
    if (path.startsWith(skillFolder)) {
      throw new SkillmoatException(
          "cannot make " + path + " writable: a skill's own files are always read-only",
          "have the script write to another folder");
    }
    if (WritableFolders.overlapsOwnFolders(path, caller)) {
      throw new SkillmoatException(
          "cannot make " + path + " writable: it overlaps Skillmoat's own folders",
          "name the folder that the script needs");
    }
  }

  private static List<Path> hidden(Caller caller) {
    List<Path> hidden = new ArrayList<>(SystemFiles.SOURCES);
    List<Path> personal = new ArrayList<>(caller.homes());
    personal.addAll(caller.ownFolders());
    for (Path path : personal) {
      // Service accounts have homes such as /usr/sbin.
      if (RealPaths.isUnder(path, SystemFiles.PROGRAMS)
          && !RealPaths.isUnder(path, hidden)
          && !RealPaths.holdsAny(path, SystemFiles.paths("/usr", "bin sbin lib"))) {
        hidden.add(path);
      }
    }
    return List.copyOf(hidden);
  }

  private static Network network(Tier tier, Grants grants) {
    if (grants.noNetwork()) {
      return Network.NONE;
    }
    if (!grants.hosts().isEmpty()) {
      return Network.FILTERED;
    }
    return tier == Tier.WIDE ? Network.OPEN : Network.NONE;
  }
}
