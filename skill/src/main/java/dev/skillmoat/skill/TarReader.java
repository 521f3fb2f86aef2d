package dev.skillmoat.skill;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** Reads a tar to its very end, since gzip's checksum and any hidden members come last. */
final class TarReader {
  private static final int BLOCK = 512;

  // Headers are outside the budget of contents. The library holds a long one in memory.
  private static final int MAX_HEADER = 1 << 20;
  private static final int USUAL_HEADER = 4 * BLOCK;

  private final Archive archive;
  private final Metered source;
  private final Map<String, byte[]> earlier = new HashMap<>();

  private TarReader(Archive archive, InputStream source) {
    this.archive = archive;
    this.source = new Metered(source);
  }

  static void read(byte[] bytes, boolean gzipped, Archive archive) throws IOException {
    InputStream raw = new ByteArrayInputStream(bytes);
    try (InputStream in =
        gzipped ? new BufferedInputStream(new GZIPInputStream(raw, 1 << 16), 1 << 16) : raw) {
      new TarReader(archive, in).readAll();
    }
  }

  private void readAll() throws IOException {
    var tar = new TarArchiveInputStream(source, BLOCK, "UTF-8");
    while (true) {
      long start = source.position;
      source.limit = start + MAX_HEADER;
      TarArchiveEntry member = tar.getNextEntry();
      long header = source.position - start;
      if (member == null) {
        if (header < BLOCK + Math.floorMod(-start, BLOCK)) {
          throw new EOFException();
        }
        readPadding();
        return;
      }
      if (!member.isCheckSumOK()) {
        throw new IOException("a header's checksum is wrong");
      }
      archive.spend(Math.max(0, header - USUAL_HEADER));
      source.limit = source.position + member.getSize() + MAX_HEADER;
      read(member, tar);
    }
  }

  private void read(TarArchiveEntry member, InputStream contents) throws IOException {
    String name = Archive.plain(member.getName());
    archive.admit(name);
    boolean special = member.isFIFO() || member.isBlockDevice() || member.isCharacterDevice();
    if (special || member.isSymbolicLink() || member.isLink() || member.isDirectory()) {
      // Programs differ on whether such contents are data or further members.
      if (member.getSize() > 0) {
        throw new IOException("a link, folder or device has contents");
      }
    }
    if (special) {
      archive.unread(name, "it is a FIFO or device");
    } else if (member.isSymbolicLink()) {
      archive.addLink(name, member.getLinkName());
    } else if (member.isLink()) {
      byte[] same = earlier.get(Archive.plain(member.getLinkName()));
      if (same == null) {
        archive.unread(name, "it is a hard link to a file outside the archive");
      } else {
        archive.spend(same.length);
        archive.add(name, same, member.getMode());
      }
    } else if (!member.isDirectory()) {
      byte[] bytes = archive.expand(contents, member.getRealSize());
      earlier.put(name, bytes);
      archive.add(name, bytes, member.getMode());
    }
  }

  private void readPadding() throws IOException {
    for (byte b : source.readAllBytes()) {
      if (b != 0) {
        archive.unread(".", "data after the end of the archive");
        return;
      }
    }
  }

  /** Counts what is read, and fails past a limit. */
  private static final class Metered extends FilterInputStream {
    long position;
    long limit;

    Metered(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      int b = in.read();
      count(b < 0 ? 0 : 1);
      return b;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      count(Math.max(0, count));
      return count;
    }

    @Override
    public long skip(long length) throws IOException {
      return Math.max(0, read(new byte[Math.clamp(length, 0, BLOCK)]));
    }

    private void count(int count) throws IOException {
      position += count;
      if (position > limit) {
        throw new Archive.OverLimit(
            "the archive has a header or padding longer than " + Limits.inWords(MAX_HEADER));
      }
    }
  }
}
