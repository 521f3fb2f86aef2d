package dev.skillmoat.skill;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.SkillmoatException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;

/**
 * Writes plain ustar with no owners and no times. Commons Compress cannot: it puts a long name in
 * an extension header, which clients of the well-known index do not read.
 */
final class Packer {
  private static final int INDEX_FILES = 1_000;
  private static final long INDEX_BYTES = 50L << 20;

  private static final int BLOCK = 512;
  private static final int NAME_LENGTH = 100;
  private static final int PREFIX_LENGTH = 155;

  private Packer() {}

  static Optional<String> unfitForIndex(List<SkillFile> files) {
    long size = 0;
    for (SkillFile file : files) {
      if (file.isLink()) {
        return Optional.of(file.path() + " is a link");
      }
      size += file.bytes().length;
    }
    if (files.size() > INDEX_FILES) {
      return Optional.of("it has more than " + INDEX_FILES + " files");
    }
    return size > INDEX_BYTES
        ? Optional.of("it is larger than " + Limits.inWords(INDEX_BYTES))
        : Optional.empty();
  }

  static byte[] pack(List<SkillFile> files) {
    var packed = new ByteArrayOutputStream();
    try (var tar = new GZIPOutputStream(packed, 1 << 16)) {
      for (SkillFile file : files) {
        tar.write(header(file));
        if (!file.isLink()) {
          tar.write(file.bytes());
          tar.write(new byte[Math.floorMod(-file.bytes().length, BLOCK)]);
        }
      }
      tar.write(new byte[2 * BLOCK]);
    } catch (IOException e) {
      throw new UncheckedIOException("memory takes every write", e);
    }
    return packed.toByteArray();
  }

  private static byte[] header(SkillFile file) {
    byte[] path = file.path().getBytes(UTF_8);
    int name = nameStart(path);
    if (name < 0 || (file.isLink() && file.bytes().length > NAME_LENGTH)) {
      throw new SkillmoatException(
          "cannot pack " + file.path() + ": the path or link is too long for a ustar archive",
          "a file's name or a link's target may have 100 bytes, and its folders 155 more");
    }
    ByteBuffer header = ByteBuffer.allocate(BLOCK);
    header.put(path, name, path.length - name).position(NAME_LENGTH);
    header.put(octal(file.isExecutable() ? 0755 : 0644, 8));
    header.put(octal(0, 8)).put(octal(0, 8)); // owner, group
    header.put(octal(file.isLink() ? 0 : file.bytes().length, 12));
    header.put(octal(0, 12)); // time
    int checksumAt = header.position();
    header.put(" ".repeat(8).getBytes(US_ASCII));
    header.put((byte) (file.isLink() ? '2' : '0'));
    if (file.isLink()) {
      header.put(file.bytes());
    }
    header.put(257, ("ustar\0" + "00").getBytes(US_ASCII));
    header.put(345, path, 0, Math.max(0, name - 1));
    int checksum = 0;
    for (int i = 0; i < BLOCK; i++) {
      checksum += header.get(i) & 0xFF;
    }
    byte[] block = new byte[BLOCK];
    header.put(checksumAt, octal(checksum, 7)).get(0, block);
    return block;
  }

  /** Where the name field starts in the path, or -1 if no slash splits it to fit. */
  private static int nameStart(byte[] path) {
    for (int start = 0; start < path.length && start <= PREFIX_LENGTH + 1; start++) {
      if ((start == 0 || path[start - 1] == '/') && path.length - start <= NAME_LENGTH) {
        return start;
      }
    }
    return -1;
  }

  private static byte[] octal(int number, int width) {
    String digits = Integer.toOctalString(number);
    return ("0".repeat(width - 1 - digits.length()) + digits + "\0").getBytes(US_ASCII);
  }
}
