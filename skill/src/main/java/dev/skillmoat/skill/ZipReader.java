package dev.skillmoat.skill;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * Reads a zip by its directory. Some programs read by the members' own headers instead, so any
 * difference between the two is a problem.
 */
final class ZipReader {
  private static final int NAME_IN_HEADER = 30;
  private static final int MAX_DESCRIPTOR = 24;

  private ZipReader() {}

  static void read(byte[] bytes, Archive archive) throws IOException {
    try (ZipFile zip = open(bytes)) {
      List<ZipArchiveEntry> members = Collections.list(zip.getEntriesInPhysicalOrder());
      long end = 0;
      for (ZipArchiveEntry member : members) {
        archive.admit(member.getName());
        long gap = member.getLocalHeaderOffset() - end;
        if (gap < 0) {
          throw new IOException("its members overlap");
        } else if (gap > MAX_DESCRIPTOR) {
          unlisted(archive);
        }
        end = member.getDataOffset() + member.getCompressedSize();
        read(zip, member, archive);
        if (!hasOneName(member, bytes)) {
          archive.unread(member.getName(), "its own header gives it another name");
        }
      }
      if (members.isEmpty()
          ? !Archive.has(bytes, 0, 'P', 'K', 5, 6)
          : !isDirectoryNext(bytes, end)) {
        unlisted(archive);
      }
    }
  }

  private static ZipFile open(byte[] bytes) throws IOException {
    try {
      return ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get();
    } catch (IOException e) {
      throw new IOException("its list of members is missing or broken", e);
    }
  }

  private static void read(ZipFile zip, ZipArchiveEntry member, Archive archive)
      throws IOException {
    String name = Archive.plain(member.getName());
    int method = member.getMethod();
    if (member.isDirectory()) {
      if (member.getSize() > 0) {
        archive.unread(name, "it is a folder with contents of its own");
      }
    } else if (member.getGeneralPurposeBit().usesEncryption()) {
      archive.locked(name);
    } else if (method != ZipArchiveEntry.STORED && method != ZipArchiveEntry.DEFLATED) {
      archive.unread(name, "it is compressed by a method other than deflate");
    } else {
      try (InputStream in = zip.getInputStream(member)) {
        byte[] contents = archive.expand(in, member.getSize());
        var checksum = new CRC32();
        checksum.update(contents);
        if (checksum.getValue() != member.getCrc()) {
          archive.unread(name, "it is damaged: its checksum is wrong");
        }
        if (member.isUnixSymlink()) {
          archive.addLink(name, new String(contents, UTF_8));
        } else {
          archive.add(name, contents, member.getUnixMode());
        }
      } catch (Archive.OverLimit e) {
        throw e;
      } catch (IOException e) {
        archive.unread(name, "it is damaged: " + Archive.reason(e));
      }
    }
  }

  private static boolean hasOneName(ZipArchiveEntry member, byte[] bytes) {
    byte[] name = member.getRawName();
    int start = (int) member.getLocalHeaderOffset() + NAME_IN_HEADER;
    return Archive.has(bytes, start - 4L, name.length, name.length >> 8)
        && Arrays.equals(name, 0, name.length, bytes, start, start + name.length);
  }

  private static boolean isDirectoryNext(byte[] bytes, long end) {
    for (int gap = 0; gap <= MAX_DESCRIPTOR; gap += 4) {
      if (Archive.has(bytes, end + gap, 'P', 'K', 1, 2)) {
        return true;
      }
    }
    return false;
  }

  private static void unlisted(Archive archive) {
    archive.unread(".", "data in the archive that its list of members leaves out");
  }
}
