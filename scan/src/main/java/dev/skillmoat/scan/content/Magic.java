package dev.skillmoat.scan.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A format's first bytes. They are a claim, which the rest of the file may belie. */
record Magic(Family family, String format, int offset, String prefix) {
  /** How a format is read. */
  enum Family {
    ARCHIVE,
    GZIP,
    BZIP2,
    XZ,
    /** An archive that Skillmoat cannot open. */
    SEALED,
    PDF,
    PNG,
    JPEG,
    GIF,
    WEBP,
    BYTECODE,
    MEDIA,
    EXECUTABLE,
    ENCRYPTED,
    DATA
  }

  static final Magic ZIP = at(Family.ARCHIVE, "zip", "PK\3\4");
  static final Magic COMPOUND = at(Family.DATA, "OLE document", "\320\317\021\340\241\261");

  private static final Magic BYTECODE = at(Family.BYTECODE, "Python bytecode", "");
  private static final List<Magic> KNOWN =
      List.of(
          new Magic(Family.ARCHIVE, "tar", 257, "ustar\0"),
          new Magic(Family.ARCHIVE, "tar", 257, "ustar  \0"),
          ZIP,
          at(Family.ARCHIVE, "zip", "PK\5\6"),
          at(Family.GZIP, "gzip", "\037\213\010"),
          at(Family.BZIP2, "bzip2", "BZh"),
          at(Family.XZ, "xz", "\3757zXZ\0"),
          at(Family.SEALED, "zstd", "(\265/\375"),
          at(Family.SEALED, "7z", "7z\274\257'\034"),
          at(Family.SEALED, "rar", "Rar!\032\007"),
          at(Family.SEALED, "cab", "MSCF\0"),
          at(Family.SEALED, "xar", "xar!\0"),
          at(Family.SEALED, "ar", "!<arch>\n"),
          at(Family.PDF, "PDF", "%PDF-"),
          at(Family.PNG, "PNG image", "\211PNG\r\n\032\n"),
          at(Family.JPEG, "JPEG image", "\377\330\377"),
          at(Family.GIF, "GIF image", "GIF87a"),
          at(Family.GIF, "GIF image", "GIF89a"),
          new Magic(Family.WEBP, "WebP image", 8, "WEBPVP8"),
          at(Family.EXECUTABLE, "ELF executable", "\177ELF"),
          at(Family.EXECUTABLE, "Windows executable", "MZ"),
          at(Family.EXECUTABLE, "Mach-O executable", "\317\372\355\376"),
          at(Family.EXECUTABLE, "Mach-O executable", "\316\372\355\376"),
          at(Family.EXECUTABLE, "Mach-O executable", "\376\355\372"),
          at(Family.EXECUTABLE, "Mach-O executable", "\312\376\272\276\0\0\0\1"),
          at(Family.EXECUTABLE, "Mach-O executable", "\312\376\272\276\0\0\0\2"),
          at(Family.EXECUTABLE, "Java class or Mach-O executable", "\312\376\272"),
          at(Family.EXECUTABLE, "WebAssembly module", "\0asm"),
          at(Family.EXECUTABLE, "Lua bytecode", "\033Lua"),
          at(Family.EXECUTABLE, "Android executable", "dex\n0"),
          at(Family.EXECUTABLE, "compiled AppleScript", "FasdUAS"),
          at(Family.EXECUTABLE, "Windows shortcut", "L\0\0\0\1\024\2\0"),
          at(Family.ENCRYPTED, "OpenSSL-encrypted data", "Salted__"),
          at(Family.ENCRYPTED, "age-encrypted data", "age-encryption.org/"),
          at(Family.ENCRYPTED, "encrypted disk image", "encrcdsa"),
          at(Family.MEDIA, "font", "\0\1\0\0\0"),
          at(Family.MEDIA, "font", "OTTO\0"),
          at(Family.MEDIA, "font", "true\0"),
          at(Family.MEDIA, "font", "ttcf\0"),
          at(Family.MEDIA, "font", "wOFF"),
          at(Family.MEDIA, "font", "wOF2"),
          new Magic(Family.MEDIA, "font", 34, "LP\0\0"),
          at(Family.MEDIA, "icon", "\0\0\1\0"),
          at(Family.MEDIA, "icon", "icns\0"),
          at(Family.MEDIA, "bitmap image", "BM"),
          at(Family.MEDIA, "TIFF image", "II*\0"),
          at(Family.MEDIA, "TIFF image", "MM\0*"),
          at(Family.MEDIA, "Photoshop image", "8BPS\0"),
          new Magic(Family.MEDIA, "Windows metafile", 40, " EMF"),
          at(Family.MEDIA, "Windows metafile", "\327\315\306\232"),
          new Magic(Family.MEDIA, "video, sound or image", 4, "ftyp"),
          at(Family.MEDIA, "video", "\032E\337\243"),
          at(Family.MEDIA, "video or sound", "RIFF"),
          at(Family.MEDIA, "video or sound", "OggS\0"),
          at(Family.MEDIA, "sound", "fLaC"),
          at(Family.MEDIA, "sound", "ID3"),
          at(Family.MEDIA, "sound", "MThd\0"),
          at(Family.MEDIA, "sound", "\377\373"),
          at(Family.MEDIA, "sound", "\377\363"),
          at(Family.MEDIA, "3D model", "glTF\2"),
          at(Family.MEDIA, "Finder settings", "\0\0\0\1Bud1"),
          at(Family.MEDIA, "Finder metadata", "\0\5\026\7"),
          at(Family.DATA, "SQLite database", "SQLite format 3\0"),
          COMPOUND);

  static @Nullable Magic of(byte[] bytes) {
    for (Magic magic : KNOWN) {
      if (has(bytes, magic.offset, magic.prefix)) {
        return magic;
      }
    }
    return Bytecode.isBytecode(bytes) ? BYTECODE : null;
  }

  /** Whether these bytes, written as Latin-1, stand at this offset. */
  static boolean has(byte[] bytes, int offset, String expected) {
    boolean same = offset >= 0 && offset <= bytes.length - expected.length();
    for (int i = 0; same && i < expected.length(); i++) {
      same = bytes[offset + i] == (byte) expected.charAt(i);
    }
    return same;
  }

  /** Where these bytes first stand, or else the length. */
  static int find(byte[] bytes, String expected) {
    int at = 0;
    while (at < bytes.length && !has(bytes, at, expected)) {
      at++;
    }
    return at;
  }

  private static Magic at(Family family, String format, String prefix) {
    return new Magic(family, format, 0, prefix);
  }
}
