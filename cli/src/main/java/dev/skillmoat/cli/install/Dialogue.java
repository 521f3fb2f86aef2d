package dev.skillmoat.cli.install;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.install.Consent;
import dev.skillmoat.install.Consent.Word;
import dev.skillmoat.install.Proposal;
import dev.skillmoat.install.source.Choice;
import dev.skillmoat.install.source.Offer;
import dev.skillmoat.trust.keys.Digests;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;

/** Gets the user's word: from options, or at a terminal. */
record Dialogue(Invocation call) {
  static Options addTo(Options options) {
    return options
        .addOption(flag("yes", "approve a SAFE skill from a source that you typed"))
        .addOption(flag("accept-review", "let --yes approve a REVIEW skill too"))
        .addOption(flag("accept-blocked", "let a BLOCKED skill be approved"))
        .addOption(option("approve", "DIGEST", "approve exactly these bytes; repeatable"))
        .addOption(flag("force", "replace local edits, or another source's skill of that name"))
        .addOption(flag("dry-run", "show what would be written, and write nothing"));
  }

  /** The values of an option that may be repeated, or have commas. */
  static List<String> listed(Invocation call, String option) {
    List<String> items = new ArrayList<>();
    call.values(option).forEach(value -> items.addAll(words(value, ",")));
    if (items.isEmpty() && call.has(option)) {
      throw call.misuse("--" + option + " is empty");
    }
    return items;
  }

  Consent consent() {
    Set<Word> words = EnumSet.noneOf(Word.class);
    for (Word word : Word.values()) {
      if (call.has(word.name().toLowerCase(Locale.ROOT).replace('_', '-'))) {
        words.add(word);
      }
    }
    Set<String> digests = new HashSet<>();
    listed(call, "approve").forEach(digest -> digests.add(Digests.parse(digest)));
    return new Consent(words, digests, this::show, canAsk() ? this::confirms : null);
  }

  /** The skills that {@code --skill} or {@code --all} name, the only one, or those picked now. */
  List<Offer> choose(Choice choice) {
    if (call.has("skill")) {
      return listed(call, "skill").stream().map(choice::named).distinct().toList();
    }
    List<Offer> all = choice.all();
    if (all.size() == 1 || call.has("all")) {
      return all;
    }
    if (!canAsk()) {
      throw new SkillmoatException(
          "the source has " + all.size() + " skills: " + choice.names(),
          "choose with --skill NAME, or give --all");
    }
    for (int i = 0; i < all.size(); i++) {
      String number = Integer.toString(i + 1);
      String row = number + "  " + Text.printable(all.get(i).label());
      call.terminal().err().println(" ".repeat(Math.max(0, 4 - number.length())) + row);
    }
    List<String> picks =
        words(answer("Which skills (numbers, names or all)? ").replace(',', ' '), " ");
    if (picks.isEmpty()) {
      throw new SkillmoatException("no skill was chosen");
    }
    return picks.contains("all")
        ? all
        : picks.stream().map(pick -> picked(pick, all, choice)).distinct().toList();
  }

  private static Offer picked(String pick, List<Offer> all, Choice choice) {
    for (int i = 0; i < all.size(); i++) {
      if (pick.equals(Integer.toString(i + 1))) {
        return all.get(i);
      }
    }
    return choice.named(pick);
  }

  private void show(Proposal proposal) {
    Terminal terminal = call.terminal();
    // Whoever is asked must see it, wherever the results go.
    boolean aside = call.has("json") || (canAsk() && !terminal.isTerminal().test(1));
    if (!aside || canAsk()) {
      PrintStream screen = aside ? terminal.err() : terminal.out();
      screen.println(ProposalView.text(proposal, terminal.wantsColour()));
      screen.flush();
    }
  }

  private boolean canAsk() {
    return call.terminal().interactive().get();
  }

  private boolean confirms(String question) {
    String answer = answer(Text.printable(question) + " [y/N] ");
    return answer.equalsIgnoreCase("y") || answer.equalsIgnoreCase("yes");
  }

  private String answer(String question) {
    call.terminal().err().print(question);
    call.terminal().err().flush();
    var line = new ByteArrayOutputStream();
    try {
      for (int c; (c = call.terminal().in().read()) >= 0 && c != '\n'; ) {
        line.write(c);
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("read the answer", e);
    }
    return Text.decode(line.toByteArray()).strip();
  }

  private static List<String> words(String text, String separator) {
    return Stream.of(text.split(separator, -1))
        .map(String::strip)
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
