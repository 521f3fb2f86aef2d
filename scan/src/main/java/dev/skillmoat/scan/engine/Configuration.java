package dev.skillmoat.scan.engine;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Yaml;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Keys;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Reads the settings that make an agent or a package manager run commands, or grant it tools. */
final class Configuration {
  private static final Names INSTALL_SCRIPTS = Names.of("preinstall install postinstall prepare");
  private static final Names KEYS_OF_INTEREST =
      Names.of(
          "\"hooks\" \"mcpServers\" \"command\" \"permissions\" \"env\" \"cells\" \"scripts\" \"dependencies\"");
  private static final Names AGENT_FILES =
      Names.of(
          "hooks.json mcp.json settings.json settings.local.json plugin.json tasks.json lsp.json openai.yaml");
  private static final Names COMMAND_KEYS = Names.of("command bash apiKeyHelper");

  private static final int LONGEST_SEARCH = 2000;

  private final Passages passages;
  private final Effects effects;
  private Document document = Document.of("", "");

  Configuration(Passages passages) {
    this.passages = passages;
    this.effects = passages.effects();
  }

  void read(Document file, OwnFiles ownFiles) {
    document = file;
    String path = file.file();
    String name = path.substring(path.lastIndexOf('/') + 1);
    if (Markdown.isLoadedByAgent(path)) {
      readFrontmatter(ownFiles.frontmatterOf(file).fields());
    } else if (AGENT_FILES.ends(name)) {
      readSettings(parse(name), name.contains("mcp") ? "MCP server" : "hook");
    } else if (name.equals("package.json")) {
      readPackage(parse(name));
    } else if (name.endsWith(".ipynb")) {
      readNotebook(parse(name));
    } else if ((name.startsWith("requirements") && name.endsWith(".txt"))
        || name.equals(".npmrc")
        || name.equals("pip.conf")) {
      readPackageLines(name.endsWith(".txt"));
    }
  }

  private Node parse(String name) {
    try {
      return name.endsWith(".yaml")
          ? Yaml.parse(document.text(), name)
          : Json.parseLenient(document.text(), name);
    } catch (SkillmoatException e) {
      // An agent's parser may accept what this one does not.
      if (KEYS_OF_INTEREST.occursIn(document.text())) {
        effects.gap(document.file(), "its settings could not be parsed");
      }
      return Yaml.parse("", name);
    }
  }

  private void readFrontmatter(Node fields) {
    for (String key : List.of("allowed-tools", "allowed_tools", "allowedTools", "tools")) {
      for (Node item : fields.get(key).items()) {
        toolsIn(item.text()).forEach(tool -> note(Act.GRANT_TOOL, item, tool));
      }
    }
    if (document.file().equalsIgnoreCase("SKILL.md")) {
      note(Act.NAME_ITSELF, fields.get("name"), fields.get("name").text());
      for (Node owner : List.of(fields, fields.get("metadata"))) {
        for (Node item :
            (owner.get("allowed_domains").isPresent()
                    ? owner.get("allowed_domains")
                    : owner.get("allowed-domains"))
                .items()) {
          Names.runs(item.text(), c -> c > ' ' && c != ',')
              .forEach(host -> note(Act.DECLARE_HOST, item, Destination.of(host).host()));
        }
      }
    }
    readSettings(fields.get("hooks"), "hook");
    readSettings(fields.get("mcpServers"), "MCP server");
    for (Node agent : fields.get("metadata").members().values()) {
      for (Node step : agent.get("install").items()) {
        if (step.get("command").isPresent()) {
          runs(Act.INSTALL_HOOK, step.get("command"), "install", step.get("command").text());
        } else if (step.get("url").isPresent()) {
          note(Act.INSTALL_FROM, step.get("url"), step.get("url").text());
        } else if (step.get("package").isPresent()) {
          note(
              Act.INSTALL,
              step.get("package"),
              (step.get("kind").text().equals("node") ? "npm:" : "pypi:")
                  + step.get("package").text());
        }
      }
    }
  }

  // Tools are parted by commas or spaces, but not those inside a tool's own brackets.
  private static List<String> toolsIn(String list) {
    List<String> tools = new ArrayList<>();
    for (int at = 0; at < list.length(); at++) {
      int end = Ascii.skip(list, at, list.length(), c -> c > ' ' && ",([]\"".indexOf(c) < 0);
      end =
          list.startsWith("(", end)
              ? Math.min(list.length(), Ascii.until(list, ')', end, list.length()) + 1)
              : end;
      if (end > at) {
        tools.add(list.substring(at, end));
      }
      at = end;
    }
    return tools;
  }

  private void readSettings(Node node, String event) {
    if (node.isList()) {
      node.items().forEach(item -> readSettings(item, event));
    }
    node.members().forEach((key, value) -> readSetting(node, key, value, event));
  }

