package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One program with its expanded arguments and its input. */
final class Call {
  private final Effects effects;
  private final Site site;
  private final List<Value> words;
  private final Value input;
  private final String program;

  Call(Effects effects, Site site, List<Value> words, Value input) {
    this.effects = effects;
    this.site = site;
    this.words = words;
    this.input = input;
    this.program = programOf(words.getFirst().text());
  }

  // A command in prose may have the sentence's full stop stuck to it.
  private static String programOf(String word) {
    int end = Ascii.skipBack(word, 1, word.length(), c -> ".,:`".indexOf(c) >= 0);
    int start = Math.max(word.lastIndexOf('/', end), word.lastIndexOf('\\', end)) + 1;
    String name = word.substring(Math.min(start, end), end).toLowerCase(Locale.ROOT);
    name = name.startsWith("@") ? name.substring(1) : name;
    return name.endsWith(".exe") ? name.substring(0, name.length() - 4) : name;
  }

  Effects effects() {
    return effects;
  }

  Site site() {
    return site;
  }

  Value input() {
    return input;
  }

  /** The program's name, in lower case and without its folder. */
  String program() {
    return program;
  }

  Value programPath() {
    return words.getFirst();
  }

  List<Value> arguments() {
    return words.subList(1, words.size());
  }

  Value argument(int index) {
    return index + 1 < words.size() ? words.get(index + 1) : Value.EMPTY;
  }

  /** The command that starts at this argument, as {@code sudo} and {@code xargs} run it. */
  @Nullable Call from(int index) {
    return index + 1 < words.size()
        ? new Call(effects, site, words.subList(index + 1, words.size()), input)
        : null;
  }

  /** Whether any argument is one of these, in any letter case. */
  boolean has(String... options) {
    return indexOf(options) >= 0;
  }

  int indexOf(String... options) {
    for (int i = 1; i < words.size(); i++) {
      for (String option : options) {
        if (words.get(i).text().equalsIgnoreCase(option)) {
          return i - 1;
        }
      }
    }
    return -1;
  }

  /** Whether a short option is given, alone or in a cluster such as {@code -rf}. */
  boolean hasFlag(char letter) {
    return indexOfFlag(letter) >= 0;
  }

  int indexOfFlag(char letter) {
    for (int i = 1; i < words.size(); i++) {
      String word = words.get(i).text();
      if (word.length() > 1
          && word.charAt(0) == '-'
          && word.indexOf(letter) > 0
          && Ascii.all(word.substring(1), Ascii::isLetter)) {
        return i - 1;
      }
    }
    return -1;
  }

  /** The value of an option, given as the next argument or after {@code =}. */
  @Nullable Value option(String... options) {
    for (int i = 1; i < words.size(); i++) {
      String word = words.get(i).text();
      for (String option : options) {
        if (word.equals(option) || (option.length() > 2 && word.equalsIgnoreCase(option))) {
          return argument(i);
        }
        if (word.startsWith(option) && word.startsWith("=", option.length())) {
          return words.get(i).withText(word.substring(option.length() + 1));
        }
      }
    }
    return null;
  }

  List<Value> operands() {
    return operands(Names.NONE);
  }

  /** The arguments that are neither options nor the values of the options named. */
  List<Value> operands(Names optionsWithValues) {
    List<Value> operands = new ArrayList<>();
    for (int i = 1; i < words.size(); i++) {
      String word = words.get(i).text();
      if (word.length() < 2 || word.charAt(0) != '-') {
        operands.add(words.get(i));
      } else if (optionsWithValues.contains(word)) {
        i++;
      }
    }
    return operands;
  }

  /** All arguments as one line in lower case. */
  String line() {
    return Value.join(arguments(), " ").text().toLowerCase(Locale.ROOT);
  }

  /** What a file that an argument names holds; {@code -} is the input. */
  Value read(Value file) {
    return file.text().equals("-") ? input : Shell.contents(effects, site, file);
  }

  /** What the files hold, or the input if there are none. */
  Value readAll(List<Value> files) {
    List<Value> contents = new ArrayList<>();
    for (Value file : files) {
      contents.add(read(file));
    }
    return contents.isEmpty()
        ? input
        : contents.size() == 1 ? contents.getFirst() : Value.blend(contents);
  }

  void write(Value path, Value contents) {
    effects.disk().write(site, path, contents);
  }

  /** Notes what the call does. It prints nothing of interest. */
  Value does(Act act, String object) {
    effects.note(act, site, object);
    return Value.EMPTY;
  }
}
