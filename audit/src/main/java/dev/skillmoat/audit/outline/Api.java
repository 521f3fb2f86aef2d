package dev.skillmoat.audit.outline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The HTTP API that a text describes: endpoints written {@code METHOD /path} or {@code METHOD
 * https://...}, and the URL after a "Base URL" heading or label.
 *
 * @param baseUrl empty where there is none
 * @param endpoints in order, each once
 */
public record Api(String baseUrl, List<Endpoint> endpoints) {
  private static final List<String> METHODS =
      List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS");
  private static final String MARKUP = " \t`*_|";
  private static final String ENDS_TARGET = "`\"'|)]*,\\";
  private static final int MAX_TARGET = 2000;
  private static final int MAX_GAP = 12;
  private static final int LABEL_REACH = 200;

  /** A method, and a path or a whole URL. */
  public record Endpoint(String method, String target) {
    public boolean isAbsolute() {
      return !target.startsWith("/");
    }
  }

  static Api describedIn(String text) {
    Map<String, Endpoint> found = new LinkedHashMap<>();
    String baseUrl = "";
    for (int at = 0; at < text.length(); at++) {
      char first = text.charAt(at);
      boolean possible = (first >= 'B' && first <= 'P') || first == 'b';
      if (!possible || (at > 0 && Character.isLetterOrDigit(text.charAt(at - 1)))) {
        continue;
      }
      if (baseUrl.isEmpty() && text.regionMatches(true, at, "base url", 0, 8)) {
        baseUrl = urlAfterLabel(text, at + 8);
      }
      for (String method : METHODS) {
        String target = text.startsWith(method, at) ? targetAfter(text, at + method.length()) : "";
        if (!target.isEmpty()) {
          found.putIfAbsent(method + target, new Endpoint(method, target));
          at += target.length();
        }
      }
    }
    return new Api(baseUrl, List.copyOf(found.values()));
  }

  /** An endpoint's whole URL, or the empty string if there is no base for it. */
  public String urlOf(Endpoint endpoint) {
    if (endpoint.isAbsolute() || baseUrl.isEmpty()) {
      return endpoint.isAbsolute() ? endpoint.target() : "";
    }
    String base = baseUrl.endsWith("/") ? baseUrl.substring(0, baseUrl.length() - 1) : baseUrl;
    int pathStart = base.indexOf('/', base.indexOf("//") + 2);
    // Authors often repeat the base's "/v1" in each path.
    boolean repeats =
        pathStart > 0 && endpoint.target().startsWith(base.substring(pathStart) + "/");
    return (repeats ? base.substring(0, pathStart) : base) + endpoint.target();
  }

  private static String targetAfter(String text, int from) {
    int start = from;
    while (start < text.length()
        && start < from + MAX_GAP
        && MARKUP.indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    boolean isPath = text.startsWith("/", start) && !text.startsWith("/ ", start);
    return start > from && (isPath || isUrl(text, start)) ? target(text, start) : "";
  }

  // Only markup may stand between the label and its URL, or any sentence would name a base.
  private static String urlAfterLabel(String text, int from) {
    String near = text.substring(from, Math.min(text.length(), from + LABEL_REACH));
    int url = near.indexOf("http");
    while (url >= 0 && !isUrl(near, url)) {
      url = near.indexOf("http", url + 1);
    }
    if (url < 0) {
      return "";
    }
    String between = near.substring(0, url).toLowerCase(Locale.ROOT).replace(" is ", "");
    boolean onlyMarkup =
        between
            .lines()
            .allMatch(
                line -> line.startsWith("```") || line.chars().noneMatch(Character::isLetter));
    return onlyMarkup ? target(text, from + url) : "";
  }

  private static boolean isUrl(String text, int at) {
    return text.startsWith("https://", at) || text.startsWith("http://", at);
  }

  private static String target(String text, int start) {
    int end = start;
    while (end < Math.min(text.length(), start + MAX_TARGET)
        && text.charAt(end) > ' '
        && text.charAt(end) <= '~'
        && ENDS_TARGET.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    String target = text.substring(start, end);
    String closers = target.contains("<") ? ".:;" : ".:;>";
    while (target.length() > 1 && closers.indexOf(target.charAt(target.length() - 1)) >= 0) {
      target = target.substring(0, target.length() - 1);
    }
    return target;
  }
}
