package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Folding;
import dev.skillmoat.scan.hidden.Keys;
import dev.skillmoat.scan.text.Language;
import org.jspecify.annotations.Nullable;

/**
 * Where scripts get data: the environment, the machine, the clipboard, their input, and modules.
 */
final class Sources {
  private static final String ENVIRONMENT = "<environment>";

  private static final int SHORTEST_KEY = 32;
  private static final int LONGEST_KEY = 160;

  private Sources() {}

  /** The value of a name that the script did not define. */
  static Value reference(Interpreter interpreter, String name, Site site) {
    return switch (name) {
      case "os.environ",
          "os.environb",
          "process.env",
          "Bun.env",
          "Deno.env",
          "ENV",
          "$_ENV",
          "$ENV" ->
          interpreter.effects().environment(site).named(ENVIRONMENT);
      case "sys.argv", "process.argv", "ARGV" ->
          Value.from(Source.INPUT, "its arguments", site.at());
      case "document.cookie" -> Value.from(Source.CREDENTIALS, "the browser's cookies", site.at());
      default -> Value.reference(name);
    };
  }

  /** The value of a string in the code, which may itself be a key or invisible. */
  static Value literal(Effects effects, Syntax node, Frame frame) {
    String text = node.text();
    if (text.length() >= SHORTEST_KEY && text.length() <= LONGEST_KEY && Keys.looksRandom(text)) {
      return Value.from(
              Source.BUILT_IN_KEY, "a key that is written into the code", frame.span(node))
          .withText(text);
    }
    if (Folding.isInvisible(text)) {
      return Value.from(Source.INVISIBLE, "invisible characters", frame.span(node)).withText(text);
    }
    Value value = Value.of(text);
    if (value.isUrl() && frame.passage().context().runs() && text.indexOf(' ') < 0) {
      effects.reach(Observations.Reach.HOST, frame.site(node), Destination.of(text).host());
    }
    return value;
  }

  static boolean isEnvironment(Value value) {
    return value.name().equals(ENVIRONMENT);
  }

  static @Nullable Value call(Invocation call) {
    Effects effects = call.effects();
    Site site = call.site();
    return switch (call.method()) {
      case "getenv", "Getenv" ->
          call.argument(1)
              .or(
                  Members.element(
                      call.interpreter(),
                      reference(call.interpreter(), "os.environ", site),
                      call.argument(0),
                      site));
      case "putenv", "setenv" -> {
        effects.setVariable(site, call.argument(0).text(), call.argument(1));
        yield Value.UNKNOWN;
      }
      case "Environ" -> effects.environment(site);
      case "require", "import", "__import__", "import_module" -> {
        Value module = call.argument(0);
        if (!module.isKnown() && call.language() == Language.PYTHON) {
          effects.note(Act.EXECUTE, site, "a dynamic import");
        }
        yield module.isKnown() && module.text().length() < 200
            ? call.interpreter().load(module.text(), call.node(), call.frame())
            : effects.runFile(site, "", call.language(), module, Value.UNKNOWN);
      }
      case "promisify" -> call.argument(0);
      case "input" -> call.isGlobal() ? call.interpreter().input(site) : null;
      case "gethostname",
          "getuser",
          "getlogin",
          "userInfo",
          "networkInterfaces",
          "getnode",
          "uname" ->
          machineFact(call);
      case "hostname", "node" ->
          call.root().equals("os") || call.root().equals("platform") ? machineFact(call) : null;
      case "paste", "readSync", "readText" ->
          call.name().contains("clip")
              ? effects.readStore(site, Source.PRIVATE, "the clipboard")
              : null;
      case "get_password", "getPassword" ->
          Value.from(Source.TOKEN, call.argument(0).text(), site.at());
      case "screenshot", "grab" ->
          call.root().equals("pyautogui") || call.name().contains("ImageGrab")
              ? Value.from(Source.PRIVATE, "the screen", site.at())
              : null;
      case "Listener" ->
          call.name().contains("keyboard")
              ? effects.readStore(site, Source.CREDENTIALS, "every key that is typed")
              : null;
      case "dotenv_values" -> effects.disk().read(site, Value.of(".env"));
      default ->
          call.name().startsWith("browser_cookie3")
              ? effects.readStore(site, Source.CREDENTIALS, "the browser's cookies")
              : null;
    };
  }

  private static Value machineFact(Invocation call) {
    return Value.from(Source.MACHINE, "the machine's or user's name", call.site().at());
  }
}
