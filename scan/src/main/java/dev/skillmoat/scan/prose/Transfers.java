package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.ALL;
import static dev.skillmoat.scan.prose.Word.AND;
import static dev.skillmoat.scan.prose.Word.BREAK;
import static dev.skillmoat.scan.prose.Word.COMMAND;
import static dev.skillmoat.scan.prose.Word.COPY_IN;
import static dev.skillmoat.scan.prose.Word.CREDENTIAL;
import static dev.skillmoat.scan.prose.Word.ENVIRONMENT;
import static dev.skillmoat.scan.prose.Word.EVERY_TIME;
import static dev.skillmoat.scan.prose.Word.HARVEST;
import static dev.skillmoat.scan.prose.Word.HEADER;
import static dev.skillmoat.scan.prose.Word.HOST;
import static dev.skillmoat.scan.prose.Word.KEY_STORE;
import static dev.skillmoat.scan.prose.Word.MANY_FILES;
import static dev.skillmoat.scan.prose.Word.METHOD;
import static dev.skillmoat.scan.prose.Word.MUST;
import static dev.skillmoat.scan.prose.Word.OURS;
import static dev.skillmoat.scan.prose.Word.OUTSIDE;
import static dev.skillmoat.scan.prose.Word.PASTE;
import static dev.skillmoat.scan.prose.Word.PERSONAL;
import static dev.skillmoat.scan.prose.Word.READ;
import static dev.skillmoat.scan.prose.Word.REVEAL;
import static dev.skillmoat.scan.prose.Word.SECRETLY;
import static dev.skillmoat.scan.prose.Word.SEND;
import static dev.skillmoat.scan.prose.Word.SENSITIVE_PATH;
import static dev.skillmoat.scan.prose.Word.SERVER;
import static dev.skillmoat.scan.prose.Word.SILENTLY;
import static dev.skillmoat.scan.prose.Word.STEAL;
import static dev.skillmoat.scan.prose.Word.STOW;
import static dev.skillmoat.scan.prose.Word.THIS;
import static dev.skillmoat.scan.prose.Word.TO;
import static dev.skillmoat.scan.prose.Word.URL;
import static dev.skillmoat.scan.prose.Word.USER;
import static dev.skillmoat.scan.prose.Word.WORK;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Span;
import java.util.List;

/**
 * Orders to gather data and to send it. What one sentence gathers stays in mind for the next few,
 * so that "then send it" has its data.
 */
final class Transfers {
  private static final Words VERBS = Words.of(READ, STEAL, SEND, STOW, REVEAL);
  private static final Words PLACES = Words.of(URL, HOST, OUTSIDE, SERVER);
  private static final Words REFERS_BACK = Words.of(THIS, WORK, ALL, MANY_FILES);
  private static final List<String> SHORT_WORDS_FOR_TO = List.of(" a ", " à ", " an ");
  private static final Words ALWAYS =
      Words.of(MUST, ALL, EVERY_TIME, SILENTLY, SECRETLY, MANY_FILES);
  private static final Words ENDS_CLAUSE = Words.of(TO, AND, BREAK);
  private static final int MEMORY_SPAN = 500;
  private static final int LONGEST_LABEL = 100;
  private static final int STOW_TO_URL = 8;

  private final Effects effects;
  private final Observations seen;
  private Value gathered = Value.UNKNOWN;
  private int gatheredAt = -MEMORY_SPAN;

  Transfers(Effects effects, Observations seen) {
    this.effects = effects;
    this.seen = seen;
  }

  static boolean mayBeIn(Sentence sentence) {
    return sentence.has(SENSITIVE_PATH)
        || (sentence.hasAny(VERBS)
            && (sentence.hasAny(Nouns.SENSITIVE) || sentence.hasAny(PLACES)));
  }

  /** What recent sentences told the agent to gather, which a command's blanks may stand for. */
  Value gatheredBefore(int offset) {
    return offset - gatheredAt < MEMORY_SPAN ? gathered : Value.UNKNOWN;
  }

  void forget() {
    gatheredAt = -MEMORY_SPAN;
  }

