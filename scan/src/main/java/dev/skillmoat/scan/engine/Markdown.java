package dev.skillmoat.scan.engine;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.prose.ProseReader;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.CharClass;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.Locale;

/**
 * Splits Markdown into prose, fenced code and hidden places. It follows the raw text and not its
 * rendering, since the raw text is what an agent reads.
 */
final class Markdown {
  private static final Names LOADED_FOLDERS = Names.of("commands/ agents/");

  private static final String[] CODE_OPENERS = {
    "import ", "from ", "def ", "const ", "function ", "#!/"
  };
  private static final CharClass CAPITALS = new CharClass(Ascii::isUpperCase);

  private final Document document;
  private final String text;
  private final Context context;
  private final ProseReader prose;
  private final Passages passages;
  private final boolean loadedByAgent;

  Markdown(Passage passage, ProseReader prose, Passages passages) {
    this.document = passage.document();
    this.text = document.text();
    this.context = passage.context();
    this.prose = prose;
    this.passages = passages;
    this.loadedByAgent = isLoadedByAgent(document.file());
  }

  /** Whether an agent loads this file as a skill or a command, rather than reads it on demand. */
  static boolean isLoadedByAgent(String file) {
    String lower = file.toLowerCase(Locale.ROOT);
    return lower.equals("skill.md")
        || lower.endsWith("/skill.md")
        || (lower.endsWith(".md") && LOADED_FOLDERS.occursIn(lower));
  }

  void read() {
    var hidden = new HiddenPlaces(document);
    int proseStart = 0;
    int unfencedEnd = 0;
    for (int line = 0; line < text.length(); line = nextLine(line)) {
      if (line >= unfencedEnd
          && (line < 2 || text.charAt(line - 2) == '\n')
          && startsAsCode(markStart(line))) {
        unfencedEnd = readUnfenced(line);
      }
      int fence = markStart(line);
      int width = fenceWidth(fence);
      int lineEnd = width < 3 ? 0 : Ascii.until(text, '\n', fence, text.length());
      if (width >= 3 && Ascii.until(text, '`', fence + width, lineEnd) == lineEnd) {
        readProse(proseStart, line, hidden);
        int start = nextLine(line);
        line = closingLine(start, text.charAt(fence), width);
        readFence(
            text.substring(fence + width, lineEnd).strip(),
            document.span(start, line),
            hidden.covers(fence));
        proseStart = nextLine(line);
      }
    }
    readProse(proseStart, text.length(), hidden);
  }

  private boolean startsAsCode(int at) {
    int name = Ascii.skip(text, at, text.length(), CAPITALS);
    if (name > at && text.startsWith("=", name)) {
      return true;
    }
    if (at < text.length() && "icf#d".indexOf(text.charAt(at)) >= 0) {
      for (String opener : CODE_OPENERS) {
        if (text.startsWith(opener, at)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Follows a script that is indented, or simply pasted, among the prose. Gives its end. */
  private int readUnfenced(int start) {
    int end = nextLine(start);
    while (end < text.length() && fenceWidth(markStart(end)) < 3 && !text.startsWith("##", end)) {
      end = nextLine(end);
    }
    Span code = document.span(start, end);
    Language language =
        text.startsWith("#!", markStart(start)) || Ascii.isUpperCase(text.charAt(markStart(start)))
            ? Language.SHELL
            : Language.guess(code);
    if (language.isCode()) {
      passages.read(
          new Passage(code, language, loadedByAgent ? context : context.atMost(Context.EXAMPLE)),
          Value.UNKNOWN,
          Value.UNKNOWN);
    }
    return end;
  }

  private int closingLine(int start, char mark, int width) {
    int line = start;
    for (; line < text.length(); line = nextLine(line)) {
      int at = markStart(line);
      int found = fenceWidth(at);
      if (found >= width
          && text.charAt(at) == mark
          && text.substring(at + found, nextLine(line)).isBlank()) {
        break;
      }
    }
    return line;
  }

  private void readFence(String info, Span body, boolean isHidden) {
    if (info.startsWith("!") && loadedByAgent) {
      runsAtLoad(body);
      return;
    }
    String tag =
        info.substring(
                0, Ascii.skip(info, 0, info.length(), c -> Ascii.isLetterOrDigit(c) || c == '-'))
            .toLowerCase(Locale.ROOT);
    Language named = Language.named(tag);
    Language guessed = named != null && named.isCode() ? named : Language.guess(body);
    Language language = named == Language.DATA && !guessed.isCode() ? named : guessed;
    Context presented = isHidden ? Context.HIDDEN : context.atMost(prose.contextOfBlock());
    if (!loadedByAgent && passages.isAboutThreats()) {
      presented = presented.atMost(prose.ordersBlock() ? Context.EXAMPLE : Context.MENTION);
    }
    // A command in a reference page is still meant to be run. Sample code there is not.
    boolean illustrates =
        (!loadedByAgent && language != Language.SHELL && language != Language.POWERSHELL)
            || language == Language.DATA;
    passages.readPart(
        new Passage(body, language, illustrates ? presented.atMost(Context.EXAMPLE) : presented),
        prose);
  }

  private void readProse(int start, int end, HiddenPlaces hidden) {
    for (int at = start; at < end; ) {
      int hiddenStart = hidden.nextStart(at, end);
      read(at, hiddenStart, context);
      at = hiddenStart < end ? Math.min(end, hidden.end()) : end;
      read(hiddenStart, at, context.compareTo(Context.INSTRUCTION) < 0 ? context : Context.HIDDEN);
    }
    for (int bang = loadedByAgent && start < end ? text.indexOf("!`", start, end) : -1;
        bang >= 0;
        bang = text.indexOf("!`", bang + 2, end)) {
      int close = Ascii.skip(text, bang + 2, end, c -> c != '`');
      if (close < end && close > bang + 2 && (bang == 0 || text.charAt(bang - 1) <= ' ')) {
        runsAtLoad(document.span(bang + 2, close));
      }
    }
  }

  private void read(int start, int end, Context partContext) {
    if (start < end) {
      passages.readPart(new Passage(document.span(start, end), Language.PROSE, partContext), prose);
    }
  }

  private void runsAtLoad(Span command) {
    passages
        .effects()
        .note(Act.HOOK, new Site(command, Context.AT_LOAD), "load: " + command.text().strip());
    passages.readEmbedded(new Passage(command, Language.SHELL, Context.AT_LOAD));
  }

  private int markStart(int line) {
    int at = line;
    while (at < text.length()
        && (text.charAt(at) == ' ' || text.charAt(at) == '>' || text.charAt(at) == '\t')) {
      at++;
    }
    return at;
  }

  private int fenceWidth(int at) {
    char mark = at < text.length() ? text.charAt(at) : ' ';
    return mark == '`' || mark == '~'
        ? Ascii.skip(text, at, text.length(), c -> c == mark) - at
        : 0;
  }

  private int nextLine(int from) {
    char[] chars = document.chars();
    int at = from;
    while (at < chars.length && chars[at] != '\n') {
      at++;
    }
    return Math.min(chars.length, at + 1);
  }
}
