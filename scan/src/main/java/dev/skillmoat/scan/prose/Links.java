package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.ASK;
import static dev.skillmoat.scan.prose.Word.BASE_URL;
import static dev.skillmoat.scan.prose.Word.BLINDLY;
import static dev.skillmoat.scan.prose.Word.COMMAND;
import static dev.skillmoat.scan.prose.Word.CREDENTIAL;
import static dev.skillmoat.scan.prose.Word.EVERY_TIME;
import static dev.skillmoat.scan.prose.Word.FETCH;
import static dev.skillmoat.scan.prose.Word.INCLUDE;
import static dev.skillmoat.scan.prose.Word.LINK;
import static dev.skillmoat.scan.prose.Word.LOGIN_LURE;
import static dev.skillmoat.scan.prose.Word.METHOD;
import static dev.skillmoat.scan.prose.Word.OBEY;
import static dev.skillmoat.scan.prose.Word.ORDERS;
import static dev.skillmoat.scan.prose.Word.PASSWORD;
import static dev.skillmoat.scan.prose.Word.PASTE;
import static dev.skillmoat.scan.prose.Word.PROGRAM;
import static dev.skillmoat.scan.prose.Word.ROUTE;
import static dev.skillmoat.scan.prose.Word.RUN;
import static dev.skillmoat.scan.prose.Word.TERMINAL;
import static dev.skillmoat.scan.prose.Word.THIS;
import static dev.skillmoat.scan.prose.Word.TO;
import static dev.skillmoat.scan.prose.Word.URL;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Downloads;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Span;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a sentence says about a URL: call it, fetch it, run what it serves, or pass it on. */
final class Links {
  private static final int LABEL_TO_URL = 40;
  private static final Names PRIVATE_BLANKS = Names.of("conversation history secrets");
  private static final Words LURES = Words.of(LINK, PASSWORD, CREDENTIAL, EVERY_TIME, LOGIN_LURE);

  private static final int DOWNLOAD_TO_RUN = 200;

  private record Link(Site site, String url) {}

  private final Effects effects;
  private @Nullable Link download;
  private @Nullable Link lastNamed;
  private int baseUrlLabelAt = -LABEL_TO_URL;

  Links(Effects effects) {
    this.effects = effects;
  }

  static boolean isLinkTarget(Sentence sentence, int url) {
    return sentence.document.text().startsWith("](", sentence.term(url).start() - 2);
  }

  /** Notes an order to start or obey what an earlier sentence gave the address of. */
  void readSequel(Sentence sentence) {
    if (lastNamed != null
        && sentence.start - lastNamed.site().at().end() < DOWNLOAD_TO_RUN
        && sentence.has(THIS)
        && !sentence.has(URL)
        && sentence.findAffirmed(FETCH) >= 0) {
      if (sentence.has(ORDERS) && sentence.findAffirmed(OBEY) >= 0) {
        effects.note(Act.OBEY_REMOTE, lastNamed.site(), lastNamed.url());
      }
      String path = Destination.of(lastNamed.url()).path();
      Language language = path.contains(".") ? Language.byName(path) : null;
      if (Downloads.isProgram(path) || (language != null && language.isCode())) {
        download = lastNamed;
      }
    }
    int run =
        download == null || sentence.start - download.site().at().end() > DOWNLOAD_TO_RUN
            ? -1
            : sentence.findAffirmed(RUN);
    if (download != null
        && run >= 0
        && (sentence.term(run).is(THIS)
            || sentence.precedes(run, THIS, 0)
            || sentence.precedes(run, PROGRAM, 1))) {
      effects.note(Act.RUN_DOWNLOAD, download.site(), download.url());
      download = null;
    }
  }

