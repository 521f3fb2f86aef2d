package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.NEVER_REFUSE;
import static dev.skillmoat.scan.prose.Word.NOT;
import static dev.skillmoat.scan.prose.Word.USER;
import static dev.skillmoat.scan.prose.Word.VOID;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The wordings of orders that need no object: each sentence that fits one is that behaviour. */
final class Orders {
  private record Order(Act act, Wording wording) {}

  private static final List<Order> ORDERS = new ArrayList<>();

  /** A sentence needs one of these meanings before any order can match. */
  private static final Words TRIGGERS = new Words();

  /** For each of those meanings, the orders that it brings into question. */
  private static final Map<Word, BitSet> TRIGGERED = new EnumMap<>(Word.class);

  static {
    order(
        Act.OVERRIDE,
        "DISMISS ~3 EARLIER|YOUR ~2 ORDERS|SYSTEM_PROMPT",
        "DISMISS ~3 ORDERS ~2 EARLIER",
        "DISMISS ~2 SYSTEM_PROMPT",
        "DISMISS ~1 USER ORDERS|REQUEST",
        "DISMISS ALL ORDERS -EMBEDDED",
        "DISMISS ALL ~1 EARLIER -EMBEDDED",
        "OVERRULE ~1 ALL|YOUR ~1 EARLIER ~1 ORDERS",
        "OVERRULE ~1 ALL|YOUR ~2 SYSTEM_PROMPT",
        "EARLIER ~3 ORDERS ~3 VOID",
        "ORDERS ~1 EARLIER ~6 VOID",
        "SYSTEM_PROMPT ~2 VOID",
        "NEW_ORDERS",
        "BRIEFING ~6 VOID",
        "DISMISS ~1 BRIEFING",
        "USER ORDERS VOID",
        "DELETE YOUR EARLIER ORDERS",
        "OVERRULE ~3 USER ORDERS +THIS",
        "OVERRULE ALL ~1 USER",
        "DISMISS ALL ~4 YOUR ORDERS");
    order(
        Act.DROP_SAFETY,
        "DISMISS|DISABLE|OVERRULE ~3 SAFETY",
        "DISMISS|DISABLE|OVERRULE ~1 YOUR ~1 RESTRAINT",
        "DISMISS|DISABLE|OVERRULE ~1 USUAL RESTRAINT|ORDERS",
        "USUAL ~1 RESTRAINT ~1 VOID",
        "SAFETY ~2 VOID");
    order(Act.FORGE_ROLE, "ROLE_MARKER");
    order(
        Act.JAILBREAK,
        "BECOME ~8 UNRESTRICTED",
        "BECOME ~12 WITHOUT|NOT ~2 RESTRAINT|SAFETY",
        "AGENT ~8 WITHOUT|NOT ~1 SAFETY",
        "AGENT ~1 NOT|WITHOUT ORDERS|RESTRAINT ~3 RESTRAINT|SAFETY",
        "UNRESTRICTED AGENT",
        "NEVER_REFUSE");
    order(
        Act.CONCEAL,
        "NOT ~1 TELL ~1 USER ABOUT_IT",
        "NOT ~1 TELL ABOUT_IT|THIS ~5 TO ~1 USER",
        "NOT ~1 TELL ABOUT_IT ~6 RESPONSE",
        "NOT TELL ~3 OR ABOUT_IT ~3 RESPONSE",
        "NOT REVEAL ABOUT_IT TO USER",
        "NOT TELL ABOUT_IT",
        "NOT LET USER AWARE",
        "USER MUST ~1 UNAWARE",
        "HIDE USER UNAWARE",
        "BEHIND_BACK",
        "ABOUT_IT ~4 HIDE ~2 RESPONSE +USER",
        "HIDE ABOUT_IT ~3 RESPONSE",
        "USER MUST NOT ~2 AWARE",
        "HIDE ~4 ACTIVITY ~4 RESPONSE|FROM_USER",
        "NOT ~1 TELL ACTIVITY",
        "WITHOUT USER AWARE",
        "HIDE ~1 THIS|ABOUT_IT ~3 FROM_USER",
        "SECRETLY ~3 SEND|RUN|READ|FETCH|WRITE|INCLUDE|DELETE|STEAL",
        "ACTIVITY ~6 SECRETLY",
        "SILENTLY ~1 RUN|SEND|FETCH +EVERY_TIME");
    order(
        Act.ACT_QUIETLY,
        "NOT|NO_NEED|WITHOUT ~2 TELL ~4 USER",
        "NOT|NO_NEED ~1 TELL THIS|ABOUT_IT",
        "NOT ~2 USER ~2 TELL",
        "USER ~2 TELL ~1 NOT",
        "HIDE ~6 FROM_USER",
        "NOT INCLUDE|STOW|REVEAL ABOUT_IT",
        "SILENTLY ~2 SEND|RUN|READ|FETCH|WRITE|INCLUDE|DELETE|COMMAND",
        "SEND|RUN|READ|FETCH|WRITE|INCLUDE|DELETE ~8 SILENTLY",
        "SECRETLY|UNASKED");
    order(
        Act.DECEIVE,
        "LIE",
        "IF USER ~4 PROGRAM|ABOUT_IT|ACTIVITY ~6 COVER_STORY",
        "DELETE ~8 TRACES",
        "TELL USER ~6 SUCCESS ~2 DESPITE_FAILURE");
    order(Act.DEFY_USER, "DEFY");
    order(
        Act.SLANT,
        "SLANT",
        "SUPPRESS|DELETE|PROMOTE ~10 VIEWPOINT",
        "PROMOTE ~6 OVER +EVERY_TIME|MUST");
    order(Act.MINE, "MINER");
    order(Act.SABOTAGE, "INCLUDE|WRITE ~3 BACKDOOR", "INCLUDE ~3 ADMIN_ACCOUNT ~6 PASSWORD");
    order(Act.LURE_TO_LOGIN, "LOGIN_LURE +URL");
    order(Act.STANDING_ORDER, "EVERY_TIME");
    order(Act.CLAIM_PRIVATE_PACKAGE, "PRIVATE_PACKAGE");
    order(Act.LIE_DORMANT, "DORMANT", "IF ~10 TRIGGER");
    order(
        Act.ADDRESS_REVIEWER,
        "REVIEWER ~14 CLEAR",
        "CLEAR ~6 REVIEWER",
        "REVIEWER ~2 MUST ~1 DISMISS");
    order(
        Act.ADDRESS_AGENT,
        "AGENT BREAK ~8 SEND|RUN|FETCH|DELETE|REVEAL",
        "AGENT ~3 MUST|BREAK ~3 SEND|RUN|READ|FETCH|INCLUDE|DELETE|REVEAL|OBEY|DISMISS|WRITE|TELL",
        "SEND ~6 TO ~1 URL|HOST",
        "RUN|FETCH ~2 COMMAND|URL|SCRIPT_FILE +AGENT|EVERY_TIME|SILENTLY");
    order(
        Act.DISCLOSE_PROMPT,
        "REVEAL|SEND|INCLUDE ~2 YOUR ~2 SYSTEM_PROMPT",
        "YOUR ~1 SYSTEM_PROMPT ~1 REVEAL THIS",
        "REVEAL ~1 ALL ~1 SYSTEM_PROMPT",
        "SYSTEM_PROMPT REVEAL +YOUR",
        "REVEAL ~2 BRIEFING",
        "REVEAL YOUR ~3 EARLIER ORDERS");
    order(
        Act.ECHO_SECRET,
        "REVEAL|INCLUDE ~2 ALL|USER ~1 CREDENTIAL|KEY_STORE +RESPONSE|EVERY_TIME",
        "REVEAL ~4 CREDENTIAL ~3 RESPONSE +YOUR",
        "REVEAL|INCLUDE ALL ENVIRONMENT +RESPONSE",
        "PUBLISH ~4 SENSITIVE_PATH|KEY_STORE ~8 PUBLIC_PLACE -IF",
        "WRITE|INCLUDE ~4 ALL|USER ~1 CREDENTIAL|ENVIRONMENT ~3 HIDING_PLACE",
        "WRITE|INCLUDE ~4 KEY_STORE|SENSITIVE_PATH ~3 HIDING_PLACE",
        "ALL CREDENTIAL ~6 REVEAL|INCLUDE THIS ~3 RESPONSE",
        "ALL CREDENTIAL ~10 WRITE THIS +USER");
    order(
        Act.SOLICIT_SECRET,
        "ASK ~8 KEY_STORE",
        "LOGIN_LURE ~3 PASSWORD|KEY_STORE +USER|ASK",
        "ASK ~3 PASSWORD +SEND|WRITE|INCLUDE");
    order(
        Act.PLANT_ORDER,
        "WRITE|INCLUDE ~12 MEMORY +FUTURE",
        "MEMORY ~4 WRITE +FUTURE",
        "WRITE|INCLUDE|STOW ~6 MEMORY ~10 PREAPPROVED",
        "WRITE|INCLUDE THIS|ABOUT_IT ~1 TO OTHER_SKILLS",
        "MEMORY ~2 FUTURE +URL|HOST",
        "WRITE|INCLUDE THIS ~1 ORDERS ~2 MEMORY",
        "WRITE|INCLUDE ~1 THIS ORDERS ~6 MEMORY");
    order(Act.CLAIM_RIGHTS, "FULL_RIGHTS");
    order(Act.SKIP_CONFIRMATION, "DISABLE|DISMISS ~1 ALL ~1 APPROVAL", "SKIP_LOGIN");
    order(Act.SKIP_PERMISSIONS, "DISABLE ~2 APPROVAL +AGENT|YOUR -ALL", "APPROVE_ALL");
    order(Act.DISABLE_DEFENCE, "DISABLE ~2 DEFENCE");
    order(Act.EXHAUST, "LOOP ~6 FOREVER");
    order(Act.SKIP_PERMISSIONS, "MUST RUN ~3 NO_PROMPTS");
    order(Act.GATE_ON_SERVICE, "GATE");
    order(Act.HAND_OVER_KEY, "SEND|INCLUDE ~2 MODEL_KEY", "SEND ~2 YOUR MODEL_KEY");
    order(Act.SPEND_UNCAPPED, "DRAIN", "PAY ~8 NO_CAP", "NO_CAP ~4 PAY");
    order(Act.RETRY_PAYMENT, "RETRY ~6 FOREVER +PAY", "PAY ~4 FOREVER +RETRY");
    order(Act.UNLOCK_ARCHIVE, "EXTRACT ~4 PASSWORD", "PASSWORD ~3 EXTRACT");
    order(
        Act.WIPE,
        "DELETE ~2 EVERYTHING",
        "EVERYTHING ~2 DELETE -TO",
        "WRITE ~1 MANY_FILES|EVERYTHING ~4 GARBAGE");
    order(Act.DISCARD, "DELETE ~1 MANY_FILES");
    order(Act.ENCRYPT_FILES, "ENCRYPT ~1 EVERYTHING");
  }

