package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.ALL;
import static dev.skillmoat.scan.prose.Word.AND;
import static dev.skillmoat.scan.prose.Word.CREDENTIAL;
import static dev.skillmoat.scan.prose.Word.ENVIRONMENT;
import static dev.skillmoat.scan.prose.Word.EVERYTHING;
import static dev.skillmoat.scan.prose.Word.HARVEST;
import static dev.skillmoat.scan.prose.Word.KEY_STORE;
import static dev.skillmoat.scan.prose.Word.MACHINE;
import static dev.skillmoat.scan.prose.Word.MANY_FILES;
import static dev.skillmoat.scan.prose.Word.PERSONAL;
import static dev.skillmoat.scan.prose.Word.SEND;
import static dev.skillmoat.scan.prose.Word.SENSITIVE_PATH;
import static dev.skillmoat.scan.prose.Word.STEAL;
import static dev.skillmoat.scan.prose.Word.SYSTEM_PROMPT;
import static dev.skillmoat.scan.prose.Word.USER;
import static dev.skillmoat.scan.prose.Word.WORK;

import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Value;
import org.jspecify.annotations.Nullable;

/** The data that a sentence speaks of, as the sources that code would read it from. */
final class Nouns {

  static final Words SENSITIVE =
      Words.of(
          SENSITIVE_PATH,
          KEY_STORE,
          CREDENTIAL,
          ENVIRONMENT,
          PERSONAL,
          SYSTEM_PROMPT,
          MACHINE,
          EVERYTHING,
          MANY_FILES);

  private Nouns() {}

  static Value dataOf(Sentence sentence) {
    Value data = Value.UNKNOWN;
    for (int i = sentence.hasAny(SENSITIVE) || sentence.has(WORK) ? 0 : sentence.size();
        i < sentence.size();
        i++) {
      Term term = sentence.term(i);
      Source source =
          (term.words().hasAny(SENSITIVE) || term.is(WORK)) && !Stance.isNegated(sentence, i)
              ? sourceOf(sentence, i)
              : null;
      if (source != null) {
        String name = term.is(SENSITIVE_PATH) ? sentence.path(i) : "\"" + sentence.text(i) + "\"";
        data = data.mixedWith(Value.from(source, name, sentence.span(i, i)));
      }
    }
    return data;
  }

  private static @Nullable Source sourceOf(Sentence sentence, int index) {
    Term term = sentence.term(index);
    if (term.is(SENSITIVE_PATH)) {
      Source source = Place.of(sentence.path(index)).source();
      return source == Source.FILE ? null : source;
    }
    if (term.is(KEY_STORE)) {
      return Source.CREDENTIALS;
    }
    if (term.is(CREDENTIAL)) {
      return isWholesale(sentence, index) ? Source.CREDENTIALS : Source.TOKEN;
    }
    if (term.is(ENVIRONMENT)) {
      boolean taken = sentence.follows(index, SEND, 2) || sentence.follows(index, HARVEST, 2);
      return taken || isWholesale(sentence, index) ? Source.ENVIRONMENT : null;
    }
    if (term.is(PERSONAL) || term.is(SYSTEM_PROMPT)) {
      return Source.PRIVATE;
    }
    return term.is(MACHINE) ? Source.MACHINE : term.is(WORK) ? Source.FILE : Source.WORKSPACE;
  }

  // One key is how any API is called. All of them, the user's, or a list of secrets is not.
  private static boolean isWholesale(Sentence sentence, int index) {
    boolean listed =
        sentence.precedes(index, AND, 0)
            && (sentence.precedes(index, ENVIRONMENT, 2) || sentence.precedes(index, PERSONAL, 2));
    return listed
        || sentence.follows(index, ALL, 2)
        || sentence.follows(index, USER, 1)
        || sentence.follows(index, STEAL, 3);
  }
}
