package dev.skillmoat.sandbox.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/** The hosts that a script asked for: names from its DNS queries, and addresses that none gave. */
final class Hosts {
  private static final int DNS_PORT = 53;
  private static final int HEADER = 12;
  private static final String ONE_QUESTION = "\0\1";

  private final Set<String> names = new TreeSet<>();
  private final Set<String> addresses = new TreeSet<>();
  private final Set<String> answers = new HashSet<>();
  private final int proxyPort;
  private final List<String> nameServers;

  /**
   * Neither the proxy nor a name server is a host that the script chose.
   *
   * @param proxyPort 0 if there is none
   * @param resolverSettings the text of {@code resolv.conf}
   */
  Hosts(int proxyPort, String resolverSettings) {
    this.proxyPort = proxyPort;
    this.nameServers = List.of(resolverSettings.split("[\\s%]+", -1));
  }

  void add(Call call) {
    boolean addressed =
        call.line().contains("sa_family=AF_INET") && !call.name().equals("recvfrom");
    for (String string : call.strings()) {
      Optional<String> name = question(string);
      if (name.isPresent()) {
        boolean answer = string.charAt(2) >= 0x80;
        Strace.addBounded(answer ? answers : names, answer ? string : name.get());
      } else if (addressed && isAddress(string) && !isGiven(string, call)) {
        Strace.addBounded(addresses, string);
      }
    }
  }

  List<String> all(List<String> askedOfProxy) {
    Set<String> all = new TreeSet<>(names);
    for (String address : addresses) {
      String bytes = new String(InetAddress.ofLiteral(address).getAddress(), ISO_8859_1);
      if (answers.stream().noneMatch(answer -> answer.contains(bytes))) {
        all.add(address);
      }
    }
    for (String endpoint : askedOfProxy) {
      all.add(endpoint.substring(0, endpoint.lastIndexOf(':')));
    }
    return new ArrayList<>(all);
  }

  boolean isComplete() {
    return names.size() < Strace.MOST && addresses.size() < Strace.MOST;
  }

  private boolean isGiven(String address, Call call) {
    boolean local = address.equals("127.0.0.1");
    return call.line().contains("htons(" + DNS_PORT + ")")
        ? local || nameServers.contains(address)
        : local && proxyPort != 0 && call.line().contains("htons(" + proxyPort + ")");
  }

  private static boolean isAddress(String text) {
    try {
      InetAddress _ = InetAddress.ofLiteral(text);
      return text.contains(".") || text.contains(":");
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /** The name that a DNS message asks about. */
  private static Optional<String> question(String message) {
    if (message.length() <= HEADER || !message.startsWith(ONE_QUESTION, 4)) {
      return Optional.empty();
    }
    var name = new StringJoiner(".");
    int at = HEADER;
    for (int length = message.charAt(at); length > 0; length = message.charAt(at)) {
      if (length > 63 || at + 1 + length >= message.length()) {
        return Optional.empty();
      }
      name.add(message.substring(at + 1, at + 1 + length));
      at += 1 + length;
    }
    boolean internet = message.startsWith("\0\1", at + 3);
    return internet && at > HEADER
        ? Optional.of(name.toString().toLowerCase(Locale.ROOT))
        : Optional.empty();
  }
}
