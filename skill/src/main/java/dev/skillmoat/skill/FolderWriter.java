package dev.skillmoat.skill;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_EXECUTE;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes a sound skill's files to disk, over nothing and through no link. */
final class FolderWriter {
  private FolderWriter() {}

  static void write(List<SkillFile> files, Path folder) {
    try {
      Files.createDirectories(folder);
      try (DirectoryStream<Path> present = Files.newDirectoryStream(folder)) {
        if (present.iterator().hasNext()) {
          throw new SkillmoatException("cannot write " + folder + ": the folder is not empty");
        }
      }
      Set<Path> made = new HashSet<>();
      for (SkillFile file : files) {
        Path target = folder.toAbsolutePath().resolve(file.path());
        Path parent = requireNonNull(target.getParent());
        if (made.add(parent)) {
          Files.createDirectories(parent);
        }
        if (!file.isLink()) {
          write(file, target);
        }
      }
      // Links come last, so that no file is written through one.
      for (SkillFile file : files) {
        if (file.isLink()) {
          Files.createSymbolicLink(folder.resolve(file.path()), Path.of(file.text()));
        }
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("write " + folder, e);
    } catch (InvalidPathException e) {
      throw new SkillmoatException("cannot write " + e.getInput() + ": not a usable path here");
    }
  }

  private static void write(SkillFile file, Path target) throws IOException {
    Files.write(target, file.bytes(), CREATE_NEW);
    if (file.isExecutable()) {
      // Whoever the umask lets read it may run it.
      Set<PosixFilePermission> mode = Files.getPosixFilePermissions(target);
      mode.add(OWNER_EXECUTE);
      if (mode.contains(GROUP_READ)) {
        mode.add(GROUP_EXECUTE);
      }
      if (mode.contains(OTHERS_READ)) {
        mode.add(OTHERS_EXECUTE);
      }
      Files.setPosixFilePermissions(target, mode);
    }
  }
}
