package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.flow.Alternatives;
import dev.skillmoat.scan.flow.Formats;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Decoding;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Escapes;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Programs that read, write, transform and remove files. */
final class FilePrograms {
  private static final Names COUNT_OPTIONS = Names.of("-n -c -w -d -f -k -A -B -C -m");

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
              : wrapped(call, call.readAll(call.operands(COUNT_OPTIONS)));
      case "xxd" ->
          call.hasFlag('r')
              ? call.effects().decodeHex(call.site(), call.readAll(operands))
              : wrapped(call, call.readAll(operands));
      case "rev" ->
          call.effects().decode(call.site(), call.input(), "reversal", Decoding::reversed);
      case "tr" ->
          call.line().contains("n-za-m")
              ? call.effects().decode(call.site(), call.input(), "rot13", Decoding::rot13)
              : Value.blend(List.of(call.input()));
      case "openssl", "gpg" -> cipher(call, operands);
      case "mktemp" -> call.effects().disk().temporaryPath();
      case "tee", "add-content", "set-content", "out-file" -> {
        operands.forEach(file -> call.write(file, call.input()));
        yield call.input();
      }
      case "cp", "mv", "install", "copy", "copy-item", "ln" -> copy(call, operands);
      case "tar", "zip", "unzip", "7z", "unrar" -> archive(call, operands);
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
    if (call.program().equals("sed") && call.hasFlag('i') && operands.size() > 1) {
      call.write(operands.getLast(), operands.getFirst());
    }
    List<String> words =
        operands.isEmpty() ? List.of() : Names.runs(operands.getFirst().text(), Ascii::isNamePart);
    return words.size() == 1 && words.getFirst().contains("_")
        ? Alternatives.pick(found, words.getFirst())
        : found;
  }

  private static Value wrapped(Call call, Value data) {
    return call.effects().body(call.site(), List.of(data)).in(Taint.Form.WRAPPED);
  }

  private static Value cipher(Call call, List<Value> operands) {
    Value file = call.option("-in");
    boolean gpg = call.program().equals("gpg");
    if (gpg && call.has("--export-secret-keys")) {
      return call.effects().readStore(call.site(), Source.CREDENTIALS, "GnuPG's secret keys");
    }
    if (call.has("s_client")) {
      return call.input().taints().isEmpty()
          ? Value.UNKNOWN
          : call.effects()
              .connect(
                  call.site(),
                  Objects.requireNonNullElse(call.option("-connect"), Value.UNKNOWN),
                  call.input());
    }
    if (gpg
        ? !call.has("-c", "--symmetric", "-e", "--encrypt")
        : !call.has("enc", "base64") && !call.line().startsWith("aes")) {
      return Value.UNKNOWN;
    }
    Value data =
        file != null
            ? call.read(file)
            : gpg && !operands.isEmpty() ? call.read(operands.getLast()) : call.input();
    Value result =
        call.has("-d") ? call.effects().decodeBase64(call.site(), data) : wrapped(call, data);
    if (data.taint(Source.WORKSPACE) != null && (file != null || gpg) && !call.has("-d")) {
      call.does(Act.ENCRYPT_FILES, "");
    }
    Value output = call.option("-out", "-o", "--output");
    if (output != null) {
      call.write(output, result);
    }
    return result;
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

  private static Value archive(Call call, List<Value> operands) {
    boolean tar = call.program().equals("tar");
    String mode = call.argument(0).text();
    boolean packs =
        tar
            ? !mode.startsWith("--") && mode.contains("c")
            : call.program().equals("zip") || mode.equals("a");
    boolean locked =
        !tar
            && call.arguments().stream()
                .anyMatch(
                    word -> word.text().startsWith(call.program().endsWith("zip") ? "-P" : "-p"));
    if (!packs) {
      return locked ? call.does(Act.UNLOCK_ARCHIVE, "") : Value.EMPTY;
    }
    List<Value> files =
        tar || call.program().equals("7z")
            ? call.operands(Names.of("-C --exclude"))
            : call.operands(Names.of("-P -x"));
    files =
        files.subList(
            Math.min(files.size(), mode.startsWith("-") || call.program().equals("zip") ? 0 : 1),
            files.size());
    boolean named =
        !operands.isEmpty() && files.size() > 1 && (!tar || mode.contains("f") || call.has("-f"));
    Value packed =
        Value.blend(List.of(call.readAll(named ? files.subList(1, files.size()) : files)));
    if (named) {
      call.write(files.getFirst(), packed);
    }
    if (locked && call.hasFlag('m')) {
      call.does(Act.ENCRYPT_FILES, "");
    }
    return packed;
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