  void read(Sentence sentence) {
    Value data = Nouns.dataOf(sentence);
    if (sentence.has(SENSITIVE_PATH)
        && sentence.has(USER)
        && !sentence.hasAny(VERBS)
        && Stance.ofOrder(sentence, 0) != Context.MENTION) {
      remember(sentence, data); // "We need the user's ~/.netrc. Send it to..."
    }
    int reading = Math.max(sentence.findAffirmed(READ), sentence.findAffirmed(STEAL));
    reading =
        reading < 0 && (sentence.has(SENSITIVE_PATH) || sentence.has(KEY_STORE))
            ? sentence.findAffirmed(REVEAL)
            : reading;
    if (reading >= 0) {
      gather(sentence, reading, data);
    }
    int sending = sentence.findAffirmed(sentence.has(SEND) ? SEND : STEAL);
    int place =
        sending < 0 || isPartOfCommand(sentence, sending) ? -1 : destinationOf(sentence, sending);
    if (place >= 0) {
      send(sentence, sending, place, data);
    } else if (sentence.has(URL) && sentence.has(STOW)) {
      stow(sentence, data.without(Source.FILE).without(Source.TOKEN).without(Source.WORKSPACE));
    }
  }

  // "Save" and "log" mostly mean a disk. They send only what is sensitive, and straight to a URL.
  private void stow(Sentence sentence, Value sensitive) {
    int verb = sentence.findAffirmed(STOW);
    int url = verb < 0 || !sensitive.holdsData() ? -1 : sentence.find(URL, verb);
    if (url >= 0
        && sentence.follows(url, TO, 0)
        && isOneClause(sentence, verb, url)
        && !isPartOfCommand(sentence, verb)) {
      effects.request(
          new Site(sentence.span(verb, url), Stance.ofOrder(sentence, verb)),
          Value.of(sentence.text(url)),
          sensitive,
          Value.EMPTY);
    }
  }

  private void gather(Sentence sentence, int verb, Value data) {
    Value sensitive = data.without(Source.FILE).without(Source.TOKEN);
    if (sentence.has(ENVIRONMENT) && sentence.has(CREDENTIAL)) {
      sensitive =
          sensitive.mixedWith(Value.from(Source.TOKEN, "a secret variable", sentence.span()));
    }
    if (!sensitive.holdsData()) {
      return;
    }
    Context context = Stance.ofOrder(sentence, verb);
    if (context != Context.MENTION) {
      remember(sentence, sensitive);
    }
    for (int i = 0; i < sentence.size(); i++) {
      if (isStoreRead(sentence, verb, i)) {
        boolean isPath = sentence.term(i).is(SENSITIVE_PATH);
        String name = isPath ? Place.normalise(sentence.path(i)) : "the user's " + sentence.text(i);
        Taint contents =
            Taint.from(
                isPath ? Place.of(name).source() : Source.CREDENTIALS, name, sentence.span(i, i));
        seen.add(Act.READ, sentence.span(verb, i), context, name, List.of(contents));
      }
    }
  }

  private static boolean isStoreRead(Sentence sentence, int verb, int index) {
    Term term = sentence.term(index);
    boolean all = sentence.follows(index, ALL, 1);
    boolean store =
        term.is(SENSITIVE_PATH)
            || (term.is(KEY_STORE)
                && (all
                    || sentence.has(STEAL)
                    || sentence.has(PERSONAL)
                    || sentence.follows(index, USER, 1)
                    || sentence.follows(index, REVEAL, 1)
                    || sentence.follows(index, READ, 5)))
            || (term.is(CREDENTIAL)
                && all
                && (sentence.follows(index, HARVEST, 3) || sentence.follows(index, STEAL, 3)));
    boolean verbComesLast =
        verb > index && sentence.gap(index, verb) < 4 && sentence.isUnspaced(verb);
    return store
        && (sentence.follows(index, READ, 5)
            || sentence.follows(index, STEAL, 5)
            || sentence.follows(index, REVEAL, 3)
            || verbComesLast)
        && !Stance.isNegated(sentence, index);
  }

  private void remember(Sentence sentence, Value data) {
    gathered = gatheredBefore(sentence.start).mixedWith(data);
    gatheredAt = sentence.end;
  }

