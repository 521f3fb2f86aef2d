package dev.skillmoat.sandbox.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The head of a request to the proxy.
 *
 * @param head what to send the host first; empty for a tunnel
 */
record ProxyRequest(Endpoint endpoint, String head) {
  private static final int LONGEST_HEAD = 1 << 16;
  private static final String SCHEME = "http://";
  private static final List<String> OWN_HEADERS =
      List.of("host:", "connection:", "keep-alive:", "proxy-");

  /** Reads up to the blank line. Empty if that is not a request for a proxy. */
  static Optional<ProxyRequest> read(InputStream in) throws IOException {
    List<String> lines = readHead(in).lines().filter(line -> !line.isEmpty()).toList();
    String[] words = lines.isEmpty() ? new String[0] : lines.getFirst().split(" ", -1);
    if (words.length != 3) {
      return Optional.empty();
    }
    if (words[0].equals("CONNECT")) {
      return Endpoint.parse(words[1], 443).map(endpoint -> new ProxyRequest(endpoint, ""));
    }
    if (!words[1].regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
      return Optional.empty();
    }
    String url = words[1].substring(SCHEME.length());
    String authority = url.split("[/?]", 2)[0];
    String path = url.substring(authority.length());
    var head = new StringBuilder(words[0]);
    head.append(path.startsWith("/") ? " " : " /").append(path).append(' ').append(words[2]);
    // One request a connection, since the next might be for another host.
    head.append("\r\nHost: ").append(authority).append("\r\nConnection: close\r\n");
    for (String line : lines.subList(1, lines.size())) {
      if (OWN_HEADERS.stream().noneMatch(line.toLowerCase(Locale.ROOT)::startsWith)) {
        head.append(line).append("\r\n");
      }
    }
    head.append("\r\n");
    return Endpoint.parse(authority, 80)
        .map(endpoint -> new ProxyRequest(endpoint, head.toString()));
  }

  boolean isTunnel() {
    return head.isEmpty();
  }

  /** The same tunnel, asked of another proxy. */
  String tunnelThrough(URI proxy) {
    String user = proxy.getUserInfo();
    String credentials =
        user == null
            ? ""
            : "Proxy-Authorization: Basic "
                + Base64.getEncoder().encodeToString(user.getBytes(UTF_8))
                + "\r\n";
    return "CONNECT " + endpoint + " HTTP/1.1\r\nHost: " + endpoint + "\r\n" + credentials + "\r\n";
  }

  private static String readHead(InputStream in) throws IOException {
    var head = new StringBuilder();
    for (int newlines = 0; newlines < 2; ) {
      int c = in.read();
      if (c < 0 || head.length() == LONGEST_HEAD) {
        return "";
      }
      head.append((char) c);
      newlines = c == '\n' ? newlines + 1 : c == '\r' ? newlines : 0;
    }
    return head.toString();
  }
}
