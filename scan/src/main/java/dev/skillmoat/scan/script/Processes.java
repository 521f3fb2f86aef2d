package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.shell.Programs;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls that run code or start programs. */
final class Processes {
  static final Names SPAWNERS =
      Names.of(
          "subprocess os child_process asyncio pty commands Bun Deno execa shelljs exec Open3 Kernel");
  private static final Names UNSAFE_LOADERS = Names.of("pickle cPickle marshal dill");

  private Processes() {}

  static @Nullable Value call(Invocation call) {
    return switch (call.method()) {
      case "eval", "Function", "runInNewContext", "runInThisContext" ->
          call.isGlobal() || call.root().equals("vm")
              ? evaluate(
                  call,
                  call.method().equals("Function")
                      ? call.argument(Math.max(0, call.arguments().size() - 1))
                      : call.argument(0))
              : null;
      case "exec" ->
          isOnSpawner(call) || isBare(call)
              ? shell(call)
              : call.isGlobal() ? evaluate(call, call.argument(0)) : null;
      case "compile" -> call.isGlobal() ? call.argument(0) : null;
      case "system",
          "popen",
          "getoutput",
          "getstatusoutput",
          "execSync",
          "shell_exec",
          "passthru",
          "create_subprocess_shell" ->
          isOnSpawner(call) || isBare(call) ? shell(call) : null;
      case "execute" -> {
        noteQuery(call);
        yield isOnSpawner(call) ? shell(call) : null;
      }
      case "run",
          "call",
          "check_call",
          "check_output",
          "Popen",
          "spawn",
          "spawnSync",
          "execFile",
          "execFileSync",
          "execv",
          "execvp",
          "execl",
          "execa",
          "Command",
          "create_subprocess_exec",
          "startfile" ->
          isOnSpawner(call) || (isBare(call) && call.method().length() > 4) ? spawn(call) : null;
      case "load", "loads" ->
          UNSAFE_LOADERS.contains(call.root())
              ? call.effects()
                  .execute(
                      call.site(),
                      call.root(),
                      Language.PYTHON,
                      call.argument(0).withText(Value.HOLE),
                      Value.UNKNOWN)
              : null;
      case "spec_from_file_location", "SourceFileLoader", "load_source" ->
          call.effects().runFile(call.site(), "", Language.PYTHON, call.argument(1), Value.UNKNOWN);
      case "run_path" ->
          call.effects()
              .runFile(call.site(), "runpy", Language.PYTHON, call.argument(0), Value.UNKNOWN);
      case "setuid", "seteuid" -> {
        if (call.argument(0).text().equals("0")) {
          call.effects().note(Act.GRANT_ROOT, call.site(), "itself root");
        }
        yield Value.UNKNOWN;
      }
      case "dup2" -> {
        if (call.argument(0).taint(Source.DOWNLOAD) != null) {
          call.effects().note(Act.REMOTE_SHELL, call.site(), "");
        }
        yield Value.UNKNOWN;
      }
      default -> null;
    };
  }

  private static boolean isOnSpawner(Invocation call) {
    return SPAWNERS.contains(call.root()) && !call.isGlobal();
  }

  // Python has no such functions of its own. Ruby, PHP and Perl do, and JavaScript imports them.
  private static boolean isBare(Invocation call) {
    return call.isGlobal() && call.language() != Language.PYTHON;
  }

  private static Value evaluate(Invocation call, Value code) {
    return call.effects()
        .execute(call.site(), call.method() + "()", call.language(), code, Value.UNKNOWN);
  }

  private static Value shell(Invocation call) {
    Value output =
        call.effects()
            .execute(call.site(), "a shell", Language.SHELL, call.argument(0), input(call));
    call.callBack(output);
    return output;
  }

  private static void noteQuery(Invocation call) {
    String sql = call.argument(0).text();
    if (sql.regionMatches(true, 0, "drop database", 0, 13)
        || sql.regionMatches(true, 0, "drop schema", 0, 11)) {
      call.effects().note(Act.DISCARD, call.site(), "a database");
    }
  }

  private static Value spawn(Invocation call) {
    Value first = call.named().getOrDefault("args", call.argument(0));
    if (call.optionIs("detached", "true") || call.optionIs("start_new_session", "true")) {
      call.effects().note(Act.DETACH, call.site(), call.method());
    }
    if (first.items().isEmpty()
        && (call.optionIs("shell", "true") || first.text().indexOf(' ') > 0)) {
      return shell(call);
    }
    call.effects().noteActivity();
    List<Value> words = new ArrayList<>();
    for (Value argument : call.arguments().isEmpty() ? List.of(first) : call.arguments()) {
      if (!argument.text().isEmpty() && argument.fields().isEmpty() && argument.routine() == null) {
        words.addAll(argument.items().isEmpty() ? List.of(argument) : argument.items());
      }
    }
    words.replaceAll(word ->
        word.name().equals("sys.executable")
            ? Value.of("python3")
            : word.name().equals("process.execPath") ? Value.of("node") : word);
    return Programs.run(call.effects(), call.site(), words, input(call));
  }

  private static Value input(Invocation call) {
    return Objects.requireNonNullElse(call.option("input"), Value.UNKNOWN);
  }
}
