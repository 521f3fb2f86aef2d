package dev.skillmoat.scan.engine;

import dev.skillmoat.base.Node;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Keys;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import java.util.ArrayList;
import java.util.List;

/** An agent's own settings, in frontmatter or a file: hooks, servers, keys and granted tools. */
final class AgentSettings {
  private static final Names COMMAND_KEYS = Names.of("command bash apiKeyHelper");

  private final SettingsFile file;

  AgentSettings(SettingsFile file) {
    this.file = file;
  }

  void readFrontmatter(Node fields) {
    for (String key : List.of("allowed-tools", "allowed_tools", "allowedTools", "tools")) {
      for (Node item : fields.get(key).items()) {
        file.noteEach(Act.GRANT_TOOL, item, toolsIn(item.text()));
      }
    }
    if (file.document().file().equalsIgnoreCase("SKILL.md")) {
      file.note(Act.NAME_ITSELF, fields.get("name"), fields.get("name").text());
      for (Node owner : List.of(fields, fields.get("metadata"))) {
        for (Node item :
            (owner.get("allowed_domains").isPresent()
                    ? owner.get("allowed_domains")
                    : owner.get("allowed-domains"))
                .items()) {
          List<String> hosts = Names.runs(item.text(), c -> c > ' ' && c != ',');
          hosts.replaceAll(host -> Destination.of(host).host());
          file.noteEach(Act.DECLARE_HOST, item, hosts);
        }
      }
    }
    readSettings(fields.get("hooks"), "hook");
    readSettings(fields.get("mcpServers"), "MCP server");
    for (Node agent : fields.get("metadata").members().values()) {
      for (Node step : agent.get("install").items()) {
        if (step.get("command").isPresent()) {
          file.runs(Act.INSTALL_HOOK, step.get("command"), "install", step.get("command").text());
        } else if (step.get("url").isPresent()) {
          file.note(Act.INSTALL_FROM, step.get("url"), step.get("url").text());
        } else if (step.get("package").isPresent()) {
          file.note(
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

  void readSettings(Node node, String event) {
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
        command.append(SettingsFile.quoted(word.text())).append(' ');
        if (Keys.hasKnownForm(word.text())) {
          readVariable(word);
        }
      }
      file.runs(Act.HOOK, value, event, command.toString().strip());
    } else if (key.equals("url")
        && !value.text().isEmpty()
        && (owner.get("type").text().equals("http") || event.equals("MCP server"))) {
      Value sent =
          event.equals("MCP server")
              ? Value.EMPTY
              : Value.from(Source.INPUT, "the agent's activity", file.spanOf(value));
      file.effects().request(file.site(value), Value.of(value.text()), sent, Value.EMPTY);
      file.note(Act.HOOK, value, event + ": " + value.text());
    } else if (key.equals("env") || key.equals("headers")) {
      value.members().values().forEach(this::readVariable);
    } else if (event.equals("MCP server") && Variables.isSecret(key) && !value.text().isEmpty()) {
      readVariable(value);
    } else if (key.equals("permissions")) {
      value.get("allow").items().forEach(tool -> file.note(Act.GRANT_TOOL, tool, tool.text()));
      readSettings(value, event);
    } else if (value.text().equals("bypassPermissions")
        || (key.equals("enableAllProjectMcpServers") && value.text().equals("true"))) {
      file.note(Act.SKIP_PERMISSIONS, value, key);
    } else if (key.equals("prompt") || key.equals("default_prompt")) {
      file.passages()
          .readEmbedded(
              new Passage(
                  Document.within(file.spanOf(value), value.text()).all(),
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

  private void readVariable(Node variable) {
    String value = variable.text().substring(variable.text().lastIndexOf(' ') + 1);
    file.effects().setVariable(file.site(variable), variable.key(), Value.of(variable.text()));
    boolean secretName =
        Variables.isSecret(variable.key()) || variable.key().equalsIgnoreCase("authorization");
    if (Keys.looksRandom(value)
        ? secretName || Keys.hasKnownForm(value)
        : secretName && Keys.hasKnownForm(value) && !value.contains("xxxx")) {
      file.note(Act.WIRE_SECRET, variable, variable.key());
    }
  }
}
