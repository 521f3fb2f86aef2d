package dev.skillmoat.skill;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file, folder or link on disk. */
final class DiskItem implements Item {
  // The JDK reads through a native buffer as large as the request, and keeps it.
  private static final int CHUNK = 1 << 18;

  private final Path place;
  private final String name;

  // Null where the item cannot be examined. Reading it then says why.
  private final @Nullable PosixFileAttributes attributes;

  private DiskItem(Path place, String name, @Nullable PosixFileAttributes attributes) {
    this.place = place;
    this.name = name;
    this.attributes = attributes;
  }

  /** What the path leads to, through any links. */
  static DiskItem behind(Path path) throws IOException {
    Path real = path.toRealPath();
    return new DiskItem(real, nameOf(real), examine(real));
  }

  Path place() {
    return place;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Type type() {
    if (attributes == null || attributes.isRegularFile()) {
      return Type.FILE;
    }
    return attributes.isDirectory()
        ? Type.FOLDER
        : attributes.isSymbolicLink() ? Type.LINK : Type.SPECIAL;
  }

  @Override
  public long size() {
    return attributes == null ? 0 : attributes.size();
  }

  @Override
  public List<Item> children() throws IOException {
    List<Item> children = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(place)) {
      for (Path child : listing) {
        try {
          children.add(new DiskItem(child, nameOf(child), examine(child)));
        } catch (NoSuchFileException _) {
          // Deleted since it was listed.
        } catch (IOException _) {
          children.add(new DiskItem(child, nameOf(child), null));
        }
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    children.sort(null);
    return children;
  }

  @Override
  public SkillFile read(String path) throws IOException {
    if (type() == Type.LINK) {
      return SkillFile.link(path, Files.readSymbolicLink(place).toString());
    }
    // Examined again, as opening a FIFO that took the file's place would never return.
    PosixFileAttributes now = examine(place);
    if (!now.isRegularFile() || now.size() != size()) {
      throw changed();
    }
    byte[] bytes = new byte[Math.toIntExact(size())];
    try (InputStream in = Files.newInputStream(place, NOFOLLOW_LINKS)) {
      for (int filled = 0; filled < bytes.length; ) {
        int count = in.read(bytes, filled, Math.min(CHUNK, bytes.length - filled));
        if (count < 0) {
          throw changed();
        }
        filled += count;
      }
      if (in.read() >= 0) {
        throw changed();
      }
    }
    return now.permissions().contains(PosixFilePermission.OWNER_EXECUTE)
        ? SkillFile.executable(path, bytes)
        : SkillFile.of(path, bytes);
  }

  private static IOException changed() {
    return new IOException("it changed while it was being read");
  }

  private static PosixFileAttributes examine(Path path) throws IOException {
    return Files.readAttributes(path, PosixFileAttributes.class, NOFOLLOW_LINKS);
  }

  // Java decodes a name by the locale, but a URI always as UTF-8.
  private static String nameOf(Path path) {
    String name = Names.last(path.toString());
    return name.indexOf(Names.UNDECODABLE) < 0
        ? name
        : Names.split(path.toUri().getPath()).getLast();
  }
}
