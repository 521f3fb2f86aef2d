package dev.skillmoat.scan.engine;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Budget;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Reader;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Folding;
import dev.skillmoat.scan.hidden.Layers;
import dev.skillmoat.scan.prose.ProseReader;
import dev.skillmoat.scan.script.Interpreter;
import dev.skillmoat.scan.script.Modules;
import dev.skillmoat.scan.shell.Shell;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import dev.skillmoat.skill.Limits;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands each passage to the readers for its language, and follows the passages that they find. */
final class Passages implements Reader {
  private static final int DEEPEST = 24;
  private static final int COST_OF_A_PASSAGE = 16;
  private static final Names RUN_UNASKED =
      Names.of("conftest.py sitecustomize.py usercustomize.py .pth .envrc");

  private static final Names PAGES = Names.of(".html .htm .svg .hta");

  private final OwnFiles ownFiles;
  private final Observations seen;
  private final Budget budget;
  private final Effects effects;
  private final Modules modules;
  private final boolean aboutThreats;

  // The fences of one file share their variables, as a reader's terminal would.
  private Shell shell;
  private final Map<Language, Interpreter> interpreters = new EnumMap<>(Language.class);
  private int depth;
  private int excursions;

  Passages(OwnFiles ownFiles, Observations seen, boolean aboutThreats) {
    this.ownFiles = ownFiles;
    this.seen = seen;
    this.aboutThreats = aboutThreats;
    this.budget = new Budget(seen);
    this.effects = new Effects(seen, this, budget);
    this.modules = new Modules(effects);
    this.shell = new Shell(effects);
  }

  Budget budget() {
    return budget;
  }

  boolean isAboutThreats() {
    return aboutThreats;
  }

  Effects effects() {
    return effects;
  }

  /** How often a reading has gone on to code, to another passage or to another file. */
  int excursions() {
    return excursions;
  }

  void readFile(Document file) {
    shell = new Shell(effects);
    interpreters.clear();
    depth = 0;
    effects.startFile();
    Language language = Language.of(file);
    Context context =
        language.isCode()
            ? Context.CODE
            : language == Language.PROSE ? Context.INSTRUCTION : Context.EXAMPLE;
    if (RUN_UNASKED.ends(file.file()) && language.isCode()) {
      context = Context.AT_LOAD;
      seen.add(Act.HOOK, file.span(0, 0), context, "start-up: " + file.file());
    }
    var passage = new Passage(fold(file, context).all(), language, context);
    Configuration.read(new SettingsFile(file, this), ownFiles);
    readWhole(passage);
    readAsRetyped(passage);
    // Whoever runs it by its extension takes no notice of a shebang.
    Language promised = Language.byName(file.file());
    if (promised != null && promised.isCode() && promised != language) {
      read(new Passage(passage.span(), promised, context), Value.UNKNOWN, Value.UNKNOWN);
    }
    if (PAGES.ends(file.file())) {
      readScriptElements(passage.document());
    }
    file.release();
    passage.document().release();
  }

  // A model takes any space for a space and a shell does not, so either reading could hide an
  // order.
  @SuppressWarnings("ReferenceEquality")
  private void readAsRetyped(Passage whole) {
    Document plain =
        whole.language().isCode() ? whole.document() : Folding.withPlainSpaces(whole.document());
    if (plain != whole.document()) {
      readWhole(new Passage(plain.all(), whole.language(), whole.context()));
      plain.release();
    }
  }

  private void readScriptElements(Document page) {
    String text = page.text();
    for (int open = text.indexOf("<script"); open >= 0; ) {
      int start = Math.min(text.length(), Ascii.until(text, '>', open, text.length()) + 1);
      int close = text.indexOf("</script", start);
      interpreter(
          new Passage(
              page.span(start, close < 0 ? text.length() : close),
              Language.JAVASCRIPT,
              Context.CODE),
          Value.UNKNOWN);
      open = close < 0 ? -1 : text.indexOf("<script", close);
    }
  }

