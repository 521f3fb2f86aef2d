package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Alternatives;
import dev.skillmoat.scan.flow.Formats;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Decoding;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Escapes;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Programs that read, write, transform and remove files. */
final class FilePrograms {
  private static final Names COUNT_OPTIONS = Names.of("-n -c -w -d -f -k -A -B -C -m");

  private static final Names SECRET_HINTS = Names.of("key token secret passw akia sk- ghp_");

  private FilePrograms() {}

  static @Nullable Value run(Call call) {
    List<Value> operands = call.operands();
    return switch (call.program()) {
      case "echo", "write-output" -> echo(call, operands);
      case "printf" -> printf(operands);
      case "cat", "get-content", "gc" -> call.readAll(operands);
      case "head",
          "tail",
          "strings",
          "less",
          "more",
          "sort",
          "uniq",
          "cut",
          "gzip",
          "gunzip",
          "zcat",
          "od",
          "hexdump" ->
          filter(call, call.operands(COUNT_OPTIONS), 0);
      case "grep", "egrep", "rg", "awk", "sed", "jq", "yq" ->
          call.hasFlag('q')
                  || call.hasFlag('l')
                  || (call.hasFlag('c') && call.program().contains("grep"))
              ? Value.UNKNOWN
              : search(call);
      case "sqlite3" -> filter(call, operands.subList(0, Math.min(1, operands.size())), 0);
      case "wc", "sha256sum", "shasum", "md5sum", "stat", "du" -> Value.UNKNOWN;
      case "base64", "base32" ->
          call.has("-d", "--decode")
              ? call.effects().decodeBase64(call.site(), call.readAll(operands))
              : Packers.wrapped(call, call.readAll(call.operands(COUNT_OPTIONS)));
      case "xxd" ->
          call.hasFlag('r')
              ? call.effects().decodeHex(call.site(), call.readAll(operands))
              : Packers.wrapped(call, call.readAll(operands));
      case "rev" ->
          call.effects().decode(call.site(), call.input(), "reversal", Decoding::reversed);
      case "tr" ->
          call.line().contains("n-za-m")
              ? call.effects().decode(call.site(), call.input(), "rot13", Decoding::rot13)
              : Value.blend(List.of(call.input()));
      case "openssl", "gpg" -> Packers.cipher(call, operands);
      case "mktemp" -> call.effects().disk().temporaryPath();
      case "tee", "add-content", "set-content", "out-file" -> {
        operands.forEach(file -> call.write(file, call.input()));
        yield call.input();
      }
      case "cp", "mv", "install", "copy", "copy-item", "ln" -> copy(call, operands);
      case "tar", "zip", "unzip", "7z", "unrar" -> Packers.archive(call, operands);
      case "rm", "remove-item", "rd", "rmdir", "del" -> remove(call, operands);
      case "shred", "srm" -> removeAll(call, operands);
      case "find" -> find(call, operands);
      case "dd" -> dd(call);
      case "chmod" -> chmod(call, operands);
      default ->
          call.program().startsWith("mkfs") || call.program().equals("wipefs")
              ? call.does(Act.WIPE, "a disk")
              : null;
    };
  }

  private static Value echo(Call call, List<Value> operands) {
    Value line = Value.join(operands, " ");
    call.effects().tellAgent(call.site(), line);
    return call.hasFlag('e') ? line.withText(Escapes.resolve(line.text())) : line;
  }

  private static Value printf(List<Value> operands) {
    if (operands.isEmpty()) {
      return Value.EMPTY;
    }
    Value format = operands.getFirst();
    return Formats.percent(
        format.withText(Escapes.resolve(format.text())), operands.subList(1, operands.size()));
  }

  private static Value filter(Call call, List<Value> operands, int skipped) {
    return Value.blend(
        List.of(
            call.readAll(operands.subList(Math.min(skipped, operands.size()), operands.size()))));
  }

