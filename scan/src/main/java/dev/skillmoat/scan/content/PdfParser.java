package dev.skillmoat.scan.content;

import dev.skillmoat.skill.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.FilterFactory;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.common.PDStream;

/**
 * PDFBox's parser, kept within the budget. PDFBox expands a stream into memory without any bound,
 * so each stream is expanded here first, and stored plain. Pictures are dropped unexpanded.
 */
final class PdfParser extends PDFParser {
  private static final Set<String> PICTURE_FILTERS =
      Set.of("DCTDecode", "DCT", "JPXDecode", "JBIG2Decode", "CCITTFaxDecode", "CCF");
  private static final int MAX_ROW = 1 << 26;

  private final Budget budget;
  private final Parts parts;
  private final Set<COSStream> done = Collections.newSetFromMap(new IdentityHashMap<>());
  private long expandedBytes;

  PdfParser(byte[] bytes, Budget budget, Parts parts) throws IOException {
    super(new RandomAccessReadBuffer(bytes));
    this.budget = budget;
    this.parts = parts;
  }

  long expandedBytes() {
    return expandedBytes;
  }

  // The table of objects is a stream that is no object, and is never encrypted.
  @Override
  protected COSStream parseCOSStream(COSDictionary dictionary) throws IOException {
    COSStream stream = super.parseCOSStream(dictionary);
    boolean isTable = stream.containsKey(COSName.W) && stream.containsKey(COSName.SIZE);
    if (isTable || securityHandler == null) {
      expand(stream);
    }
    return stream;
  }

  @Override
  protected synchronized COSBase parseObjectDynamically(COSObjectKey key, boolean required)
      throws IOException {
    COSBase object = super.parseObjectDynamically(key, required);
    if (object instanceof COSStream stream) {
      expand(stream);
    }
    return object;
  }

  private void expand(COSStream stream) throws IOException {
    if (!done.add(stream)) {
      return;
    }
    List<COSName> filters = new PDStream(stream).getFilters();
    byte[] bytes = {};
    if (!isPicture(stream, filters)) {
      try (InputStream raw = stream.createRawInputStream()) {
        bytes = raw.readAllBytes();
      }
      for (int i = 0; i < filters.size(); i++) {
        bytes = decode(bytes, filters.get(i), stream, i);
      }
    }
    expandedBytes += bytes.length;
    stream.removeItem(COSName.FILTER);
    stream.removeItem(COSName.DECODE_PARMS);
    try (OutputStream plain = stream.createRawOutputStream()) {
      plain.write(bytes);
    }
  }

  private byte[] decode(byte[] bytes, COSName filter, COSStream stream, int index) {
    long most = Math.min(budget.bytes(), Limits.ANALYSED_BYTES);
    var decoded = new ByteArrayOutputStream();
    var bounded =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
          }

          @Override
          public void write(byte[] chunk, int offset, int length) throws IOException {
            if (decoded.size() + length > most) {
              throw new IOException("too large");
            }
            decoded.write(chunk, offset, length);
          }
        };
    try {
      requireModestRows(stream);
      FilterFactory.INSTANCE
          .getFilter(filter)
          .decode(new ByteArrayInputStream(bytes), bounded, stream, index);
    } catch (IOException _) {
      parts.gap(
          "a stream in the PDF is damaged, or expands to more than "
              + Limits.inWords(Limits.ANALYSED_BYTES));
    }
    budget.spend(decoded.size(), 0);
    return decoded.toByteArray();
  }

  // A predictor's row is allocated at once, at whatever size the file asks for.
  private static void requireModestRows(COSStream stream) throws IOException {
    List<Object> parameters = new PDStream(stream).getDecodeParms();
    for (Object each : parameters == null ? List.of() : parameters) {
      double size = 1;
      for (Object value : ((Map<?, ?>) each).values()) {
        size *= value instanceof Number number ? Math.max(1, Math.abs(number.doubleValue())) : 1;
      }
      if (size > MAX_ROW) {
        throw new IOException("too large");
      }
    }
  }

  private static boolean isPicture(COSStream stream, List<COSName> filters) {
    return COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE))
        || filters.stream().anyMatch(filter -> PICTURE_FILTERS.contains(filter.getName()));
  }
}
