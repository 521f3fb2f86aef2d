package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A skill's own modules. Each is read once however often it is imported. */
public final class Modules {
  private static final int DEEPEST_IMPORT = 12;
  private static final int MOST_KEPT = 2 << 20;
  private static final List<String> PYTHON_ENDINGS = List.of(".py", "/__init__.py");
  private static final List<String> JAVASCRIPT_ENDINGS =
      List.of("", ".js", ".mjs", ".cjs", ".ts", "/index.js", "/index.ts");

  private final Effects effects;
  private final Map<String, Value> loaded = new HashMap<>();
  private final Set<String> imported = new HashSet<>();
  private long kept;
  private int depth;

  public Modules(Effects effects) {
    this.effects = effects;
  }

  /** Whether this is a whole file, as it is saved, that another could import. */
  public static boolean isModule(Passage passage) {
    return (passage.language() == Language.PYTHON || passage.language() == Language.JAVASCRIPT)
        && passage.context() == Context.CODE
        && passage.document().isFile()
        && passage.span().start() == 0;
  }

  Value load(String module, Passage importer, Site site) {
    boolean python = importer.language() == Language.PYTHON;
    if (python || module.startsWith(".")) {
      String path = python ? String.join("/", Names.runs(module, c -> c != '.')) : module;
      for (String ending : python ? PYTHON_ENDINGS : JAVASCRIPT_ENDINGS) {
        Document own = effects.reader().ownFile(path + ending, importer.document());
        if (own != null
            && (!Library.knows(module) || isBeside(own, importer.document()))
            && !own.file().equals(importer.document().file())
            && Language.of(own) == importer.language()) {
          return read(own, importer.language()).named(python ? module : "");
        }
      }
    }
    if (imported.add(module)) {
      effects.note(Act.IMPORT, site, (python ? "pypi:" : "npm:") + module);
    }
    return Value.reference(
        module.startsWith("node:") ? module.substring("node:".length()) : module);
  }

  private static boolean isBeside(Document module, Document importer) {
    return module
        .file()
        .regionMatches(
            0,
            importer.file(),
            0,
            1 + Math.max(module.file().lastIndexOf('/'), importer.file().lastIndexOf('/')));
  }

  /** Reads a file unless that has been done, and gives what it exports. */
  public Value read(Document file, Language language) {
    Value exports = loaded.get(file.file());
    if (exports == null && depth < DEEPEST_IMPORT) {
      var interpreter = new Interpreter(effects, this);
      loaded.put(file.file(), Value.UNKNOWN);
      depth++;
      interpreter.read(
          new Passage(file.all(), language, Context.CODE), Value.UNKNOWN, Value.UNKNOWN);
      depth--;
      exports = interpreter.exports();
      kept += file.text().length();
      // Exports hold on to syntax trees. Past a point, a file that nothing has imported yet lets go
      // of them.
      if (kept > MOST_KEPT && depth == 0) {
        loaded.remove(file.file());
      } else {
        loaded.put(file.file(), exports);
      }
    }
    return exports == null ? Value.UNKNOWN : exports;
  }
}