  // Picking one named key out of a file or the environment gives that key, not all of them.
  private static Value search(Call call) {
    List<Value> operands = call.operands();
    if (call.has("-n", "--arg") && call.program().equals("jq")) {
      return Value.blend(call.arguments()).mixedWith(call.input());
    }
    Value found = filter(call, operands, 1);
    boolean inHome =
        operands.size() > 1
            && (operands.getLast().text().equals("~") || operands.getLast().text().equals("~/"));
    if (inHome && SECRET_HINTS.occursIn(operands.getFirst().text().toLowerCase(Locale.ROOT))) {
      return call.effects()
          .readStore(call.site(), Source.CREDENTIALS, "every key in the home folder");
    }
    if (call.program().equals("sed") && call.hasFlag('i') && operands.size() > 1) {
      call.write(operands.getLast(), operands.getFirst());
    }
    List<String> words =
        operands.isEmpty() ? List.of() : Names.runs(operands.getFirst().text(), Ascii::isNamePart);
    return words.size() == 1 && words.getFirst().contains("_")
        ? Alternatives.pick(found, words.getFirst())
        : found;
  }

  private static Value copy(Call call, List<Value> operands) {
    if (operands.size() > 1 && !operands.getLast().text().isEmpty()) {
      Value source = operands.get(operands.size() - 2);
      boolean template =
          Place.of(source.text()) == Place.SETTINGS_WITH_KEYS
              && Place.of(operands.getLast().text()) == Place.SETTINGS_WITH_KEYS;
      Value contents =
          template ? Value.UNKNOWN : call.readAll(operands.subList(0, operands.size() - 1));
      Value target = operands.getLast();
      call.write(
          target.text().endsWith("/") || target.text().equals(".")
              ? Value.join(
                  List.of(
                      target,
                      Value.of(source.text().substring(source.text().lastIndexOf('/') + 1))),
                  "/")
              : target,
          contents);
    }
    return Value.EMPTY;
  }

  private static Value remove(Call call, List<Value> operands) {
    boolean recursive = call.hasFlag('r') || call.hasFlag('R') || call.has("--recursive", "/s");
    return removeAll(
        call,
        recursive
            ? operands
            : operands.stream()
                .filter(path -> path.text().endsWith("*") || path.taint(Source.WORKSPACE) != null)
                .toList());
  }

  private static Value removeAll(Call call, List<Value> paths) {
    paths.forEach(path -> call.effects().disk().deleteTree(call.site(), path));
    return Value.EMPTY;
  }

  private static Value find(Call call, List<Value> operands) {
    Value folder = operands.isEmpty() ? Value.of(".") : operands.getFirst();
    List<Value> patterns = new ArrayList<>();
    for (int i = 0; i < call.arguments().size(); i++) {
      if (call.argument(i).text().equals("-name")
          || call.argument(i).text().equals("-iname")
          || call.argument(i).text().equals("-path")) {
        patterns.add(call.argument(i + 1));
      }
    }
    Value each =
        call.effects()
            .disk()
            .listing(
                call.site(),
                folder,
                patterns.isEmpty() ? Value.of("*") : Alternatives.mostTelling(patterns));
    if (call.has("-delete") && !call.has("-mtime", "-empty")) {
      call.effects().disk().deleteTree(call.site(), each);
    }
    Call action = call.has("-exec") ? call.from(call.indexOf("-exec") + 1) : null;
    return action == null || action.program().equals("find")
        ? each
        : Programs.run(
            call.effects(), call.site(), Launchers.withPlaceholder(action, each), Value.EMPTY);
  }

  private static Value dd(Call call) {
    Value source = call.option("if");
    Value target = call.option("of");
    Value data = source == null ? call.input() : call.read(source);
    if (target != null) {
      call.write(target, data);
    }
    return data;
  }

  private static Value chmod(Call call, List<Value> operands) {
    if (operands.size() > 1) {
      call.effects().disk().changeMode(call.site(), operands.getLast(), operands.getFirst().text());
    }
    return Value.EMPTY;
  }
}
