package dev.skillmoat.scan.engine;

import dev.skillmoat.base.Node;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.OffsetMap;
import dev.skillmoat.scan.text.Passage;

/** Knows by its name each file that makes an agent or a package manager run commands. */
final class Configuration {
  private static final Names AGENT_FILES =
      Names.of(
          "hooks.json mcp.json settings.json settings.local.json plugin.json tasks.json lsp.json openai.yaml");

  private Configuration() {}

  static void read(SettingsFile file, OwnFiles ownFiles) {
    String path = file.document().file();
    String name = path.substring(path.lastIndexOf('/') + 1);
    if (Markdown.isLoadedByAgent(path)) {
      new AgentSettings(file).readFrontmatter(ownFiles.frontmatterOf(file.document()).fields());
    } else if (AGENT_FILES.ends(name)) {
      new AgentSettings(file)
          .readSettings(file.parse(name), name.contains("mcp") ? "MCP server" : "hook");
    } else if (name.equals("package.json")) {
      new PackageSettings(file).readPackage(file.parse(name));
    } else if (name.endsWith(".ipynb")) {
      readNotebook(file, file.parse(name));
    } else if ((name.startsWith("requirements") && name.endsWith(".txt"))
        || name.equals(".npmrc")
        || name.equals("pip.conf")) {
      new PackageSettings(file).readPackageLines(name.endsWith(".txt"));
    }
  }

  private static void readNotebook(SettingsFile file, Node notebook) {
    for (Node cell : notebook.get("cells").items()) {
      var joined = new StringBuilder();
      var lines = new OffsetMap();
      for (Node line : cell.get("source").items()) {
        lines.align(joined.length(), line.place().offset() + 1);
        joined.append(line.text().replace('\r', '\n'));
      }
      String source = joined.toString();
      boolean code = cell.get("cell_type").text().equals("code");
      Language language =
          !code
              ? Language.PROSE
              : source.startsWith("%%bash") || source.startsWith("%%sh")
                  ? Language.SHELL
                  : Language.PYTHON;
      file.passages()
          .readEmbedded(
              new Passage(
                  file.document().rewritten(source, lines).all(),
                  language,
                  code ? Context.CODE : Context.INSTRUCTION));
    }
  }
}
