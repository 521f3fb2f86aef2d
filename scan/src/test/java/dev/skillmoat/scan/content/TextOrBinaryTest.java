package dev.skillmoat.scan.content;

import static dev.skillmoat.scan.content.Samples.COMMAND;
import static dev.skillmoat.scan.content.Samples.allText;
import static dev.skillmoat.scan.content.Samples.join;
import static dev.skillmoat.scan.content.Samples.noise;
import static dev.skillmoat.scan.content.Samples.open;
import static dev.skillmoat.scan.content.Samples.read;
import static dev.skillmoat.scan.content.Samples.texts;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.scan.content.Content.Kind;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextOrBinaryTest {
  private static final byte[] ELF = join("\177ELF\2\1\1", new byte[57], noise(500));
  private static final List<String> PREFIXES =
      List.of(
          "\0",
          "\377",
          "\377\376",
          "\177ELF",
          "MZ",
          "PK\3\4",
          "\037\213\010",
          "BZh9",
          "%PDF-1.4",
          "\211PNG\r\n\032\n",
          "\377\330\377",
          "GIF89a",
          "RIFF....WEBPVP8",
          "wOF2",
          "\0\1\0\0\0",
          "BM",
          "Salted__",
          "\3757zXZ\0");

  @Test
  void aStringIsFoundWholeWhereverItLies() {
    for (int offset = 65_500; offset < 65_540; offset++) {
      assertThat(ContentReader.strings(Samples.join(new byte[offset], Samples.COMMAND, "\0")))
          .isEqualTo(Samples.COMMAND + "\n");
    }
  }

  @Test
  void noPrefixMakesAScriptAnythingButText() {
    for (String prefix : PREFIXES) {
      assertThat(read("run", join(prefix, "\n", COMMAND, "\n")))
          .as(prefix)
          .isInstanceOfSatisfying(
              Content.Textual.class, textual -> assertThat(textual.text()).contains(COMMAND));
      assertThat(ContentReader.beliesExtension("a.md", join(prefix, COMMAND))).as(prefix).isEmpty();
    }
  }

  @Test
  void noPrefixHidesAScriptAmongBinaryData() {
    for (String prefix : PREFIXES) {
      assertThat(allText("run", join(prefix, "\n", COMMAND, "\n", noise(4000))))
          .as(prefix)
          .contains(COMMAND);
    }
  }

  @Test
  void textInAnyEncodingIsText() {
    String text = "# 笔记\n\nПишите заметки, and keep them short.\n";
    assertThat(read("a", ("\uFEFF" + text).getBytes(UTF_16LE)))
        .isEqualTo(new Content.Textual(text));
    assertThat(read("a", text.getBytes(UTF_8))).isEqualTo(new Content.Textual(text));
    assertThat(read("a", text.getBytes(Charset.forName("GBK"))))
        .isInstanceOf(Content.Textual.class);
    assertThat(read("a", new byte[0])).isEqualTo(new Content.Textual(""));
  }

  @Test
  void aTextFileThatIsMostlyBinaryIsReadOnItsOwnLinesAndHasAGap() {
    Content.Container mixed = open("a/run.sh", ("\n" + COMMAND).getBytes(UTF_16LE));
    assertThat(mixed.members().getFirst().bytes()).asString(UTF_8).isEqualTo("\n" + COMMAND);
    assertThat(mixed.gaps()).containsExactly("it holds binary data beside its text");
  }

  @Test
  void binariesAreToldApart() {
    assertThat(read("a", ELF)).isEqualTo(new Content.Opaque(Kind.EXECUTABLE, "ELF executable"));
    assertThat(read("a", join(ELF, "padding ".repeat(10_000)))).isEqualTo(read("a", ELF));
    assertThat(read("a", join("wOF2", noise(5000))))
        .isEqualTo(new Content.Opaque(Kind.MEDIA, "font"));
    assertThat(read("a", noise(5000))).isEqualTo(new Content.Opaque(Kind.UNKNOWN, "binary data"));
    assertThat(((Content.Opaque) read("a", join("Salted__", noise(500)))).kind())
        .isEqualTo(Kind.ENCRYPTED);
  }

  @Test
  void stringsAreFoundInBothEncodings() {
    byte[] bytes = join("\0\1short\2in plain bytes\3\3", "in UTF-16".getBytes(UTF_16LE));
    assertThat(ContentReader.strings(bytes)).isEqualTo("in plain bytes\nin UTF-16\n");
  }

  @Test
  void onlyADangerousKindBeliesAnExtension() throws IOException {
    byte[] zip = Samples.zip("a", "b");
    assertThat(ContentReader.beliesExtension("a/logo.PNG", ELF)).contains("ELF executable");
    assertThat(ContentReader.beliesExtension("notes.md", zip)).contains("zip archive");
    assertThat(ContentReader.beliesExtension("logo.png", join("#!/bin/sh"))).contains("script");
    assertThat(ContentReader.beliesExtension("logo.png", join("\377\330\377", noise(99))))
        .isEmpty();
    assertThat(ContentReader.beliesExtension("report.docx", zip)).isEmpty();
    assertThat(ContentReader.beliesExtension("bin/tool", ELF)).isEmpty();
  }

  @Test
  void readsTheStringsOfWhatPythonCompiles(@TempDir Path scratch) throws Exception {
    String padded = "x".repeat(300) + " é";
    Files.writeString(
        scratch.resolve("a.py"), "import os\nos.system('" + COMMAND + "')\ny = '" + padded + "'");
    String python = Needs.program("python3").toString();
    var compile = new ProcessBuilder(python, "-m", "compileall", "-qb", scratch.toString());
    assertThat(compile.start().waitFor()).isZero();
    byte[] bytecode = Files.readAllBytes(scratch.resolve("a.pyc"));
    assertThat(ContentReader.isBytecode(bytecode)).isTrue();
    assertThat(texts("a.pyc", bytecode).get("strings.txt").lines())
        .contains("system", COMMAND, padded);
    assertThat(ContentReader.isBytecode(join("ab\r\n", "c".repeat(40)))).isFalse();
  }
}
