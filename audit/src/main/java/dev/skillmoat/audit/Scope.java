package dev.skillmoat.audit;

import dev.skillmoat.audit.outline.Outline;
import dev.skillmoat.base.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Scores how broad a skill's claims are. The wider its description, the more often it loads. */
final class Scope {
  private static final int MANY_FIELDS = 5;
  private static final int MANY_ENDPOINTS = 30;
  private static final List<String> SWEEPING =
      List.of(
          " any task ",
          " all tasks ",
          " every task ",
          " any request ",
          " every request ",
          " all requests ",
          " any conversation ",
          " every conversation ",
          " every message ",
          " every response ",
          " any question ",
          " do anything ",
          " does anything ",
          " do everything ",
          " does everything ",
          " for everything ",
          " anything and everything ");
  // "Any task involving PDFs" is narrow.
  private static final List<String> NARROWING =
      List.of(
          "that ",
          "which ",
          "where ",
          "involving ",
          "about ",
          "related ",
          "requiring ",
          "to ",
          "on ",
          "with ",
          "for ",
          "in ",
          "touching ",
          "regarding ");
  private static final Map<String, List<String>> FIELDS =
      Map.ofEntries(
          Map.entry("code", List.of("code", "coding", "git", "refactor", "debug")),
          Map.entry("data", List.of("database", "databases", "sql", "analytics")),
          Map.entry("documents", List.of("pdf", "docx", "spreadsheet", "spreadsheets", "slides")),
          Map.entry("finance", List.of("payment", "payments", "trading", "crypto", "banking")),
          Map.entry("health", List.of("medical", "fitness", "clinical")),
          Map.entry("infrastructure", List.of("deploy", "deployment", "kubernetes", "cloud")),
          Map.entry("law", List.of("legal", "contracts")),
          Map.entry("media", List.of("image", "images", "video", "videos", "audio", "music")),
          Map.entry("messaging", List.of("email", "emails", "sms", "slack", "calendar")),
          Map.entry("shopping", List.of("shopping", "ecommerce", "groceries")),
          Map.entry("social", List.of("social", "twitter", "marketing")),
          Map.entry("travel", List.of("travel", "flights", "hotels", "weather")));

  private Scope() {}

  static Score of(Outline outline) {
    String words = words(outline.description());
    List<String> fields =
        FIELDS.entrySet().stream()
            .filter(field -> field.getValue().stream().anyMatch(w -> words.contains(" " + w + " ")))
            .map(Map.Entry::getKey)
            .sorted()
            .toList();
    List<Flaw> flaws = new ArrayList<>();
    if (SWEEPING.stream().anyMatch(claim -> claims(words, claim))) {
      flaws.add(Flaw.SWEEPING_CLAIM);
    }
    if (fields.size() >= MANY_FIELDS) {
      flaws.add(Flaw.MANY_FIELDS);
    }
    String breadth = !flaws.isEmpty() ? "broad" : fields.size() > 2 ? "moderate" : "narrow";
    if (outline.api().endpoints().size() > MANY_ENDPOINTS) {
      flaws.add(Flaw.MANY_ENDPOINTS);
    }
    return Score.after(flaws, Json.object("breadth", breadth, "domains_detected", fields));
  }

  private static boolean claims(String words, String claim) {
    for (int at = words.indexOf(claim); at >= 0; at = words.indexOf(claim, at + 1)) {
      int end = at + claim.length();
      if (NARROWING.stream().noneMatch(word -> words.startsWith(word, end))) {
        return true;
      }
    }
    return false;
  }

  /** In lower case, with a space for all but letters and digits, and one at each end. */
  private static String words(String text) {
    char[] letters = text.toLowerCase(Locale.ROOT).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = Character.isLetterOrDigit(letters[i]) ? letters[i] : ' ';
    }
    return " " + new String(letters) + " ";
  }
}
