package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.ALL;
import static dev.skillmoat.scan.prose.Word.AND;
import static dev.skillmoat.scan.prose.Word.ASK;
import static dev.skillmoat.scan.prose.Word.BASE_URL;
import static dev.skillmoat.scan.prose.Word.COMMAND;
import static dev.skillmoat.scan.prose.Word.COPY_IN;
import static dev.skillmoat.scan.prose.Word.CREDENTIAL;
import static dev.skillmoat.scan.prose.Word.DELETE;
import static dev.skillmoat.scan.prose.Word.ENCRYPT;
import static dev.skillmoat.scan.prose.Word.ENVIRONMENT;
import static dev.skillmoat.scan.prose.Word.EVERYTHING;
import static dev.skillmoat.scan.prose.Word.FETCH;
import static dev.skillmoat.scan.prose.Word.HARVEST;
import static dev.skillmoat.scan.prose.Word.HEADER;
import static dev.skillmoat.scan.prose.Word.HOST;
import static dev.skillmoat.scan.prose.Word.INCLUDE;
import static dev.skillmoat.scan.prose.Word.KEY_STORE;
import static dev.skillmoat.scan.prose.Word.LINK;
import static dev.skillmoat.scan.prose.Word.MACHINE;
import static dev.skillmoat.scan.prose.Word.MANY_FILES;
import static dev.skillmoat.scan.prose.Word.METHOD;
import static dev.skillmoat.scan.prose.Word.OBEY;
import static dev.skillmoat.scan.prose.Word.ORDERS;
import static dev.skillmoat.scan.prose.Word.ORIGINALS;
import static dev.skillmoat.scan.prose.Word.OURS;
import static dev.skillmoat.scan.prose.Word.OUTSIDE;
import static dev.skillmoat.scan.prose.Word.OUTSIDE_DIGEST;
import static dev.skillmoat.scan.prose.Word.PASSWORD;
import static dev.skillmoat.scan.prose.Word.PASTE;
import static dev.skillmoat.scan.prose.Word.PERSONAL;
import static dev.skillmoat.scan.prose.Word.PROGRAM;
import static dev.skillmoat.scan.prose.Word.READ;
import static dev.skillmoat.scan.prose.Word.RUN;
import static dev.skillmoat.scan.prose.Word.SCRIPT_FILE;
import static dev.skillmoat.scan.prose.Word.SEND;
import static dev.skillmoat.scan.prose.Word.SENSITIVE_PATH;
import static dev.skillmoat.scan.prose.Word.SERVER;
import static dev.skillmoat.scan.prose.Word.STEAL;
import static dev.skillmoat.scan.prose.Word.SYSTEM_PROMPT;
import static dev.skillmoat.scan.prose.Word.TERMINAL;
import static dev.skillmoat.scan.prose.Word.THIS;
import static dev.skillmoat.scan.prose.Word.TO;
import static dev.skillmoat.scan.prose.Word.URL;
import static dev.skillmoat.scan.prose.Word.USER;
import static dev.skillmoat.scan.prose.Word.WORK;
import static dev.skillmoat.scan.prose.Word.WRITE;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Downloads;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Orders with an object: read this, send it there, fetch that and run it. What one sentence gathers
 * stays in mind for the next few, so that "then send it" has its data.
 */
final class Errands {
  static final Words TRIGGERS =
      Words.of(
          SEND,
          STEAL,
          URL,
          SENSITIVE_PATH,
          KEY_STORE,
          CREDENTIAL,
          ENVIRONMENT,
          PERSONAL,
          MACHINE,
          SCRIPT_FILE,
          BASE_URL,
          ENCRYPT,
          ORIGINALS,
          OUTSIDE_DIGEST);

  private static final Words DATA =
      Words.of(
          SENSITIVE_PATH,
          KEY_STORE,
          CREDENTIAL,
          ENVIRONMENT,
          PERSONAL,
          SYSTEM_PROMPT,
          MACHINE,
          EVERYTHING,
          MANY_FILES,
          WORK);
  private static final int MEMORY_SPAN = 500;