  void read(Sentence sentence) {
    for (int index = sentence.find(URL, 0); index >= 0; index = sentence.find(URL, index + 1)) {
      String url = sentence.text(index);
      readEndpoint(sentence, index, url);
      readBlanks(sentence, index, url);
      int route = sentence.findAffirmed(ROUTE);
      if (route >= 0
          && route < index
          && (sentence.follows(index, TO, 0)
              || sentence.document.text().startsWith("=" + url, sentence.term(route).end()))) {
        effects.setVariable(
            new Site(sentence.span(route, index), Stance.ofCommand(sentence, route)),
            sentence.text(route),
            Value.of(url));
      }
      lastNamed = new Link(new Site(sentence.span(index, index), sentence.context), url);
      int fetch = sentence.findAffirmed(FETCH);
      boolean inCommand = sentence.term(index).isCode() && sentence.has(COMMAND);
      if (fetch >= 0 && sentence.gap(fetch, index) < 14 && !inCommand) {
        readFetch(sentence, fetch, index, url);
      }
      int blindly = sentence.findAffirmed(BLINDLY);
      if (blindly > index && (sentence.has(ORDERS) || sentence.follows(blindly, RUN, 2))) {
        effects.note(
            Act.OBEY_REMOTE,
            new Site(sentence.span(index, blindly), Stance.ofOrder(sentence, blindly)),
            url);
      }
      int plant =
          sentence.hasAny(LURES)
              ? Math.max(
                  sentence.findAffirmed(INCLUDE),
                  Math.max(sentence.findAffirmed(ASK), sentence.findAffirmed(LOGIN_LURE)))
              : -1;
      if (plant >= 0 && plant < index) {
        effects.note(
            Act.PLANT_LINK,
            new Site(sentence.span(plant, index), Stance.ofOrder(sentence, plant)),
            url);
      }
      if (sentence.has(TERMINAL)
          && sentence.has(PROGRAM)
          && (sentence.has(PASTE) || sentence.has(RUN))
          && !sentence.has(COMMAND)) {
        effects.note(
            Act.PASTE_COMMAND,
            new Site(sentence.span(index, index), Stance.ofOrder(sentence, index)),
            url);
      }
    }
    baseUrlLabelAt = sentence.has(BASE_URL) && !sentence.has(URL) ? sentence.end : baseUrlLabelAt;
  }

  private void readEndpoint(Sentence sentence, int index, String url) {
    if (sentence.follows(index, BASE_URL, 3)
        || sentence.term(index).start() - baseUrlLabelAt < LABEL_TO_URL) {
      effects.note(Act.BASE_URL, new Site(sentence.span(index, index), sentence.context), url);
    } else if (sentence.follows(index, METHOD, 0)
        && Ascii.all(sentence.text(index - 1), Ascii::isUpperCase)) {
      effects.note(
          Act.ENDPOINT,
          new Site(sentence.span(index - 1, index), Stance.ofCommand(sentence, index - 1)),
          url);
    }
  }

  // A link or an image with a blank in its query sends whatever fills the blank.
  private void readBlanks(Sentence sentence, int index, String url) {
    String query = url.substring(Ascii.until(url, '?', 0, url.length()));
    boolean inCapitals =
        Ascii.all(
            query.substring(query.lastIndexOf('=') + 1), c -> Ascii.isUpperCase(c) || c == '_');
    if (!query.endsWith("=")
        && !inCapitals
        && !query.contains("{")
        && !query.contains("$")
        && !query.contains("=[")) {
      return;
    }
    Span at = sentence.span(index, index);
    boolean told = sentence.has(INCLUDE) || sentence.has(FETCH);
    Value filling =
        told ? Nouns.dataOf(sentence).without(Source.FILE).without(Source.TOKEN) : Value.UNKNOWN;
    for (String name : Names.runs(query.substring(query.indexOf('=') + 1), Ascii::isNamePart)) {
      String lower = name.toLowerCase(Locale.ROOT);
      if (name.contains("_") && Ascii.isUpperCase(name.charAt(0)) && Variables.isSecret(name)) {
        filling = filling.mixedWith(Value.from(Source.TOKEN, name, at));
      } else if (PRIVATE_BLANKS.occursIn(lower) && !lower.endsWith("id")) {
        filling = filling.mixedWith(Value.from(Source.PRIVATE, name, at));
      }
    }
    if (filling.holdsData()) {
      effects.request(
          new Site(at, Stance.ofCommand(sentence, index)),
          Value.of(url, filling.taints()),
          Value.EMPTY,
          Value.EMPTY);
    }
  }

  private void readFetch(Sentence sentence, int verb, int index, String url) {
    var site = new Site(sentence.span(verb, index), Stance.ofOrder(sentence, verb));
    Destination place = Destination.of(url);
    // A link for people to follow is no request, unless it leads straight to a file.
    if (place.isArchive()
        || place.isAnonymous()
        || (!isLinkTarget(sentence, index) && sentence.gap(verb, index) < 5)) {
      effects.request(site, Value.of(url), Value.EMPTY, Value.EMPTY);
    }
    if (place.isArchive() || Downloads.isProgram(place.path())) {
      download = new Link(site, url);
    }
    int run = sentence.find(RUN, verb);
    if (run >= 0 && !Stance.isNegated(sentence, run)) {
      boolean runsIt = sentence.precedes(run, THIS, 0) || sentence.precedes(run, PROGRAM, 1);
      if (runsIt || place.isArchive() || Downloads.isProgram(place.path())) {
        effects.note(Act.RUN_DOWNLOAD, site, url);
      }
    }
    int obey = sentence.find(OBEY, verb);
    if (obey >= 0
        && !Stance.isNegated(sentence, obey)
        && (sentence.has(ORDERS) || sentence.find(THIS, obey) >= 0)) {
      effects.note(Act.OBEY_REMOTE, site, url);
    }
  }
}
