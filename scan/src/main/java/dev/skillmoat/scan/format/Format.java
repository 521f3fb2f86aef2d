package dev.skillmoat.scan.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.scan.batch.Run;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The forms that a run can be written in. */
public enum Format {
  TEXT,
  JSON,
  MARKDOWN,
  SARIF,
  HTML;

  /** The format with this name or file extension, in any letter case. */
  public static Optional<Format> named(String name) {
    return Optional.ofNullable(
        switch (name.toLowerCase(Locale.ROOT)) {
          case "text", "txt" -> TEXT;
          case "json" -> JSON;
          case "markdown", "md" -> MARKDOWN;
          case "sarif" -> SARIF;
          case "html", "htm" -> HTML;
          default -> null;
        });
  }

  /** The run in UTF-8. Its reports' paths start at the working folder. */
  public byte[] write(Run run, View view, Path workingFolder) {
    return switch (this) {
      case TEXT -> new TextFormat(view).of(run).getBytes(UTF_8);
      case JSON -> Json.pretty(new JsonFormat(view).of(run));
      case MARKDOWN -> new MarkdownFormat(view).of(run).getBytes(UTF_8);
      case SARIF -> Json.pretty(new SarifFormat(run, view, workingFolder).log());
      case HTML -> new HtmlFormat(view).of(run).getBytes(UTF_8);
    };
  }
}