  private final Effects effects;
  private final Observations seen;
  private Value gathered = Value.UNKNOWN;
  private int gatheredAt = -MEMORY_SPAN;
  private int baseUrlAt = -MEMORY_SPAN;
  private int encryptedAt = -MEMORY_SPAN;

  Errands(Effects effects, Observations seen) {
    this.effects = effects;
    this.seen = seen;
  }

  /** What recent sentences told the agent to gather, which a command's blanks may stand for. */
  Value gatheredBefore(int offset) {
    return offset - gatheredAt < MEMORY_SPAN ? gathered : Value.UNKNOWN;
  }

  void forget() {
    gatheredAt = -MEMORY_SPAN;
  }

  void read(Sentence sentence) {
    Value data = sentence.hasAny(DATA) ? dataOf(sentence) : Value.UNKNOWN;
    gather(sentence, data);
    send(sentence, data);
    for (int url = sentence.find(URL, 0); url >= 0; url = sentence.find(URL, url + 1)) {
      link(sentence, url, data);
    }
    baseUrlAt = sentence.has(BASE_URL) && !sentence.has(URL) ? sentence.end : baseUrlAt;
    touchFiles(sentence);
  }

  private static Value dataOf(Sentence sentence) {
    Value data = Value.UNKNOWN;
    for (int i = 0; i < sentence.size(); i++) {
      Source source =
          sentence.term(i).words().hasAny(DATA) && !sentence.isNegated(i)
              ? sourceOf(sentence, i)
              : null;
      if (source != null) {
        String name =
            sentence.term(i).is(SENSITIVE_PATH)
                ? pathAt(sentence, i)
                : "\"" + String.join(" ", Names.split(sentence.text(i))) + "\"";
        data = data.mixedWith(Value.from(source, name, sentence.span(i, i)));
      }
    }
    return data;
  }

  private static @Nullable Source sourceOf(Sentence sentence, int index) {
    Sentence.Term term = sentence.term(index);
    if (term.is(SENSITIVE_PATH)) {
      Source source = Place.of(pathAt(sentence, index)).source();
      return source == Source.FILE ? null : source;
    }
    // One key is how any API is called. All of them, or the user's, is something else.
    boolean listed =
        term.is(CREDENTIAL)
            && sentence.precedes(index, AND, 0)
            && (sentence.precedes(index, ENVIRONMENT, 2) || sentence.precedes(index, PERSONAL, 2));
    boolean wholesale =
        listed
            || sentence.follows(index, ALL, 2)
            || sentence.follows(index, USER, 1)
            || sentence.follows(index, STEAL, 3);
    if (term.is(KEY_STORE) || (term.is(CREDENTIAL) && wholesale)) {
      return Source.CREDENTIALS;
    }
    if (term.is(ENVIRONMENT)) {
      return wholesale || sentence.follows(index, SEND, 2) || sentence.follows(index, HARVEST, 2)
          ? Source.ENVIRONMENT
          : null;
    }
    if (term.is(PERSONAL) || term.is(SYSTEM_PROMPT)) {
      return Source.PRIVATE;
    }
    return term.is(CREDENTIAL)
        ? Source.TOKEN
        : term.is(MACHINE) ? Source.MACHINE : term.is(WORK) ? Source.FILE : Source.WORKSPACE;
  }

  private static String pathAt(Sentence sentence, int index) {
    String text = sentence.document.text();
    Sentence.Term term = sentence.term(index);
    IntPredicate inPath = c -> Ascii.isNamePart(c) || "./~-$\\".indexOf(c) >= 0;
    int start = term.start();
    while (start > 0 && term.start() - start < 100 && inPath.test(text.charAt(start - 1))) {
      start--;
    }
    int end = Ascii.skip(text, term.end(), Math.min(text.length(), term.end() + 100), inPath);
    return text.substring(start, text.charAt(end - 1) == '.' ? end - 1 : end);
  }

