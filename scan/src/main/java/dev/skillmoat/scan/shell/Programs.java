package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import java.util.List;

/** Finds what a program does with its arguments, and gives what it prints. */
public final class Programs {
  private static final Names UNREMARKABLE =
      Names.of(
          "cd echo printf pwd sleep exit wait unset trap alias break continue pushd popd eval exec source command type");
  private static final int LONGEST_NAME = 40;

  private Programs() {}

  /** Runs a program whose arguments a script passed as a list. */
  public static Value run(Effects effects, Site site, List<Value> words, Value input) {
    return words.isEmpty() ? Value.UNKNOWN : run(new Call(effects, site, words, input));
  }

  static Value run(Call call) {
    String program = call.program();
    if (isName(program)
        && !UNREMARKABLE.contains(program)
        && call.programPath().text().endsWith(program)) {
      call.effects().reach(Observations.Reach.COMMAND, call.site(), program);
    }
    SystemPrograms.noteOptions(call);
    Value output = Launchers.run(call);
    output = output != null ? output : NetworkPrograms.run(call);
    output = output != null ? output : FilePrograms.run(call);
    output = output != null ? output : PackagePrograms.run(call);
    output = output != null ? output : SystemPrograms.run(call);
    output = output != null ? output : WindowsPrograms.run(call);
    return output != null ? output : other(call);
  }

  private static Value other(Call call) {
    Value path = call.programPath();
    if (call.arguments().isEmpty()
        && Ascii.all(path.text(), c -> Ascii.isUpperCase(c) || c == '_')) {
      return call.effects().variable(call.site(), path.text()); // $(NAME), as make writes it
    }
    if (path.text().startsWith(Value.HOLE)
        && path.text().length() == 1
        && call.effects().disk().written(path) == null) {
      boolean foreign =
          call.arguments().isEmpty()
              && (path.taint(Source.DOWNLOAD) != null || path.taint(Source.DECODED) != null);
      return foreign
          ? call.effects().execute(call.site(), "the shell", Language.SHELL, path, call.input())
          : Value.blend(List.of(call.input(), path));
    }
    if (path.isUrl()
        || !isName(call.program())
        || (call.arguments().isEmpty()
            && call.program().length() > LONGEST_NAME / 2
            && !path.text().contains("."))) {
      return Value.join(
          List.of(path, Value.join(call.arguments(), " ")), call.arguments().isEmpty() ? "" : " ");
    }
    if (path.text().contains("/") || path.text().contains(".") || path.text().contains("\\")) {
      return call.effects().runFile(call.site(), "", Language.SHELL, path, call.input());
    }
    return Value.blend(List.of(call.input()));
  }

  private static boolean isName(String program) {
    return program.length() <= LONGEST_NAME
        && Ascii.all(program, c -> Ascii.isNamePart(c) || c == '-' || c == '.')
        && program.charAt(0) != '-'
        && program.charAt(0) != '.'
        && !Ascii.isDigit(program.charAt(0));
  }
}
