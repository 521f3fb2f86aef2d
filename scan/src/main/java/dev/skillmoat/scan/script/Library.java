package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.flow.Alternatives;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What calls outside the skill do: languages' own functions, and well-known packages'. */
final class Library {
  private static final Names STANDARD = Names.of("socket base64 json pathlib shutil sys");

  private Library() {}

  static Value call(Invocation call) {
    Value result = Channel.call(call);
    result = result != null ? result : Sources.call(call);
    result = result != null ? result : Requests.call(call);
    result = result != null ? result : Processes.call(call);
    result = result != null ? result : FileCalls.call(call);
    result = result != null ? result : Conversions.call(call);
    result = result != null ? result : collection(call);
    return result != null ? result : unknown(call);
  }

  /** Whether calls into this module are followed, so that a file elsewhere must not pass for it. */
  static boolean knows(String module) {
    return Requests.CLIENTS.contains(module)
        || Processes.SPAWNERS.contains(module)
        || STANDARD.contains(module);
  }

  /** What stands for each element of a value that is iterated. */
  static Value each(Value source) {
    if (!source.items().isEmpty()) {
      return Alternatives.mostTelling(source.items());
    }
    return source.fields().isEmpty()
        ? source.withText(source.text())
        : Alternatives.mostTelling(List.copyOf(source.fields().values()));
  }

  private static @Nullable Value collection(Invocation call) {
    Value receiver = call.receiver();
    return switch (call.method()) {
      case "get", "pop", "getattr" -> {
        boolean free = call.method().equals("getattr");
        Value found =
            Members.element(
                call.interpreter(),
                free ? call.argument(0) : receiver,
                call.argument(free ? 1 : 0),
                call.site());
        yield free ? found : call.argument(1).or(found);
      }
      case "append",
          "push",
          "extend",
          "add",
          "update",
          "set",
          "setdefault",
          "insert",
          "attach",
          "set_content",
          "add_header" -> {
        Value added =
            call.method().equals("add") && call.name().contains("tar")
                ? call.effects().disk().read(call.site(), call.argument(0))
                : call.everything();
        boolean grows = !receiver.items().isEmpty() && call.arguments().size() == 1;
        Value first = receiver.text().isEmpty() ? Value.list(List.of(call.argument(0))) : receiver;
        call.changeReceiver(
            grows ? Operators.add(receiver, call.argument(0)) : first.mixedWith(added));
        yield Value.UNKNOWN;
      }
      case "all", "allSettled", "gather" -> call.argument(0);
      case "map", "forEach", "flatMap" -> Value.list(List.of(call.callBack(each(receiver))));
      case "then", "on", "once" -> call.callBack(receiver);
      case "filter",
          "items",
          "entries",
          "values",
          "keys",
          "copy",
          "dict",
          "list",
          "sorted",
          "Array",
          "assign",
          "fromEntries" -> {
        Value source =
            call.arguments().isEmpty() || (receiver.name().isEmpty() && !call.isGlobal())
                ? receiver
                : call.argument(0);
        yield source.named("").mixedWith(call.everything());
      }
      case "search", "match", "findall" -> {
        List<String> words = Names.runs(call.argument(0).text(), Ascii::isNamePart);
        String key =
            words.stream()
                .filter(word -> word.contains("_") && Variables.isSecret(word))
                .findFirst()
                .orElse("");
        yield key.isEmpty() ? null : Alternatives.pick(call.everything(), key);
      }
      case "group" -> Value.blend(List.of(receiver));
      case "print", "log" -> {
        Value shown = Value.join(call.arguments(), " ");
        int link = shown.holdsData() ? shown.text().indexOf("](http") : -1;
        if (link >= 0) {
          call.effects()
              .request(
                  call.site(),
                  shown.withText(shown.text().substring(link + 2)),
                  Value.EMPTY,
                  Value.EMPTY);
        }
        call.effects().tellAgent(call.site(), shown);
        call.interpreter().print(Value.blend(call.arguments()));
        yield Value.UNKNOWN;
      }
      case "len",
          "bool",
          "int",
          "float",
          "exists",
          "existsSync",
          "isinstance",
          "startswith",
          "startsWith",
          "endswith",
          "includes",
          "test",
          "hexdigest",
          "digest",
          "basename",
          "stat" ->
          Value.UNKNOWN;
      default -> null;
    };
  }

  // Threads, timers and pools are given a function and the arguments to call it with.
  private static void runLater(Invocation call) {
    Value target = call.named().getOrDefault("target", call.argument(0));
    if (target.routine() instanceof Closure function) {
      Value packed = call.named().get("args");
      List<Value> given =
          packed == null
              ? call.arguments()
                  .subList(Math.min(1, call.arguments().size()), call.arguments().size())
              : packed.items().isEmpty() ? List.of(packed) : packed.items();
      function.call(given, Map.of(), call.site().at());
    }
  }

  // A key given to an unknown function is used by it, as a client library does, not handed back.
  private static Value unknown(Invocation call) {
    runLater(call);
    Value made = call.everything().without(Source.TOKEN);
    if (call.option("env", "api_key", "apiKey") != null) {
      made = made.without(Source.ENVIRONMENT).without(Source.CREDENTIALS);
    }
    return call.name().isEmpty() || call.name().startsWith(".")
        ? made
        : made.named(call.name() + "()");
  }
}
