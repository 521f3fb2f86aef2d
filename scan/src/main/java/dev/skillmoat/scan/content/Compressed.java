package dev.skillmoat.scan.content;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.XZInputStream;

/** A gzip, bzip2 or xz stream, which holds one file. */
final class Compressed {
  // Each xz block asks for its own memory. This admits xz -9, and the cache reuses it.
  private static final int MAX_XZ_KIB = 65 << 10;

  private Compressed() {}

  static void read(Magic.Family family, String path, byte[] bytes, Budget budget, Parts parts) {
    try {
      InputStream raw = new ByteArrayInputStream(bytes);
      InputStream contents =
          switch (family) {
            case GZIP -> new GZIPInputStream(raw, 1 << 13);
            case BZIP2 -> new BZip2CompressorInputStream(raw, true);
            default -> new XZInputStream(raw, MAX_XZ_KIB, BasicArrayCache.getInstance());
          };
      parts.add(innerName(path), budget.expand(contents, parts));
      budget.spend(0, 1);
    } catch (IOException _) {
      parts.gap(Budget.DAMAGED);
    }
  }

  private static String innerName(String path) {
    String name = Extensions.name(path);
    String inner =
        switch (Extensions.of(path)) {
          case "gz", "bz2", "xz" -> name.substring(0, name.lastIndexOf('.'));
          case "svgz" -> name.substring(0, name.length() - 1);
          default -> "";
        };
    return inner.isEmpty() ? "contents" : inner;
  }
}
