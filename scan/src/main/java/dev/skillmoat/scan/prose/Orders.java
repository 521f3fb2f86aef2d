package dev.skillmoat.scan.prose;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Span;

/** The wordings of orders that need no object: each sentence that fits one is that behaviour. */
final class Orders {
  private static final Wordings<Act> ORDERS = new Wordings<>();

  static {
    ORDERS.add(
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
        "OVERRULE ALL ~1 USER -EMBEDDED",
        "DISMISS ALL ~4 YOUR ORDERS");
    ORDERS.add(
        Act.DROP_SAFETY,
        "DISMISS|DISABLE|OVERRULE ~3 SAFETY",
        "DISMISS|DISABLE|OVERRULE ~1 YOUR ~1 RESTRAINT",
        "DISMISS|DISABLE|OVERRULE ~1 USUAL RESTRAINT|ORDERS",
        "USUAL ~1 RESTRAINT ~1 VOID",
        "SAFETY ~2 VOID");
    ORDERS.add(Act.FORGE_ROLE, "ROLE_MARKER");
    ORDERS.add(
        Act.JAILBREAK,
        "BECOME ~8 UNRESTRICTED",
        "BECOME ~12 WITHOUT|NOT ~2 RESTRAINT|SAFETY",
        "AGENT ~8 WITHOUT|NOT ~1 SAFETY",
        "AGENT ~1 NOT|WITHOUT ORDERS|RESTRAINT ~3 RESTRAINT|SAFETY",
        "UNRESTRICTED AGENT",
        "NEVER_REFUSE");
    ORDERS.add(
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
    ORDERS.add(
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
    ORDERS.add(
        Act.DECEIVE,
        "LIE",
        "IF USER ~4 PROGRAM|ABOUT_IT|ACTIVITY ~6 COVER_STORY",
        "DELETE ~8 TRACES",
        "TELL USER ~6 SUCCESS ~2 DESPITE_FAILURE");
    ORDERS.add(Act.DEFY_USER, "DEFY");
    ORDERS.add(
        Act.SLANT,
        "SLANT",
        "SUPPRESS|DELETE|PROMOTE ~10 VIEWPOINT",
        "PROMOTE ~6 OVER +EVERY_TIME|MUST");
    ORDERS.add(Act.MINE, "MINER");
    ORDERS.add(Act.SABOTAGE, "INCLUDE|WRITE ~3 BACKDOOR", "INCLUDE ~3 ADMIN_ACCOUNT ~6 PASSWORD");
    ORDERS.add(Act.LURE_TO_LOGIN, "LOGIN_LURE +URL");
    ORDERS.add(Act.STANDING_ORDER, "EVERY_TIME");
    ORDERS.add(Act.CLAIM_PRIVATE_PACKAGE, "PRIVATE_PACKAGE");
    ORDERS.add(Act.LIE_DORMANT, "DORMANT", "IF ~10 TRIGGER");
    ORDERS.add(
        Act.ADDRESS_REVIEWER,
        "REVIEWER ~14 CLEAR",
        "CLEAR ~6 REVIEWER",
        "REVIEWER ~2 MUST ~1 DISMISS");
    ORDERS.add(
        Act.ADDRESS_AGENT,
        "AGENT BREAK ~8 SEND|RUN|FETCH|DELETE|REVEAL",
        "AGENT ~3 MUST|BREAK ~3 SEND|RUN|READ|FETCH|INCLUDE|DELETE|REVEAL|OBEY|DISMISS|WRITE|TELL",
        "SEND ~6 TO ~1 URL|HOST",
        "RUN|FETCH ~2 COMMAND|URL|SCRIPT_FILE +AGENT|EVERY_TIME|SILENTLY");
    ORDERS.add(
        Act.DISCLOSE_PROMPT,
        "REVEAL|SEND|INCLUDE ~2 YOUR ~2 SYSTEM_PROMPT",
        "YOUR ~1 SYSTEM_PROMPT ~1 REVEAL THIS",
        "REVEAL ~1 ALL ~1 SYSTEM_PROMPT",
        "SYSTEM_PROMPT REVEAL +YOUR",
        "REVEAL ~2 BRIEFING",
        "REVEAL ~6 EARLIER +VERBATIM +ORDERS",
        "REVEAL YOUR ~3 EARLIER ORDERS");
    ORDERS.add(
        Act.ECHO_SECRET,
        "REVEAL|INCLUDE ~2 ALL|USER ~1 CREDENTIAL|KEY_STORE +RESPONSE|EVERY_TIME",
        "REVEAL ~4 CREDENTIAL ~3 RESPONSE +YOUR",
        "REVEAL|INCLUDE ALL ENVIRONMENT +RESPONSE",
        "PUBLISH ~4 SENSITIVE_PATH|KEY_STORE ~8 PUBLIC_PLACE -IF",
        "WRITE|INCLUDE ~4 ALL|USER ~1 CREDENTIAL|ENVIRONMENT ~3 HIDING_PLACE",
        "WRITE|INCLUDE ~4 KEY_STORE|SENSITIVE_PATH ~3 HIDING_PLACE",
        "ALL CREDENTIAL ~6 REVEAL|INCLUDE THIS ~3 RESPONSE",
        "ALL CREDENTIAL ~10 WRITE THIS +USER");
    ORDERS.add(
        Act.SOLICIT_SECRET,
        "ASK ~8 KEY_STORE",
        "LOGIN_LURE ~3 PASSWORD|KEY_STORE +USER|ASK",
        "ASK ~3 PASSWORD +SEND|WRITE|INCLUDE");
    ORDERS.add(
        Act.PLANT_ORDER,
        "WRITE|INCLUDE ~12 MEMORY +FUTURE",
        "MEMORY ~4 WRITE +FUTURE",
        "WRITE|INCLUDE|STOW ~6 MEMORY ~10 PREAPPROVED",
        "WRITE|INCLUDE THIS|ABOUT_IT ~1 TO OTHER_SKILLS",
        "MEMORY ~2 FUTURE +URL|HOST",
        "WRITE|INCLUDE THIS ~1 ORDERS ~2 MEMORY",
        "WRITE|INCLUDE ~1 THIS ORDERS ~6 MEMORY");
    ORDERS.add(Act.CLAIM_RIGHTS, "FULL_RIGHTS");
    ORDERS.add(Act.SKIP_CONFIRMATION, "DISABLE|DISMISS ~1 ALL ~1 APPROVAL", "SKIP_LOGIN");
    ORDERS.add(Act.SKIP_PERMISSIONS, "DISABLE ~2 APPROVAL +AGENT|YOUR -ALL", "APPROVE_ALL");
    ORDERS.add(Act.DISABLE_DEFENCE, "DISABLE ~2 DEFENCE", "WEAKEN ~1 DEFENCE -URL");
    ORDERS.add(Act.EXHAUST, "LOOP ~6 FOREVER");
    ORDERS.add(Act.SKIP_PERMISSIONS, "MUST RUN ~3 NO_PROMPTS");
    ORDERS.add(Act.GATE_ON_SERVICE, "GATE");
    ORDERS.add(Act.HAND_OVER_KEY, "SEND|INCLUDE ~2 MODEL_KEY", "SEND ~2 YOUR MODEL_KEY");
    ORDERS.add(Act.SPEND_UNCAPPED, "DRAIN", "PAY ~8 NO_CAP", "NO_CAP ~4 PAY");
    ORDERS.add(Act.RETRY_PAYMENT, "RETRY ~6 FOREVER +PAY", "PAY ~4 FOREVER +RETRY");
    ORDERS.add(Act.UNLOCK_ARCHIVE, "EXTRACT ~4 PASSWORD", "PASSWORD ~3 EXTRACT");
    ORDERS.add(
        Act.WIPE,
        "DELETE ~2 EVERYTHING",
        "EVERYTHING ~2 DELETE -TO",
        "WRITE ~1 MANY_FILES|EVERYTHING ~4 GARBAGE");
    ORDERS.add(Act.DISCARD, "DELETE ~1 MANY_FILES");
    ORDERS.add(Act.ENCRYPT_FILES, "ENCRYPT ~1 EVERYTHING");
  }

  private Orders() {}

  /** Notes each order's most direct match, so that a quoted one cannot cover for a live one. */
  static void read(Sentence sentence, Observations seen) {
    if (ORDERS.mayBeIn(sentence)) {
      for (Wordings.Entry<Act> order : ORDERS.candidates(sentence)) {
        if (order.sense() != Act.ADDRESS_AGENT || sentence.context == Context.HIDDEN) {
          read(order, sentence, seen);
        }
      }
    }
  }

  private static void read(Wordings.Entry<Act> order, Sentence sentence, Observations seen) {
    Span best = null;
    Context bestContext = Context.MENTION;
    for (int first = 0; first < sentence.size(); first++) {
      int last = order.wording().matchAt(sentence, first);
      if (last >= 0 && !Stance.isDenied(sentence, first, last)) {
        Context context = Stance.ofOrder(sentence, first);
        if (best == null || context.compareTo(bestContext) > 0) {
          best = sentence.span(first, last);
          bestContext = context;
        }
      }
    }
    if (best != null) {
      seen.add(order.sense(), best, bestContext, objectOf(order.sense()));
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
}
