package dev.skillmoat.scan.content;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** The text of a PDF's pages, white and tiny text too, in time that is linear in its size. */
final class PdfText extends PDFTextStripper {
  private static final int MAX_PAGE_GLYPHS = 200_000;

  private static final int MAX_SAVED_STATES = 10_000;
  // Pages may share a header, but a stream that is drawn over and over is a bomb.
  private static final int REDRAWS = 8;
  private static final long FREE_BYTES = 4 << 20;

  static {
    FontMappers.set(new BundledFont());
  }

  private final StringBuilder text;
  private final Parts parts;
  private long allowance;
  private int pageGlyphs;

  PdfText(StringBuilder text, long streamBytes, Parts parts) {
    this.text = text;
    this.parts = parts;
    this.allowance = FREE_BYTES + REDRAWS * streamBytes;
    setLineSeparator("\n");
    setPageEnd("\n\n");
    setShouldSeparateByBeads(false);
    setSuppressDuplicateOverlappingText(false);
  }

  void read(PDDocument document) throws IOException {
    var pages = new StringWriter();
    try {
      writeText(document, pages);
    } finally {
      text.append(pages.getBuffer());
    }
  }

  @Override
  protected void startPage(PDPage page) {
    pageGlyphs = 0;
    page.getContentStreams().forEachRemaining(this::draw);
  }

  @Override
  public void showForm(PDFormXObject form) throws IOException {
    draw(form.getContentStream());
    super.showForm(form);
  }

  @Override
  public void showTransparencyGroup(PDTransparencyGroup form) throws IOException {
    showForm(form);
  }

  @Override
  public void saveGraphicsState() {
    if (getGraphicsStackSize() > MAX_SAVED_STATES) {
      throw new IllegalStateException("the PDF saves its state without end");
    }
    super.saveGraphicsState();
  }

  @Override
  protected void processTextPosition(TextPosition glyph) {
    if (++pageGlyphs > MAX_PAGE_GLYPHS) {
      parts.gap("a page of the PDF has more than " + MAX_PAGE_GLYPHS + " characters");
    } else {
      super.processTextPosition(glyph);
    }
  }

  private void draw(PDStream contents) {
    if (COSName.IMAGE.equals(contents.getCOSObject().getCOSName(COSName.SUBTYPE))) {
      parts.gap("a page of the PDF is disguised as a picture");
    }
    allowance -= contents.getLength();
    if (allowance < 0) {
      throw new IllegalStateException("the PDF draws the same contents too often");
    }
  }

  /**
   * Stands in for every font that a PDF does not embed. PDFBox would otherwise search this
   * machine's fonts, write a cache into the home folder, and space words differently elsewhere.
   */
  private static final class BundledFont implements FontMapper {
    private static final String FILE =
        "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

    private final TrueTypeFont font;

    BundledFont() {
      try (InputStream in = requireNonNull(PDDocument.class.getResourceAsStream(FILE))) {
        font = new TTFParser().parse(new RandomAccessReadBuffer(in));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
      return new FontMapping<>(font, false);
    }

    @Override
    public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
      return new FontMapping<>(font, false);
    }

    @Override
    public CIDFontMapping getCIDFont(
        String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
      return new CIDFontMapping(null, font, false);
    }
  }
}
