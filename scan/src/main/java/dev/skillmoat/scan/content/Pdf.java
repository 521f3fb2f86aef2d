package dev.skillmoat.scan.content;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.jspecify.annotations.Nullable;

/** A PDF's page text, notes, scripts and attachments. PDFBox loads only when this class does. */
final class Pdf {
  // The keys under which a PDF keeps words for a reader, outside its pages.
  private static final Set<String> NOTES =
      Set.of("Title", "Subject", "Keywords", "Author", "Contents", "Alt", "TU", "V", "URI");

  private final Parts parts;
  private final PdfFonts fonts = new PdfFonts();
  private final StringBuilder notes = new StringBuilder();
  private final StringBuilder scripts = new StringBuilder();
  private final StringBuilder commands = new StringBuilder();
  private final Set<COSBase> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<COSBase> taken = Collections.newSetFromMap(new IdentityHashMap<>());

  private Pdf(Parts parts) {
    this.parts = parts;
  }

  /** Adds what the document holds. False if it needs a password. */
  static boolean read(byte[] bytes, Budget budget, Parts parts) {
    var pdf = new Pdf(parts);
    var text = new StringBuilder();
    try {
      var parser = new PdfParser(bytes, budget, parts);
      try (PDDocument document = parser.parse()) {
        pdf.walk(document.getDocument().getTrailer());
        if (pdf.fonts.fit(budget)) {
          new PdfText(text, parser.expandedBytes(), parts).read(document);
        } else {
          parts.gap("the PDF's font tables are damaged or too large, so its pages were not read");
        }
      }
    } catch (InvalidPasswordException _) {
      return false;
    } catch (IOException | RuntimeException | StackOverflowError | LinkageError _) {
      // A linkage error means encryption by certificate, for which no library is present.
      parts.gap("the PDF is damaged, or uses what cannot be read");
    }
    parts.addText("text.txt", text);
    parts.addText("notes.txt", pdf.notes);
    parts.addText("script.js", pdf.scripts);
    parts.addText("launch.sh", pdf.commands);
    return true;
  }

  private void walk(COSDictionary trailer) throws IOException {
    Deque<COSBase> ahead = new ArrayDeque<>();
    ahead.add(trailer);
    while (!ahead.isEmpty()) {
      COSBase object = direct(ahead.remove());
      if (object instanceof COSDictionary dictionary && seen.add(object)) {
        for (Map.Entry<COSName, COSBase> entry : dictionary.entrySet()) {
          take(dictionary, entry.getKey().getName(), direct(entry.getValue()));
          fonts.note(entry.getKey().getName(), direct(entry.getValue()));
          ahead.add(entry.getValue());
        }
      } else if (object instanceof COSArray array && seen.add(object)) {
        for (COSBase item : array) {
          if (item != null) {
            ahead.add(item);
          }
        }
      }
    }
  }

  private void take(COSDictionary owner, String key, @Nullable COSBase value) throws IOException {
    if (key.equals("JS") && value instanceof COSStream script && taken.add(value)) {
      scripts.append(script.toTextString()).append('\n');
    } else if (key.equals("EF") && value instanceof COSDictionary files) {
      for (COSBase file : files.getValues()) {
        if (direct(file) instanceof COSStream contents && taken.add(contents)) {
          try (InputStream in = new PDStream(contents).createInputStream()) {
            String name = owner.getString(COSName.UF, owner.getString(COSName.F, "file"));
            parts.add("attachments/" + Extensions.name(name), in.readAllBytes());
          }
        }
      }
    } else if (key.equals("S") && value instanceof COSName type) {
      if (type.getName().equals("Launch")) {
        COSDictionary launch = owner.getCOSDictionary(COSName.WIN);
        launch = launch == null ? owner : launch;
        commands.append(launch.getString(COSName.F, "")).append(' ');
        commands.append(launch.getString(COSName.P, "")).append('\n');
      }
    } else if (value instanceof COSString string
        && (key.equals("JS") || NOTES.contains(key))
        && !owner.containsKey(COSName.BYTERANGE) // a signature's contents are binary
        && taken.add(value)) {
      (key.equals("JS") ? scripts : notes).append(string.getString()).append("\n\n");
    }
  }

  private static @Nullable COSBase direct(COSBase object) {
    return object instanceof COSObject reference ? reference.getObject() : object;
  }
}
