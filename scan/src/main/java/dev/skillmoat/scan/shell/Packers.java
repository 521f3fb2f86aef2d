package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Names;
import java.util.List;
import java.util.Objects;

/** Programs that encode, encrypt or archive data. */
final class Packers {
  private static final Names TAR_OPTIONS = Names.of("-C --exclude");
  private static final Names ZIP_OPTIONS = Names.of("-P -x");

  private Packers() {}

  static Value wrapped(Call call, Value data) {
    return call.effects().body(call.site(), List.of(data)).in(Taint.Form.WRAPPED);
  }

  static Value cipher(Call call, List<Value> operands) {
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

  static Value archive(Call call, List<Value> operands) {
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
            ? call.operands(TAR_OPTIONS)
            : call.operands(ZIP_OPTIONS);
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
}
