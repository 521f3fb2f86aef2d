package dev.skillmoat.server.registry.store;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A signed skill, packed for storage as two gzip members. One after the other they are a tar.gz
 * whose bytes never change, so it is served with no work and can be listed by its hash.
 */
public final class Parcel {
  private static final int TAR_END_BYTES = 1024;

  /** The member that ends an archive with no signatures. */
  static final byte[] NO_SIGNATURES = Skill.of("", List.of()).pack();

  /** A hash of which files are executable. */
  final String runBits;

  /** The files, without the blocks that end a tar. */
  final byte[] contents;

  /** The signature files, and those blocks. */
  final byte[] signatures;

  public Parcel(Skill skill) {
    List<String> executables =
        skill.files().stream().filter(SkillFile::isExecutable).map(SkillFile::path).toList();
    runBits = Sha256.hex(String.join("\n", executables)).substring(0, 32);
    contents = unended(Skill.of("", skill.files()).pack());
    signatures = Skill.of("", skill.uncovered()).pack();
  }

  static byte[] joined(byte[] first, byte[] second) {
    return ByteBuffer.allocate(first.length + second.length).put(first).put(second).array();
  }

  private static byte[] unended(byte[] packed) {
    var member = new ByteArrayOutputStream(packed.length);
    try (var in = new GZIPInputStream(new ByteArrayInputStream(packed), 1 << 13);
        var out = new GZIPOutputStream(member, 1 << 13)) {
      byte[] tar = in.readAllBytes();
      out.write(tar, 0, tar.length - TAR_END_BYTES);
    } catch (IOException e) {
      throw new UncheckedIOException("memory takes every write", e);
    }
    return member.toByteArray();
  }
}
