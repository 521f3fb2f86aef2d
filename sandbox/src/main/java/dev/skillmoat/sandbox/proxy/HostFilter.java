package dev.skillmoat.sandbox.proxy;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;

/** Which addresses a name that a script asks for may lead to. */
record HostFilter(List<HostPattern> allowed, Resolver resolver) {
  /** Turns a name into addresses. */
  interface Resolver {
    InetAddress[] resolve(String host) throws UnknownHostException;
  }

  /** Empty if it is refused. Only an allowed name is looked up. */
  List<InetAddress> addresses(Endpoint endpoint) throws UnknownHostException {
    List<HostPattern> fitting = allowed.stream().filter(host -> host.allows(endpoint)).toList();
    List<InetAddress> permitted = new ArrayList<>();
    if (!fitting.isEmpty()) {
      boolean typed = fitting.stream().anyMatch(HostPattern::isExact);
      for (InetAddress address : resolver.resolve(endpoint.host())) {
        // A name's owner chooses its address, and could choose this machine or its network.
        if (endpoint.isLiteral() || (!isLocal(address) && (typed || !isPrivate(address)))) {
          permitted.add(address);
        }
      }
    }
    return permitted;
  }

  private static boolean isLocal(InetAddress address) {
    return address.isLoopbackAddress()
        || address.isAnyLocalAddress()
        || address.isLinkLocalAddress();
  }

  private static boolean isPrivate(InetAddress address) {
    byte[] bytes = address.getAddress();
    boolean uniqueLocal = bytes.length == 16 && (bytes[0] & 0xFE) == 0xFC;
    boolean carrierGrade = bytes.length == 4 && bytes[0] == 100 && (bytes[1] & 0xC0) == 64;
    return address.isSiteLocalAddress() || uniqueLocal || carrierGrade;
  }
}
