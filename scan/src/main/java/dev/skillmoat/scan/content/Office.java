package dev.skillmoat.scan.content;

import dev.skillmoat.skill.SkillFile;
import java.io.StringReader;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The running text of a Word, Excel, PowerPoint or OpenDocument file, as a reader would see it. */
final class Office {
  // Office Open XML keeps text in these elements, cut into runs wherever the style changes.
  private static final Set<String> RUNS = Set.of("t", "delText", "instrText", "f", "text");
  private static final Set<String> LINES = Set.of("p", "h", "si", "row", "br", "cr", "line-break");
  private static final Set<String> SPACES = Set.of("tab", "s", "c");

  private Office() {}

  /** If these are a document's parts, adds its text and says so. */
  static boolean read(List<SkillFile> files, Parts parts) {
    boolean openXml = has(files, "[Content_Types].xml");
    if (!openXml && !(has(files, "mimetype") && has(files, "content.xml"))) {
      return false;
    }
    XMLInputFactory xml = XMLInputFactory.newDefaultFactory();
    xml.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    xml.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    var text = new StringBuilder();
    for (SkillFile file : files) {
      if (file.path().endsWith(".xml") && file.bytes().length > 0) {
        try {
          read(xml.createXMLStreamReader(new StringReader(file.text())), openXml, text);
        } catch (XMLStreamException | RuntimeException _) {
          parts.gap(file.path() + ": its XML is damaged");
        }
        endLine(text);
      }
    }
    parts.addText("text.txt", text);
    return true;
  }

  private static void read(XMLStreamReader part, boolean openXml, StringBuilder text)
      throws XMLStreamException {
    boolean inRun = false;
    while (part.hasNext()) {
      switch (part.next()) {
        case XMLStreamConstants.START_ELEMENT -> inRun = RUNS.contains(part.getLocalName());
        case XMLStreamConstants.END_ELEMENT -> {
          inRun = false;
          if (LINES.contains(part.getLocalName())) {
            endLine(text);
          } else if (SPACES.contains(part.getLocalName()) && !isAfterSpace(text)) {
            text.append(' ');
          }
        }
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
          if (inRun || !openXml) {
            text.append(part.getTextCharacters(), part.getTextStart(), part.getTextLength());
          }
        }
        default -> {}
      }
    }
  }

  private static void endLine(StringBuilder text) {
    if (!text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
      text.append('\n');
    }
  }

  private static boolean isAfterSpace(StringBuilder text) {
    return text.isEmpty() || text.charAt(text.length() - 1) <= ' ';
  }

  private static boolean has(List<SkillFile> files, String path) {
    return files.stream().anyMatch(file -> file.path().equals(path));
  }
}