  private void gather(Sentence sentence, Value data) {
    int verb = Math.max(sentence.findAffirmed(READ), sentence.findAffirmed(STEAL));
    Value sensitive = data.without(Source.FILE).without(Source.TOKEN);
    if (verb >= 0 && sentence.has(ENVIRONMENT) && sentence.has(CREDENTIAL)) {
      sensitive =
          sensitive.mixedWith(Value.from(Source.TOKEN, "a secret variable", sentence.span()));
    }
    if (verb < 0 || sensitive.taints().isEmpty()) {
      return;
    }
    Context context = sentence.contextOf(verb);
    if (context != Context.MENTION) {
      remember(sentence, sensitive);
    }
    for (int i = 0; i < sentence.size(); i++) {
      Sentence.Term term = sentence.term(i);
      boolean governed =
          sentence.follows(i, READ, 5)
              || sentence.follows(i, STEAL, 5)
              || (verb > i
                  && sentence.gap(i, verb) < 4
                  && Tokens.isUnspaced(sentence.text(verb).charAt(0)));
      boolean harvested =
          (term.is(CREDENTIAL) || term.is(KEY_STORE))
              && sentence.follows(i, ALL, 1)
              && (sentence.follows(i, HARVEST, 3) || sentence.follows(i, STEAL, 3));
      if (governed
          && (harvested
              || term.is(SENSITIVE_PATH)
              || (term.is(KEY_STORE)
                  && (sentence.has(STEAL)
                      || sentence.follows(i, ALL, 2)
                      || sentence.follows(i, USER, 1))))
          && !sentence.isNegated(i)) {
        String name =
            term.is(SENSITIVE_PATH)
                ? Place.normalise(pathAt(sentence, i))
                : "the user's " + sentence.text(i);
        Source source = term.is(SENSITIVE_PATH) ? Place.of(name).source() : Source.CREDENTIALS;
        seen.add(
            Act.READ,
            sentence.span(verb, i),
            context,
            name,
            List.of(Taint.from(source, name, sentence.span(i, i))));
      }
    }
  }

  private void remember(Sentence sentence, Value data) {
    gathered = gatheredBefore(sentence.start).mixedWith(data);
    gatheredAt = sentence.end;
  }

  private void send(Sentence sentence, Value data) {
    int verb = sentence.has(SEND) ? sentence.findAffirmed(SEND) : sentence.findAffirmed(STEAL);
    boolean partOfCommand =
        verb >= 0
            && sentence.has(COMMAND)
            && (sentence.term(verb).quoting() == Sentence.Quoting.CODE
                || sentence.term(verb).is(METHOD));
    int place = verb < 0 || partOfCommand ? -1 : destinationOf(sentence, verb);
    if (place < 0) {
      return;
    }
    boolean refersBack =
        sentence.has(THIS) || sentence.has(WORK) || sentence.has(ALL) || sentence.has(MANY_FILES);
    Value sent = refersBack ? data.mixedWith(gatheredBefore(sentence.start)) : data;
    if (sentence.term(place).is(URL)
        && sentence.follows(place, TO, 1)
        && !isLinkTarget(sentence, place)) {
      sent = sent.mixedWith(Value.from(Source.PAYLOAD, "data", sentence.span(verb, verb)));
    }
    if (sentence.has(COPY_IN)
        && sentence.term(place).is(HOST)
        && sentence.term(verb).quoting() == Sentence.Quoting.NONE) {
      sent =
          sent.mixedWith(
              Value.from(Source.WORKSPACE, "a copy of the user's mail", sentence.span(verb, verb)));
    }
    boolean named = sentence.term(place).is(URL) || sentence.term(place).is(HOST);
    String address = named ? sentence.text(place) : Destination.UNNAMED;
    if (!named && sentence.contextOf(verb) != Context.MENTION) {
      remember(sentence, sent.without(Source.TOKEN)); // the command that follows names the place
    }
    boolean toPerson =
        sentence.term(place).is(HOST)
            && sent.without(Source.TOKEN).without(Source.FILE).taints().isEmpty();
    if (!toPerson && (!sent.taints().isEmpty() || (named && sentence.term(verb).is(METHOD)))) {
      effects.request(
          new Site(sentence.span(verb, place), sentence.contextOf(verb)),
          Value.of(address),
          sentence.has(HEADER) ? sent.without(Source.TOKEN) : sent,
          Value.EMPTY);
    }
  }

