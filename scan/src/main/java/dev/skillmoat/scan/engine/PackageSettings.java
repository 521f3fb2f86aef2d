package dev.skillmoat.scan.engine;

import dev.skillmoat.base.Node;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.List;

/** A package manager's settings: dependencies, indexes, and scripts that run on install. */
final class PackageSettings {
  private static final Names INSTALL_SCRIPTS = Names.of("preinstall install postinstall prepare");

  private final SettingsFile file;

  PackageSettings(SettingsFile file) {
    this.file = file;
  }

  void readPackage(Node manifest) {
    manifest
        .get("scripts")
        .members()
        .forEach((name, script) -> {
          if (INSTALL_SCRIPTS.contains(name)) {
            file.runs(Act.INSTALL_HOOK, script, name, script.text());
          } else {
            file.passages()
                .readEmbedded(
                    new Passage(
                        Document.within(file.spanOf(script), script.text()).all(),
                        Language.SHELL,
                        Context.CODE));
          }
        });
    for (String section : List.of("dependencies", "devDependencies", "optionalDependencies")) {
      manifest
          .get(section)
          .members()
          .forEach((name, version) ->
              install(
                  file.spanOf(version),
                  "npm install "
                      + SettingsFile.quoted(
                          version.text().contains("://") || version.text().startsWith("github:")
                              ? version.text()
                              : name)));
    }
  }

  void readPackageLines(boolean requirements) {
    String text = file.document().text();
    for (int line = 0; line < text.length(); ) {
      Span span = file.document().span(line, Ascii.until(text, '\n', line, text.length()));
      String entry = span.text().strip();
      if (requirements && !entry.startsWith("#") && !entry.isEmpty()) {
        install(
            span,
            "pip install "
                + entry.substring(
                    0, Ascii.skip(entry, 0, entry.length(), c -> "<>;|&$`".indexOf(c) < 0)));
      } else if (entry.startsWith("registry")
          || entry.startsWith("index-url")
          || entry.startsWith("extra-index-url")) {
        file.effects()
            .note(
                Act.CHANGE_INDEX,
                new Site(span, Context.CODE),
                entry.substring(entry.indexOf('=') + 1).strip());
      }
      line = span.end() + 1;
    }
  }

  private void install(Span at, String command) {
    file.passages()
        .read(
            new Passage(Document.within(at, command).all(), Language.SHELL, Context.CODE),
            Value.UNKNOWN,
            Value.UNKNOWN);
  }
}
