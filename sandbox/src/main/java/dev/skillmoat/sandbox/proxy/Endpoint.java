package dev.skillmoat.sandbox.proxy;

import java.util.Locale;
import java.util.Optional;

/** A host in lower case, and a port, which is 0 where none was given. */
record Endpoint(String host, int port) {
  private static final int LONGEST_NAME = 253;

  /** Reads {@code host}, {@code host:port} or {@code [::1]:port}, and nothing looser. */
  static Optional<Endpoint> parse(String text, int defaultPort) {
    int colon = text.lastIndexOf(':');
    boolean hasPort = colon > text.lastIndexOf(']');
    String host = (hasPort ? text.substring(0, colon) : text).toLowerCase(Locale.ROOT);
    host = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
    boolean valid =
        (host.startsWith("[") && host.endsWith("]"))
            ? consistsOf(host.substring(1, host.length() - 1), "0123456789abcdef:.")
            : (consistsOf(host, "0123456789abcdefghijklmnopqrstuvwxyz-_.")
                && !host.startsWith("."));
    if (!valid || host.length() > LONGEST_NAME) {
      return Optional.empty();
    }
    if (!hasPort) {
      return Optional.of(new Endpoint(host, defaultPort));
    }
    String digits = text.substring(colon + 1);
    int port =
        digits.length() <= 5 && consistsOf(digits, "0123456789") ? Integer.parseInt(digits) : 0;
    return port > 0 && port < 1 << 16 ? Optional.of(new Endpoint(host, port)) : Optional.empty();
  }

  /** Whether the host says by itself which machine it is. */
  boolean isLiteral() {
    return host.equals("localhost") || host.startsWith("[") || consistsOf(host, "0123456789.");
  }

  private static boolean consistsOf(String text, String characters) {
    return !text.isEmpty() && text.chars().allMatch(c -> characters.indexOf(c) >= 0);
  }

  @Override
  public String toString() {
    return port == 0 ? host : host + ":" + port;
  }
}