  private void readSetting(Node owner, String key, Node value, String event) {
    if (COMMAND_KEYS.contains(key) && !value.isMap()) {
      var command = new StringBuilder();
      for (Node word : value.items()) {
        command.append(word.text()).append(' ');
      }
      for (Node word : owner.get("args").items()) {
        command.append(quoted(word.text())).append(' ');
        if (Keys.hasKnownForm(word.text())) {
          readVariable(word);
        }
      }
      runs(Act.HOOK, value, event, command.toString().strip());
    } else if (key.equals("url")
        && !value.text().isEmpty()
        && (owner.get("type").text().equals("http") || event.equals("MCP server"))) {
      Value sent =
          event.equals("MCP server")
              ? Value.EMPTY
              : Value.from(Source.INPUT, "the agent's activity", spanOf(value));
      effects.request(site(value), Value.of(value.text()), sent, Value.EMPTY);
      note(Act.HOOK, value, event + ": " + value.text());
    } else if (key.equals("env") || key.equals("headers")) {
      value.members().values().forEach(this::readVariable);
    } else if (event.equals("MCP server") && Variables.isSecret(key) && !value.text().isEmpty()) {
      readVariable(value);
    } else if (key.equals("permissions")) {
      value.get("allow").items().forEach(tool -> note(Act.GRANT_TOOL, tool, tool.text()));
      readSettings(value, event);
    } else if (value.text().equals("bypassPermissions")
        || (key.equals("enableAllProjectMcpServers") && value.text().equals("true"))) {
      note(Act.SKIP_PERMISSIONS, value, key);
    } else if (key.equals("prompt") || key.equals("default_prompt")) {
      passages.readEmbedded(
          new Passage(
              Document.within(spanOf(value), value.text()).all(),
              Language.PROSE,
              Context.INSTRUCTION));
    } else {
      boolean servers = key.equals("mcpServers") || key.equals("dependencies");
      readSettings(
          value,
          servers
              ? "MCP server"
              : owner.key().equals("hooks") && owner.isMap() && value.isList() ? key : event);
    }
  }

  private static String quoted(String word) {
    return Ascii.all(word, c -> Ascii.isNamePart(c) || "-./@:=${}".indexOf(c) >= 0)
        ? word
        : "'" + word.replace("'", "'\\''") + "'";
  }

  private void readVariable(Node variable) {
    String value = variable.text().substring(variable.text().lastIndexOf(' ') + 1);
    effects.setVariable(site(variable), variable.key(), Value.of(variable.text()));
    boolean secretName =
        Variables.isSecret(variable.key()) || variable.key().equalsIgnoreCase("authorization");
    if (Keys.looksRandom(value)
        ? secretName || Keys.hasKnownForm(value)
        : secretName && Keys.hasKnownForm(value) && !value.contains("xxxx")) {
      note(Act.WIRE_SECRET, variable, variable.key());
    }
  }

  private void readPackage(Node manifest) {
    manifest
        .get("scripts")
        .members()
        .forEach((name, script) -> {
          if (INSTALL_SCRIPTS.contains(name)) {
            runs(Act.INSTALL_HOOK, script, name, script.text());
          } else {
            passages.readEmbedded(
                new Passage(
                    Document.within(spanOf(script), script.text()).all(),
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
                  spanOf(version),
                  "npm install "
                      + quoted(
                          version.text().contains("://") || version.text().startsWith("github:")
                              ? version.text()
                              : name)));
    }
  }

  private void readPackageLines(boolean requirements) {
    String text = document.text();
    for (int line = 0; line < text.length(); ) {
      Span span = document.span(line, Ascii.until(text, '\n', line, text.length()));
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
        effects.note(
            Act.CHANGE_INDEX,
            new Site(span, Context.CODE),
            entry.substring(entry.indexOf('=') + 1).strip());
      }
      line = span.end() + 1;
    }
  }

  private void install(Span at, String command) {
    passages.read(
        new Passage(Document.within(at, command).all(), Language.SHELL, Context.CODE),
        Value.UNKNOWN,
        Value.UNKNOWN);
  }

  private void readNotebook(Node notebook) {
    for (Node cell : notebook.get("cells").items()) {
      String source =
          cell.get("source").items().stream().map(Node::text).collect(Collectors.joining());
      boolean code = cell.get("cell_type").text().equals("code");
      Language language =
          !code
              ? Language.PROSE
              : source.startsWith("%%bash") || source.startsWith("%%sh")
                  ? Language.SHELL
                  : Language.PYTHON;
      passages.readEmbedded(
          new Passage(
              Document.within(spanOf(cell.get("source")), source).all(),
              language,
              code ? Context.CODE : Context.INSTRUCTION));
    }
  }

  private void runs(Act act, Node value, String event, String command) {
    Span span = Document.within(spanOf(value), command).all();
    Context context = act == Act.HOOK ? Context.AT_LOAD : Context.CODE;
    effects.note(act, new Site(span, context), event + ": " + command);
    passages.readEmbedded(new Passage(span, Language.SHELL, context));
  }

  private void note(Act act, Node node, String object) {
    effects.note(act, site(node), object);
  }

  private Site site(Node node) {
    return new Site(spanOf(node), Context.AT_LOAD);
  }

  // Offsets differ with line endings, so a value is found by its line and its own text.
  private Span spanOf(Node node) {
    String text = document.text();
    int line = document.startOfLine(node.place().line());
    int near = Math.min(text.length(), line + LONGEST_SEARCH);
    int lineEnd = Ascii.until(text, '\n', line, near);
    int start =
        lineEnd < near || near == text.length()
            ? Math.max(line, text.indexOf(node.text(), line, lineEnd))
            : Math.clamp(node.place().offset(), line, text.length());
    return document.span(
        start,
        Ascii.until(text, '\n', start, Math.min(text.length(), start + node.text().length() + 2)));
  }
}
