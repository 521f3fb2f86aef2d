package dev.skillmoat.server.web;

/**
 * What every page knows.
 *
 * @param url the registry's URL, for commands that a reader copies
 * @param path the page's own
 * @param loggedIn whether this browser's token let it into a private registry
 */
public record Frame(String url, String path, boolean loggedIn) {
  /** The navigation's entry that this page belongs to. */
  public String section() {
    return path.equals("/log") || path.equals("/check") ? path : "/";
  }
}
