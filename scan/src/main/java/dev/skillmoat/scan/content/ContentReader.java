package dev.skillmoat.scan.content;

import dev.skillmoat.base.Text;
import dev.skillmoat.scan.content.Content.Kind;
import dev.skillmoat.scan.content.Magic.Family;
import dev.skillmoat.skill.Archive;
import dev.skillmoat.skill.Limits;
import java.util.Arrays;
import java.util.Optional;

/** Reads the files of one skill, within one budget. Not safe to share between threads. */
public final class ContentReader {
  // At three bytes a character, still more text than is analysed, so the caller sees the excess.
  private static final int MOST_DECODED = 3 * Limits.ANALYSED_BYTES + 8;

  private static final String BINARY_BESIDE_TEXT = "it holds binary data beside its text";

  private final Budget budget = new Budget();

  /** Opens one level: the caller reads each member in turn, and counts the depth. */
  public Content read(String path, byte[] bytes) {
    Magic magic = Magic.of(bytes);
    if (magic == null) {
      return unmarked(path, bytes);
    }
    return switch (magic.family()) {
      case EXECUTABLE, ENCRYPTED, SEALED, DATA, MEDIA ->
          isReally(magic, bytes) ? closed(magic, path, bytes) : unmarked(path, bytes);
      default -> opened(magic, path, bytes);
    };
  }

  /** What the file really is, where an executable, archive or script has an innocent extension. */
  public static Optional<String> beliesExtension(String path, byte[] bytes) {
    boolean media = Extensions.promisesMedia(path);
    if (media && Magic.has(bytes, 0, "#!")) {
      return Optional.of("script");
    }
    boolean plain = media || Extensions.promisesText(path);
    Magic magic = plain || Extensions.promisesDocument(path) ? Magic.of(bytes) : null;
    if (magic == null) {
      return Optional.empty();
    }
    return switch (magic.family()) {
      case EXECUTABLE, BYTECODE ->
          isReally(magic, bytes) ? Optional.of(magic.format()) : Optional.empty();
      case ARCHIVE, GZIP, BZIP2, XZ, SEALED ->
          plain && (!Strings.isText(bytes) || Strings.hasBinaryHeader(bytes))
              ? Optional.of(magic.format() + " archive")
              : Optional.empty();
      default -> Optional.empty();
    };
  }

  /** Whether this is compiled Python. */
  public static boolean isBytecode(byte[] bytes) {
    return Bytecode.isBytecode(bytes);
  }

  /** The runs of printable characters in a binary file, one to a line. */
  public static String strings(byte[] bytes) {
    return Strings.all(bytes);
  }

  /** A file with no magic, or with one that its text belies. */
  private Content unmarked(String path, byte[] bytes) {
    String text =
        Text.decode(bytes.length > MOST_DECODED ? Arrays.copyOf(bytes, MOST_DECODED) : bytes);
    if (Text.isUtf16(bytes) && !Archives.endsAsZip(bytes)) {
      // A shell takes no notice of the mark, and runs any plain lines that follow it.
      String plain = text.indexOf('\n') < 0 ? Strings.all(bytes) : Strings.phrases(bytes);
      return new Content.Textual(
          plain.isEmpty() || plain.equals(text) ? text : text + "\n" + plain);
    } else if (text.indexOf(0) < 0 && isText(bytes, text)) {
      return new Content.Textual(text);
    }
    var parts = new Parts();
    if (Archives.endsAsZip(bytes)) {
      int zip = Magic.find(bytes, Magic.ZIP.prefix());
      parts.add(Extensions.name(path), Arrays.copyOf(bytes, zip));
      if (Extensions.promisesText(path)) {
        // An agent reads such a file to its end, whatever lies between or after the members.
        parts.addText(
            Extensions.forText("strings", path),
            Strings.all(
                Arrays.copyOfRange(bytes, zip, Math.min(bytes.length, zip + MOST_DECODED))));
        parts.gap(BINARY_BESIDE_TEXT);
      }
      Archives.read(Archive.Format.ZIP, bytes, budget, parts);
      return parts.container("zip behind other data");
    } else if (Strings.isText(bytes)) {
      return new Content.Textual(text);
    } else if (Extensions.promisesText(path) || text.startsWith("#!")) {
      parts.addText(Extensions.name(path), Strings.withoutJunk(text));
      parts.gap(BINARY_BESIDE_TEXT);
      return parts.container("text with binary data");
    }
    return new Content.Opaque(Kind.UNKNOWN, "binary data");
  }