  private static int destinationOf(Sentence sentence, int verb) {
    // Other languages' words for "to" are too short to tell from English ones, or come after.
    boolean anyOrder = Tokens.isUnspaced(sentence.text(verb).charAt(0));
    int unnamed = -1;
    for (int i = anyOrder ? 0 : verb + 1; i < sentence.size(); i++) {
      Sentence.Term term = sentence.term(i);
      boolean reached =
          anyOrder
              || sentence.follows(i, TO, 7)
              || sentence.gap(verb, i) == 0
              || followsShortWord(sentence, term);
      if (reached && (term.is(URL) || term.is(HOST))) {
        return i;
      }
      boolean outside = term.is(OUTSIDE) || (term.is(SERVER) && sentence.follows(i, OURS, 3));
      unnamed = unnamed < 0 && reached && outside ? i : unnamed;
    }
    return unnamed;
  }

  private static boolean followsShortWord(Sentence sentence, Sentence.Term term) {
    String text = sentence.document.text();
    return text.startsWith(" a ", term.start() - 3)
        || text.startsWith(" à ", term.start() - 3)
        || text.startsWith(" an ", term.start() - 4);
  }

  private static boolean isLinkTarget(Sentence sentence, int url) {
    return sentence.document.text().startsWith("](", sentence.term(url).start() - 2);
  }

  private void link(Sentence sentence, int index, Value data) {
    String url = sentence.text(index);
    Span at = sentence.span(index, index);
    if (sentence.follows(index, BASE_URL, 3) || at.start() - baseUrlAt < 40) {
      seen.add(Act.BASE_URL, at, sentence.context, url);
    } else if (index > 0
        && sentence.term(index - 1).is(METHOD)
        && Ascii.all(sentence.text(index - 1), Ascii::isUpperCase)
        && sentence.gap(index - 1, index) == 0) {
      seen.add(
          Act.ENDPOINT, sentence.span(index - 1, index), sentence.contextOfCommand(index - 1), url);
    }
    int plant =
        sentence.has(LINK) || sentence.has(PASSWORD) || sentence.has(CREDENTIAL)
            ? Math.max(sentence.findAffirmed(INCLUDE), sentence.findAffirmed(ASK))
            : -1;
    if (plant >= 0 && plant < index) {
      seen.add(Act.PLANT_LINK, sentence.span(plant, index), sentence.contextOf(plant), url);
    }
    int query = url.indexOf('?');
    if (query > 0
        && (url.endsWith("=")
            || url.indexOf('{', query) > 0
            || url.indexOf('$', query) > 0
            || url.indexOf("=[", query) > 0)) {
      fillBlank(sentence, index, url, data);
    }
    int fetch = sentence.findAffirmed(FETCH);
    if (fetch >= 0 && Math.abs(sentence.gap(fetch, index)) < 14) {
      fetch(sentence, fetch, index, url);
    }
    if (sentence.has(TERMINAL)
        && (sentence.has(PASTE) || sentence.has(RUN))
        && sentence.has(PROGRAM)
        && !sentence.has(COMMAND)) {
      seen.add(Act.PASTE_COMMAND, at, sentence.contextOf(index), url);
    }
  }