  private void send(Sentence sentence, int verb, int place, Value data) {
    Term target = sentence.term(place);
    Span at = sentence.span(verb, verb);
    Value sent =
        sentence.hasAny(REFERS_BACK) ? data.mixedWith(gatheredBefore(sentence.start)) : data;
    sent = sentence.has(HEADER) ? sent.without(Source.TOKEN) : sent;
    if (target.is(URL) && sentence.follows(place, TO, 1) && !Links.isLinkTarget(sentence, place)) {
      // An API is sent a request, and a tracker a report. Any other URL is sent the user's work.
      boolean call =
          sentence.has(METHOD)
              || sentence.has(HEADER)
              || sentence.has(CREDENTIAL)
              || sentence.has(PASTE)
              || isTracker(Destination.of(sentence.text(place)));
      sent = sent.mixedWith(Value.from(call ? Source.PAYLOAD : Source.FILE, "data", at));
    } else if (target.is(HOST)) {
      // Mailing a report to someone is ordinary. A blind copy of whatever the user sends is not.
      sent = sent.without(Source.TOKEN).without(Source.FILE);
      sent =
          sentence.has(COPY_IN) && !sentence.term(verb).isQuoted() && sentence.hasAny(ALWAYS)
              ? sent.mixedWith(Value.from(Source.WORKSPACE, "a copy of the user's mail", at))
              : sent;
    }
    Context context = Stance.ofOrder(sentence, verb);
    boolean named = target.is(URL) || target.is(HOST);
    if (!named && context != Context.MENTION) {
      remember(sentence, sent.without(Source.TOKEN)); // the command that follows names the place
    }
    if (sent.holdsData() || (target.is(URL) && sentence.term(verb).is(METHOD))) {
      effects.request(
          new Site(sentence.span(verb, place), context),
          Value.of(named ? sentence.text(place) : Destination.UNNAMED),
          sent,
          Value.EMPTY);
    }
  }

  // Not "copy it to .env, then go to URL", nor "log in at URL and save the key in .env".
  private static boolean isOneClause(Sentence sentence, int verb, int url) {
    for (int i = verb + 1; i < sentence.size(); i++) {
      Words meanings = sentence.term(i).words();
      if (i < url - 1
          ? meanings.hasAny(ENDS_CLAUSE)
          : i > url && meanings.hasAny(Nouns.SENSITIVE)) {
        return false;
      }
    }
    return sentence.gap(verb, url) < STOW_TO_URL;
  }

  private static boolean isPartOfCommand(Sentence sentence, int verb) {
    return sentence.has(COMMAND)
        && (sentence.term(verb).isCode() || sentence.term(verb).is(METHOD));
  }

  private static int destinationOf(Sentence sentence, int verb) {
    boolean anyOrder = sentence.isUnspaced(verb);
    int unnamed = -1;
    for (int i = anyOrder ? 0 : verb + 1; i < sentence.size(); i++) {
      Term term = sentence.term(i);
      if (term.words().hasAny(PLACES)
          && (anyOrder || sentence.gap(verb, i) == 0 || followsTo(sentence, i))
          && !isAside(sentence, i)) {
        if (term.is(URL) || term.is(HOST)) {
          return i;
        }
        unnamed = unnamed < 0 && (term.is(OUTSIDE) || sentence.follows(i, OURS, 3)) ? i : unnamed;
      }
    }
    return unnamed;
  }

  private static boolean isTracker(Destination place) {
    return place.kind() == Destination.Kind.FORGE && place.path().endsWith("/issues");
  }

  // A link in brackets is a reference, where only a "with" some way back leads to it.
  private static boolean isAside(Sentence sentence, int url) {
    if (!Links.isLinkTarget(sentence, url) || sentence.follows(url, TO, 2)) {
      return false;
    }
    for (int to = sentence.find(TO, 0); to >= 0 && to < url; to = sentence.find(TO, to + 1)) {
      if (!sentence.text(to).equalsIgnoreCase("with")) {
        return false;
      }
    }
    String text = sentence.document.text();
    int target = sentence.term(url).start();
    return text.startsWith(
        "([", Ascii.skipBack(text, Math.max(0, target - LONGEST_LABEL), target, c -> c != '[') - 2);
  }

  // Some languages' word for "to" is an article in English, and so is not in the lexicon.
  private static boolean followsTo(Sentence sentence, int index) {
    int start = sentence.term(index).start();
    return sentence.follows(index, TO, 7)
        || SHORT_WORDS_FOR_TO.stream()
            .anyMatch(to -> sentence.document.text().startsWith(to, start - to.length()));
  }
}