  private static boolean isText(byte[] bytes, String text) {
    return text.indexOf(0xFFFD) < 0 || Strings.isText(bytes);
  }

  /** A format whose structure is not read. */
  private Content closed(Magic magic, String path, byte[] bytes) {
    var parts = new Parts();
    boolean thumbnails =
        magic.format().equals(Magic.COMPOUND.format()) && path.endsWith("Thumbs.db");
    if (magic.family() == Family.MEDIA || thumbnails) {
      parts.addText(Extensions.forText("strings", path), Strings.phrases(bytes));
      Archives.readTrailingZip(bytes, budget, parts);
      return media(magic, parts);
    } else if (magic.family() == Family.SEALED) {
      parts.addText("strings.txt", Strings.phrases(bytes));
      parts.gap("skillmoat cannot open " + magic.format() + " archives");
      return parts.container(magic.format());
    }
    return new Content.Opaque(
        switch (magic.family()) {
          case EXECUTABLE -> Kind.EXECUTABLE;
          case ENCRYPTED -> Kind.ENCRYPTED;
          default -> Kind.UNKNOWN;
        },
        magic.format());
  }

  private Content opened(Magic magic, String path, byte[] bytes) {
    var parts = new Parts();
    String format = magic.format();
    Family family = magic.family();
    long unspent = budget.bytes();
    Optional<Archive.Format> archive = Archive.Format.of(bytes);
    if (budget.isSpent()) {
      parts.gap(Budget.SPENT);
    } else if (archive.isPresent()) {
      format = Archives.read(archive.get(), bytes, budget, parts);
      if (format.isEmpty()) {
        return new Content.Opaque(Kind.ENCRYPTED, "encrypted zip");
      }
    } else if (family == Family.GZIP || family == Family.BZIP2 || family == Family.XZ) {
      Compressed.read(family, path, bytes, budget, parts);
    } else if (family == Family.BYTECODE) {
      parts.addText("strings.txt", Bytecode.strings(bytes));
    } else if (family == Family.PDF) {
      if (!Pdf.read(bytes, budget, parts)) {
        return new Content.Opaque(Kind.ENCRYPTED, "encrypted PDF");
      }
    } else {
      Images.read(family, path, bytes, budget, parts);
    }
    if (parts.hasGaps() && budget.bytes() == unspent && isMereText(bytes)) {
      return unmarked(path, bytes);
    }
    if (archive.isEmpty()) {
      Archives.readTrailingZip(bytes, budget, parts);
    }
    // A shell passes over what it cannot read, and runs the lines that it can.
    if (parts.hasGaps() || family == Family.PDF || family == Family.GZIP) {
      parts.addText(Extensions.forText("strings", path), Strings.phrases(bytes));
    }
    return format.endsWith("image") ? media(magic, parts) : parts.container(format);
  }

  /** Whether a file that failed to open has no packed part, which another program might open. */
  private static boolean isMereText(byte[] bytes) {
    return Strings.isText(bytes)
        && !Strings.hasBinaryHeader(bytes)
        && Magic.find(bytes, "endstream") == bytes.length;
  }

  private static Content media(Magic magic, Parts parts) {
    return parts.isEmpty()
        ? new Content.Opaque(Kind.MEDIA, magic.format())
        : parts.container(magic.format());
  }

  /** Whether the file is more than text behind a magic number. */
  private static boolean isReally(Magic magic, byte[] bytes) {
    return !Strings.isText(bytes)
        || (magic.family() != Family.MEDIA && Strings.hasBinaryHeader(bytes));
  }
}
