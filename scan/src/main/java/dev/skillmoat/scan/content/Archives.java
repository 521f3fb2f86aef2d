package dev.skillmoat.scan.content;

import dev.skillmoat.skill.Archive;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Problem;
import dev.skillmoat.skill.SkillFile;
import java.util.Arrays;
import java.util.List;

/** Archives inside a skill. */
final class Archives {
  private static final int END_RECORD = 22;
  private static final int MAX_COMMENT = 0xFFFF;

  private Archives() {}

  /** Adds the members, and gives the format's name; or the empty string if all are encrypted. */
  static String read(Archive.Format format, byte[] bytes, Budget budget, Parts parts) {
    Archive archive = Archive.read(format, bytes, budget.bytes(), budget.members());
    List<SkillFile> files = archive.files();
    budget.spend(archive.expandedBytes(), files.size());
    long room = Long.MAX_VALUE;
    for (Problem problem : archive.problems()) {
      parts.gap(problem.message());
      if (problem.kind() == Problem.Kind.OVER_LIMIT) {
        room = Limits.SAMPLE_BYTES;
      }
    }
    for (SkillFile file : files) {
      if (file.climbs()) {
        parts.gap(file.path() + ": it points outside the archive");
      }
      if (!file.isLink() && file.bytes().length <= room) {
        room -= file.bytes().length;
        parts.add(file.path(), file.bytes());
      }
    }
    if (format != Archive.Format.ZIP) {
      return format.label();
    }
    int end = endRecord(bytes);
    if (end >= 0 && end + END_RECORD < bytes.length) {
      parts.add("comment.txt", Arrays.copyOfRange(bytes, end + END_RECORD, bytes.length));
    }
    if (archive.isEncrypted() && files.isEmpty()) {
      return "";
    }
    return room > Limits.SAMPLE_BYTES && Office.read(files, parts) ? "Office document" : "zip";
  }

  /** Adds the members of a zip at the file's end, unless that zip is a member already. */
  static void readTrailingZip(byte[] bytes, Budget budget, Parts parts) {
    if (endsAsZip(bytes) && parts.members().stream().noneMatch(m -> isItsZip(m.bytes(), bytes))) {
      read(Archive.Format.ZIP, bytes, budget, parts);
    }
  }

  private static boolean isItsZip(byte[] member, byte[] whole) {
    int length = endRecord(member) + END_RECORD;
    int end = endRecord(whole) + END_RECORD;
    return endsAsZip(member)
        && length <= end
        && Arrays.equals(member, 0, length, whole, end - length, end);
  }

  /** Whether a zip follows other data. Python, Java and unzip all open such a file. */
  static boolean endsAsZip(byte[] bytes) {
    int end = endRecord(bytes);
    return end > 0
        && Magic.has(bytes, end + 4, "\0\0\0\0")
        && Magic.find(bytes, Magic.ZIP.prefix()) < end;
  }

  private static int endRecord(byte[] bytes) {
    int last = bytes.length - END_RECORD;
    for (int at = last; at >= Math.max(0, last - MAX_COMMENT); at--) {
      if (bytes[at] == 'P' && Magic.has(bytes, at, "PK\5\6")) {
        return at;
      }
    }
    return -1;
  }
}
