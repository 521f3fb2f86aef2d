package dev.skillmoat.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;

/** A file of names and numbers, such as {@code /proc/1/status}. Empty if it cannot be read. */
record ProcFile(String text) {
  static ProcFile read(File folder, String name) {
    try (var in = new FileInputStream(new File(folder, name))) {
      return new ProcFile(new String(in.readAllBytes(), ISO_8859_1));
    } catch (IOException e) {
      return new ProcFile("");
    }
  }

  boolean has(String label) {
    return text.contains(label);
  }

  /** The sum of the numbers that follow these labels. */
  long number(String... labels) {
    long sum = 0;
    for (String label : labels) {
      int found = text.indexOf(label);
      int at = found < 0 ? text.length() : found + label.length();
      while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
        at++;
      }
      long number = 0;
      for (; at < text.length() && Character.isDigit(text.charAt(at)); at++) {
        number = number * 10 + text.charAt(at) - '0';
      }
      sum += number;
    }
    return sum;
  }
}
