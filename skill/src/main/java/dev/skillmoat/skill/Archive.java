package dev.skillmoat.skill;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** The members of a zip, tar or tar.gz, read into memory within a budget. */
public final class Archive {
  /** The formats that can be opened. */
  public enum Format {
    ZIP,
    TAR,
    TAR_GZ;

    /** The format as people write it. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '.');
    }

    /** The format that these bytes start as. A gzip file counts only if a tar is inside. */
    public static Optional<Format> of(byte[] bytes) {
      if (has(bytes, 0, 'P', 'K', 3, 4) || has(bytes, 0, 'P', 'K', 5, 6)) {
        return Optional.of(ZIP);
      }
      if (isGzip(bytes)) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
          return isTar(in.readNBytes(512)) ? Optional.of(TAR_GZ) : Optional.empty();
        } catch (IOException _) {
          return Optional.of(TAR_GZ); // Reading it will say what is wrong.
        }
      }
      return isTar(bytes) ? Optional.of(TAR) : Optional.empty();
    }

    private static boolean isTar(byte[] bytes) {
      return has(bytes, 257, 'u', 's', 't', 'a', 'r', 0)
          || has(bytes, 257, 'u', 's', 't', 'a', 'r', ' ', ' ', 0);
    }
  }

  /** The budget is spent. */
  static final class OverLimit extends IOException {
    private static final long serialVersionUID = 1;

    OverLimit(String message) {
      super(message);
    }
  }

  private static final int MAX_PATH = 4096;
  private static final int MAX_PROBLEMS = 100;

  private final List<SkillFile> files = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final long maxBytes;
  private final int maxMembers;
  private long expanded;
  private int members;
  private boolean encrypted;

  private Archive(long maxBytes, int maxMembers) {
    this.maxBytes = maxBytes;
    this.maxMembers = maxMembers;
  }

  /** Never fails: damage or a limit is a problem, beside the members that could be read. */
  public static Archive read(Format format, byte[] bytes, long maxBytes, int maxMembers) {
    var archive = new Archive(maxBytes, maxMembers);
    try {
      if (format == Format.ZIP) {
        ZipReader.read(bytes, archive);
      } else {
        TarReader.read(bytes, format == Format.TAR_GZ, archive);
      }
    } catch (OverLimit e) {
      archive.problems.addFirst(new Problem(Problem.Kind.OVER_LIMIT, ".", reason(e)));
    } catch (IOException | RuntimeException e) {
      // The library meets some damage with unchecked exceptions.
      archive.problems.addFirst(
          new Problem(Problem.Kind.UNREAD, ".", "the archive is damaged: " + reason(e)));
    }
    return archive;
  }

  public static boolean isGzip(byte[] bytes) {
    return has(bytes, 0, 0x1F, 0x8B, 8);
  }

  /** The files and links, under the names that the archive gives: they may repeat or climb out. */
  public List<SkillFile> files() {
    return List.copyOf(files);
  }

  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** How much of the budget of bytes was spent, on damaged members too. */
  public long expandedBytes() {
    return expanded;
  }

  /** Whether any member needs a password. */
  public boolean isEncrypted() {
    return encrypted;
  }

  /** Counts a member, a folder too, before it is read. */
  void admit(String name) throws IOException {
    if (++members > maxMembers) {
      throw new OverLimit("the archive has more than " + maxMembers + " members");
    }
    if (name.length() > MAX_PATH) {
      throw new OverLimit("a path in the archive is longer than " + MAX_PATH + " characters");
    }
  }

  /** Takes bytes from the budget, before they are expanded. */
  void spend(long size) throws IOException {
    if (size < 0 || size > maxBytes - expanded) {
      throw new OverLimit("the archive expands to more than " + Limits.inWords(maxBytes));
    }
    expanded += size;
  }

  /** Reads a member that must be just as long as it says. Memory follows the real length. */
  byte[] expand(InputStream member, long size) throws IOException {
    spend(size);
    byte[] bytes = new byte[(int) Math.min(size, 1 << 20)];
    int filled = member.readNBytes(bytes, 0, bytes.length);
    while (filled == bytes.length && filled < size) {
      bytes = Arrays.copyOf(bytes, (int) Math.min(size, 16L * filled));
      filled += member.readNBytes(bytes, filled, bytes.length - filled);
    }
    if (filled != size || member.read() >= 0) {
      throw new IOException("a member is not of the size that it declares");
    }
    return bytes;
  }

  void add(String name, byte[] bytes, int mode) {
    files.add((mode & 0100) != 0 ? SkillFile.executable(name, bytes) : SkillFile.of(name, bytes));
  }

  void addLink(String name, String target) throws IOException {
    if (target.length() > MAX_PATH) {
      throw new OverLimit("a link in the archive is longer than " + MAX_PATH + " characters");
    }
    files.add(SkillFile.link(name, target));
  }

  void locked(String name) {
    encrypted = true;
    unread(name, "it is encrypted");
  }

  void unread(String name, String reason) {
    if (problems.size() < MAX_PROBLEMS) {
      problems.add(new Problem(Problem.Kind.UNREAD, name, "not read: " + reason));
    } else if (problems.size() == MAX_PROBLEMS) {
      problems.add(new Problem(Problem.Kind.UNREAD, ".", "more members were not read"));
    }
  }

  /** A member's name without the "./" that tar puts before it. */
  static String plain(String name) {
    return name.startsWith("./") ? name.substring(2) : name;
  }

  static String reason(Exception e) {
    String message = e.getMessage();
    if (e instanceof EOFException) {
      return "it ends too soon";
    }
    return message == null || message.isEmpty() || e instanceof RuntimeException
        ? "a header makes no sense"
        : Character.toLowerCase(message.charAt(0)) + message.substring(1);
  }

  static boolean has(byte[] bytes, long at, int... magic) {
    boolean same = at >= 0 && at + magic.length <= bytes.length;
    for (int i = 0; same && i < magic.length; i++) {
      same = bytes[(int) at + i] == (byte) magic[i];
    }
    return same;
  }
}