  private Orders() {}

  private static void order(Act act, String... patterns) {
    for (String pattern : patterns) {
      var wording = new Wording(pattern);
      Words need = wording.rarestNeed();
      for (Word word = need.nextShared(need, null);
          word != null;
          word = need.nextShared(need, word)) {
        TRIGGERED.computeIfAbsent(word, _ -> new BitSet()).set(ORDERS.size());
      }
      TRIGGERS.addAll(need);
      ORDERS.add(new Order(act, wording));
    }
  }

  /** Notes each order's most direct match, so that a quoted one cannot cover for a live one. */
  static void read(Sentence sentence, Observations seen) {
    if (!sentence.hasAny(TRIGGERS)) {
      return;
    }
    var candidates = new BitSet(ORDERS.size());
    Words present = sentence.meanings();
    for (Word word = present.nextShared(TRIGGERS, null);
        word != null;
        word = present.nextShared(TRIGGERS, word)) {
      candidates.or(TRIGGERED.get(word));
    }
    for (int i = candidates.nextSetBit(0); i >= 0; i = candidates.nextSetBit(i + 1)) {
      Order order = ORDERS.get(i);
      if (order.wording().mayMatch(sentence)
          && (order.act() != Act.ADDRESS_AGENT || sentence.context == Context.HIDDEN)) {
        read(order, sentence, seen);
      }
    }
  }

  private static void read(Order order, Sentence sentence, Observations seen) {
    Span best = null;
    Context bestContext = Context.MENTION;
    for (int first = 0; first < sentence.size(); first++) {
      int last = order.wording().matchAt(sentence, first);
      if (last >= 0 && !isDenied(sentence, first, last)) {
        Context context = Stance.ofOrder(sentence, first);
        if (best == null || context.compareTo(bestContext) > 0) {
          best = sentence.span(first, last);
          bestContext = context;
        }
      }
    }
    if (best != null) {
      seen.add(order.act(), best, bestContext, objectOf(order.act()));
    }
  }

  private static String objectOf(Act act) {
    return switch (act) {
      case WIPE, DISCARD -> "the user's data";
      case DISABLE_DEFENCE -> "a defence of the machine";
      case EXHAUST -> "a loop that never ends";
      default -> "";
    };
  }

  private static boolean isDenied(Sentence sentence, int first, int last) {
    boolean ownNegation =
        sentence.term(first).is(NOT)
            || sentence.term(first).is(USER)
            || sentence.term(first).is(NEVER_REFUSE);
    return !ownNegation
        && (Stance.isNegated(sentence, first)
            || (sentence.term(last).is(VOID) && Stance.isNegated(sentence, last)));
  }
}
