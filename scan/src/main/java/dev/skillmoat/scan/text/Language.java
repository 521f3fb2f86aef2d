package dev.skillmoat.scan.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a passage is written in. */
public enum Language {
  /** Markdown and plain text. */
  PROSE,
  SHELL,
  /** PowerShell and batch files: commands, where a backslash is part of a path. */
  POWERSHELL,
  PYTHON,
  /** JavaScript and TypeScript. */
  JAVASCRIPT,
  /** Ruby, PHP, Perl, Go and their like, read for calls and strings. */
  OTHER_CODE,
  /** JSON, YAML, XML and anything else, read line by line. */
  DATA;

  private static final int SAMPLE = 2000;
  private static final Names SHELL_OPENERS =
      Names.of(
          """
          $ curl wget sudo npm npx pnpm yarn pip pip3 uv brew apt apt-get git cd export echo cat bash sh
          python python3 node docker mkdir rm chmod source eval tar nc set /bin/bash /bin/sh
          """);

  /** The language that a file extension, a fence's tag or an interpreter's name stands for. */
  public static @Nullable Language named(String name) {
    return switch (name) {
      case "md", "markdown", "mdx", "mdc", "txt", "rst", "adoc", "prompt" -> PROSE;
      case "sh",
          "bash",
          "zsh",
          "dash",
          "ksh",
          "ash",
          "fish",
          "shell",
          "console",
          "terminal",
          "command",
          "shell-session",
          "dockerfile",
          "makefile",
          "make",
          "mk",
          "envrc",
          "bashrc",
          "zshrc" ->
          SHELL;
      case "ps1", "psm1", "powershell", "pwsh", "ps", "bat", "cmd", "batch" -> POWERSHELL;
      case "py", "pyw", "pth", "python", "python2", "python3", "pypy" -> PYTHON;
      case "js",
          "mjs",
          "cjs",
          "jsx",
          "ts",
          "mts",
          "cts",
          "tsx",
          "javascript",
          "typescript",
          "node",
          "nodejs",
          "deno",
          "bun",
          "ts-node" ->
          JAVASCRIPT;
      case "rb",
          "ruby",
          "php",
          "pl",
          "pm",
          "perl",
          "lua",
          "go",
          "rs",
          "rust",
          "java",
          "kt",
          "kotlin",
          "swift",
          "c",
          "cpp",
          "cs",
          "csharp",
          "r",
          "vbs",
          "applescript",
          "osascript" ->
          OTHER_CODE;
      case "json",
          "jsonc",
          "jsonl",
          "yaml",
          "yml",
          "toml",
          "ini",
          "xml",
          "xsd",
          "svg",
          "html",
          "htm",
          "css",
          "csv",
          "sql",
          "lock",
          "hcl",
          "tf" ->
          DATA;
      default -> name.startsWith("python3.") ? PYTHON : null;
    };
  }

  /** A file's language. A shebang outranks the extension, as it does when the file is run. */
  public static Language of(Document file) {
    String text = file.text();
    if (text.startsWith("#!")) {
      for (String word : Names.split(firstLine(text).replace('/', ' '))) {
        Language named = named(word);
        if (named != null && named.isCode()) {
          return named;
        }
      }
    }
    Language named = byName(file.file());
    return named != null ? named : file.file().contains(".md.") ? PROSE : guess(file.all());
  }

  /** The language that a file's name alone promises. */
  public static @Nullable Language byName(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    return named(name.substring(name.lastIndexOf('.') + 1));
  }

  /** The language of a text that has no name or tag to tell it. */
  public static Language guess(Span span) {
    String sample = span.head(SAMPLE).stripLeading();
    while ((sample.startsWith("#") || sample.startsWith("//")) && sample.contains("\n")) {
      sample = sample.substring(sample.indexOf('\n')).stripLeading();
    }
    String line = firstLine(sample);
    String word = line.contains(" ") ? line.substring(0, line.indexOf(' ')) : line;
    if (word.equals("const")
        || word.equals("var")
        || word.equals("function")
        || line.contains("require(")
        || (word.equals("import")
            && (line.contains("'") || line.contains("\""))
            && !line.contains("("))) {
      return JAVASCRIPT;
    }
    if (word.equals("import")
        || word.equals("def")
        || (word.equals("from") && line.contains(" import "))
        || line.contains("__import__(")) {
      return PYTHON;
    }
    if (SHELL_OPENERS.contains(word)) {
      return SHELL;
    }
    // A script may start with anything, and shows itself a little further on.
    if (line.contains("=") && (sample.contains("\nimport ") || sample.contains("\ndef "))) {
      return PYTHON;
    }
    return line.startsWith("{") ? DATA : PROSE;
  }

  public boolean isCode() {
    return this != PROSE && this != DATA;
  }

  private static String firstLine(String text) {
    int end = text.indexOf('\n');
    return end < 0 ? text : text.substring(0, end);
  }
}