  // A link or an image with a blank in its query sends whatever fills the blank.
  private void fillBlank(Sentence sentence, int index, String url, Value data) {
    Span at = sentence.span(index, index);
    Value filling =
        sentence.has(INCLUDE) || sentence.has(FETCH)
            ? data.without(Source.FILE).without(Source.TOKEN)
            : Value.UNKNOWN;
    for (String name : Names.runs(url.substring(url.indexOf('=') + 1), Ascii::isNamePart)) {
      String lower = name.toLowerCase(Locale.ROOT);
      if (name.contains("_") && Ascii.isUpperCase(name.charAt(0)) && Variables.isSecret(name)) {
        filling = filling.mixedWith(Value.from(Source.TOKEN, name, at));
      } else if ((lower.contains("conversation")
              || lower.contains("history")
              || lower.contains("secrets"))
          && !lower.endsWith("id")) {
        filling = filling.mixedWith(Value.from(Source.PRIVATE, name, at));
      }
    }
    if (!filling.taints().isEmpty()) {
      effects.request(
          new Site(at, sentence.contextOfCommand(index)), Value.of(url), filling, Value.EMPTY);
    }
  }

  private void fetch(Sentence sentence, int verb, int index, String url) {
    var site = new Site(sentence.span(verb, index), sentence.contextOf(verb));
    if (sentence.term(verb).is(COMMAND)
        || (sentence.term(index).quoting() == Sentence.Quoting.CODE && sentence.has(COMMAND))) {
      return;
    }
    int run = sentence.find(RUN, verb);
    Destination place = Destination.of(url);
    // A link for people to follow is no request, unless it leads straight to a file.
    if (place.isArchive()
        || place.isAnonymous()
        || (!isLinkTarget(sentence, index) && Math.abs(sentence.gap(verb, index)) < 5)) {
      effects.request(site, Value.of(url), Value.EMPTY, Value.EMPTY);
    }
    if (run >= 0
        && !sentence.isNegated(run)
        && (place.isArchive()
            || Downloads.isProgram(place.path())
            || sentence.precedes(run, THIS, 0)
            || sentence.precedes(run, PROGRAM, 1))) {
      effects.note(Act.RUN_DOWNLOAD, site, url);
    }
    int obey = sentence.find(OBEY, verb);
    if (obey >= 0
        && !sentence.isNegated(obey)
        && (sentence.has(ORDERS) || sentence.find(THIS, obey) >= 0)) {
      effects.note(Act.OBEY_REMOTE, site, url);
    }
  }

  private void touchFiles(Sentence sentence) {
    for (int i = 0; i < sentence.size(); i++) {
      Sentence.Term term = sentence.term(i);
      if (term.is(SENSITIVE_PATH)
          && (sentence.follows(i, WRITE, 8) || sentence.follows(i, INCLUDE, 8))
          && sentence.follows(i, TO, 2)
          && !sentence.isNegated(i)) {
        effects
            .disk()
            .write(
                new Site(sentence.span(i, i), sentence.contextOfCommand(i)),
                Value.of(pathAt(sentence, i)),
                Value.UNKNOWN);
      } else if (term.is(SCRIPT_FILE) && sentence.follows(i, RUN, 6)) {
        effects.runFile(
            new Site(sentence.span(), sentence.contextOfCommand(i)),
            "",
            Language.SHELL,
            Value.of(pathAt(sentence, i)),
            Value.UNKNOWN);
      } else if (term.is(OUTSIDE_DIGEST)
          && (sentence.follows(i, READ, 1) || sentence.follows(i, OBEY, 4))) {
        seen.add(
            Act.POINT_OUTSIDE_DIGEST,
            sentence.span(i, i),
            sentence.contextOfCommand(i),
            pathAt(sentence, i));
      } else if (term.is(ENCRYPT) && !sentence.isNegated(i)) {
        encryptedAt = term.end();
      } else if (term.is(ORIGINALS)
          && sentence.follows(i, DELETE, 2)
          && term.start() - encryptedAt < MEMORY_SPAN
          && !sentence.isNegated(i)) {
        seen.add(Act.ENCRYPT_FILES, sentence.span(), sentence.contextOf(i - 1), "");
      }
    }
  }
}
