package dev.skillmoat.scan.content;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;

/** Walks an image's structure, never its pixels, for text and for data after its end. */
final class Images {
  private final byte[] bytes;
  private final ByteBuffer in;
  private final Budget budget;
  private final Parts parts;
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder metadata = new StringBuilder();

  // From all that is not text by its own account, in which a script could still be planted.
  private final StringBuilder phrases = new StringBuilder();

  private Images(byte[] bytes, Budget budget, Parts parts) {
    this.bytes = bytes;
    this.in = ByteBuffer.wrap(bytes);
    this.budget = budget;
    this.parts = parts;
  }

  static void read(Magic.Family family, String path, byte[] bytes, Budget budget, Parts parts) {
    var image = new Images(bytes, budget, parts);
    try {
      switch (family) {
        case PNG -> image.png();
        case JPEG -> image.jpeg();
        case GIF -> image.gif();
        default -> image.webp();
      }
      image.appended(path);
    } catch (BufferUnderflowException _) {
      parts.gap("the image is damaged");
    }
    parts.addText("text.txt", image.text);
    parts.addText("metadata.xml", image.metadata);
    if (!parts.hasGaps()) {
      parts.addText(Extensions.forText("strings", path), image.phrases);
    }
  }

  private void png() {
    take(8);
    for (String type = ""; !type.equals("IEND"); ) {
      int length = in.getInt();
      type = new String(take(4), UTF_8);
      byte[] data = take(length);
      take(4); // checksum
      if (type.equals("tEXt") || type.equals("zTXt") || type.equals("iTXt")) {
        pngText(type, data);
      } else {
        other(data);
      }
    }
  }

  private void pngText(String type, byte[] data) {
    int start = afterZero(data, 0);
    String keyword = new String(data, 0, Math.max(0, start - 1), UTF_8);
    boolean compressed = type.equals("zTXt");
    if (type.equals("iTXt")) {
      compressed = start < data.length && data[start] != 0;
      int value = afterZero(data, afterZero(data, start + 2));
      other(Arrays.copyOfRange(data, start, value));
      start = value;
    } else if (compressed) {
      start = Math.min(start + 1, data.length);
    }
    byte[] value = Arrays.copyOfRange(data, start, data.length);
    if (compressed) {
      value = budget.expand(new InflaterInputStream(new ByteArrayInputStream(value)), parts);
    }
    boolean forMachines = keyword.startsWith("XML:") || keyword.startsWith("Raw profile type");
    (forMachines ? metadata : text).append(keyword).append(":\n");
    line(forMachines ? metadata : text, value);
  }

  private void jpeg() {
    take(2);
    for (int marker = nextMarker(); marker != 0xD9; marker = nextMarker()) {
      byte[] data = take((in.getShort() & 0xFFFF) - 2);
      if (marker == 0xFE) {
        line(text, data);
      } else if (Magic.has(data, 0, "http://ns.adobe.com/")) {
        line(metadata, Arrays.copyOfRange(data, afterZero(data, 0), data.length));
      } else if (Magic.has(data, 0, "Exif")) {
        metadata.append(Strings.all(data));
      } else {
        other(data);
      }
    }
  }

  /** Passes pixels, and the markers among them that have no data. */
  private int nextMarker() {
    int start = in.position();
    while (true) {
      if (in.get() == (byte) 0xFF && in.hasRemaining()) {
        int marker = bytes[in.position()] & 0xFF;
        if (marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8)) {
          other(Arrays.copyOfRange(bytes, start, in.position()));
          return in.get() & 0xFF;
        }
      }
    }
  }

  private void gif() {
    palette(take(13)[10]);
    for (byte block = in.get(); block != ';'; block = in.get()) {
      if (block == '!') {
        int label = in.get() & 0xFF;
        byte[] data = subBlocks();
        if (label == 0xFE || label == 0x01) {
          line(text, data);
        } else {
          other(data);
        }
      } else if (block == ',') {
        palette(take(9)[8]);
        take(1);
        other(subBlocks());
      } else {
        throw new BufferUnderflowException();
      }
    }
  }

  private void palette(byte flags) {
    other(take(flags < 0 ? 3 << ((flags & 7) + 1) : 0));
  }

  private byte[] subBlocks() {
    var data = new ByteArrayOutputStream();
    for (int length = in.get() & 0xFF; length > 0; length = in.get() & 0xFF) {
      data.writeBytes(take(length));
    }
    return data.toByteArray();
  }

  private void webp() {
    long end = 8 + Integer.toUnsignedLong(in.order(LITTLE_ENDIAN).getInt(4));
    take(12);
    while (in.position() < end) {
      String type = new String(take(4), UTF_8);
      byte[] data = take(in.getInt());
      take(Math.min(data.length % 2, in.remaining()));
      switch (type) {
        case "XMP " -> line(metadata, data);
        case "EXIF" -> metadata.append(Strings.all(data));
        default -> other(data);
      }
    }
  }

  private void appended(String path) {
    byte[] data = take(in.remaining());
    for (byte b : data) {
      if (b < 0 || b > ' ') {
        parts.add(Strings.isText(data) ? Extensions.forText("appended", path) : "appended", data);
        return;
      }
    }
  }

  private byte[] take(int length) {
    if (length < 0 || length > in.remaining()) {
      throw new BufferUnderflowException();
    }
    byte[] data = new byte[length];
    in.get(data);
    return data;
  }

  private void other(byte[] data) {
    phrases.append(Strings.phrases(data));
  }

  private static void line(StringBuilder into, byte[] value) {
    into.append(new String(value, UTF_8).replace("\0", "")).append('\n');
  }

  private static int afterZero(byte[] data, int from) {
    int at = from;
    while (at < data.length && data[at] != 0) {
      at++;
    }
    return Math.min(at + 1, data.length);
  }
}