  private Document fold(Document document, Context context) {
    return Folding.fold(document, context, seen, smuggled -> readLayer(smuggled, Context.HIDDEN));
  }

  private void readWhole(Passage passage) {
    ProseReader prose = new ProseReader(seen, effects, aboutThreats);
    if (passage.language() == Language.PROSE) {
      new Markdown(passage, prose, this).read();
    } else {
      readPart(passage, prose);
    }
  }

  /** Reads a stretch of a document as words, as layers, and as code if it is code. */
  void readPart(Passage passage, ProseReader prose) {
    // A comment or a string orders nobody until someone reads it, whatever the code around it does.
    boolean code = passage.language().isCode();
    prose.read(
        code && passage.context().runs()
            ? new Passage(passage.span(), passage.language(), Context.EXAMPLE)
            : passage);
    Layers.find(passage, seen, decoded -> readLayer(decoded, contextOfLayers(passage)));
    if (Modules.isModule(passage)) {
      excursions++;
      modules.read(passage.document(), passage.language());
    } else if (code) {
      interpreter(passage, prose.gatheredBefore(passage.span().start()));
    }
  }

  // Encoded text among instructions is hidden text, unless a security skill's reference shows it.
  private Context contextOfLayers(Passage passage) {
    if (passage.context() != Context.INSTRUCTION) {
      return passage.context();
    }
    return aboutThreats && !Markdown.isLoadedByAgent(passage.document().file())
        ? Context.EXAMPLE
        : Context.HIDDEN;
  }

  private void interpreter(Passage passage, Value holes) {
    excursions++;
    if (passage.language() == Language.SHELL || passage.language() == Language.POWERSHELL) {
      shell.read(passage, holes, Value.from(Source.INPUT, "its input", passage.span()));
    } else {
      interpreters
          .computeIfAbsent(passage.language(), _ -> new Interpreter(effects, modules))
          .read(passage, holes, Value.UNKNOWN);
    }
  }

  private void readLayer(Document decoded, Context context) {
    if (decoded.layers().size() > Limits.DECODING_LAYERS) {
      seen.gap(
          decoded.file(), "text is encoded more than " + Limits.DECODING_LAYERS + " layers deep");
    } else if (budget.spend(decoded.text().length() + COST_OF_A_PASSAGE, decoded.all())) {
      seen.add(Act.ENCODE, decoded.all(), context, decoded.encoding());
      Document folded = fold(decoded, context);
      Language language = Language.guess(folded.all());
      var passage =
          new Passage(
              folded.all(),
              language,
              context.runs() && !language.isCode() ? Context.HIDDEN : context);
      readWhole(passage);
      readAsRetyped(passage);
    }
  }

  /** Reads a text that configuration holds, as if it were a file of its own. */
  void readEmbedded(Passage passage) {
    excursions++;
    if (budget.spend(
        passage.span().end() - passage.span().start() + COST_OF_A_PASSAGE, passage.span())) {
      readWhole(passage);
    }
  }

  @Override
  public Value read(Passage passage, Value holes, Value input) {
    excursions++;
    Span span = passage.span();
    if (depth >= DEEPEST) {
      budget.giveUp(span);
      return Value.UNKNOWN;
    }
    if (!budget.spend(span.end() - span.start() + COST_OF_A_PASSAGE, span)) {
      return Value.UNKNOWN;
    }
    depth++;
    Value printed = Value.UNKNOWN;
    switch (passage.language()) {
      case SHELL, POWERSHELL -> printed = shell.read(passage, holes, input);
      case PYTHON, JAVASCRIPT, OTHER_CODE ->
          printed = new Interpreter(effects, modules).read(passage, holes, input);
      case PROSE, DATA -> new ProseReader(seen, effects, aboutThreats).read(passage);
    }
    depth--;
    return printed;
  }

  @Override
  public @Nullable Document ownFile(String path, Document from) {
    excursions++;
    return ownFiles.find(path, from);
  }
}
