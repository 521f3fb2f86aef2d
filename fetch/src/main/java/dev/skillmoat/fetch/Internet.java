package dev.skillmoat.fetch;

import java.math.BigInteger;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Tells the public internet from all else, by IANA's special-purpose registries. */
final class Internet {
  private static final List<Block> SPECIAL =
      Stream.of(
              "0.0.0.0/8", // this network, which Linux takes for loopback
              "10.0.0.0/8",
              "100.64.0.0/10", // carrier-grade NAT, and Alibaba's metadata service
              "127.0.0.0/8",
              "168.63.129.16/32", // Azure's host agent
              "169.254.0.0/16", // link-local, and most metadata services
              "172.16.0.0/12",
              "192.0.0.0/24",
              "192.0.2.0/24",
              "192.88.99.0/24",
              "192.168.0.0/16",
              "198.18.0.0/15",
              "198.51.100.0/24",
              "203.0.113.0/24",
              "224.0.0.0/3", // multicast, reserved and broadcast
              "2001::/23", // Teredo among them
              "2001:db8::/32",
              "2002::/16", // 6to4
              "3fff::/20")
          .map(Block::parse)
          .toList();
  private static final Block GLOBAL_V6 = Block.parse("2000::/3");
  private static final Block NAT64 = Block.parse("64:ff9b::/96");
  private static final List<String> INTERNAL_SUFFIXES =
      List.of(
          ".localhost",
          ".local",
          ".localdomain",
          ".internal",
          ".intranet",
          ".lan",
          ".home",
          ".corp",
          ".svc",
          ".arpa",
          ".metadata.goog");

  private Internet() {}

  static boolean isPublic(InetAddress address) {
    return isPublic(address.getAddress());
  }

  private static boolean isPublic(byte[] address) {
    if (NAT64.holds(address)) {
      return isPublic(Arrays.copyOfRange(address, 12, 16));
    }
    return (address.length == 4 || GLOBAL_V6.holds(address))
        && SPECIAL.stream().noneMatch(block -> block.holds(address));
  }

  /** Whether a host, as URLs normalise it, is an address rather than a name. */
  static boolean isLiteral(String host) {
    String name = withoutRootDot(host);
    String last = name.substring(name.lastIndexOf('.') + 1);
    return host.contains(":") || last.startsWith("0x") || last.chars().allMatch(Character::isDigit);
  }

  /**
   * Whether a host could be public, going by its spelling. An address must be spelled the one usual
   * way, since resolvers disagree on what 0177.1 or 0x7f000001 means.
   */
  static boolean mayBePublic(String host) {
    if (!isLiteral(host)) {
      String name = withoutRootDot(host);
      return name.contains(".") && INTERNAL_SUFFIXES.stream().noneMatch(("." + name)::endsWith);
    }
    try {
      InetAddress address = InetAddress.ofLiteral(host);
      return isPublic(address) && (host.contains(":") || address.getHostAddress().equals(host));
    } catch (IllegalArgumentException _) {
      return false;
    }
  }

  private static String withoutRootDot(String host) {
    return host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
  }

  private record Block(int bytes, int hostBits, BigInteger prefix) {
    static Block parse(String cidr) {
      int slash = cidr.indexOf('/');
      byte[] base = InetAddress.ofLiteral(cidr.substring(0, slash)).getAddress();
      int hostBits = base.length * 8 - Integer.parseInt(cidr.substring(slash + 1));
      return new Block(base.length, hostBits, new BigInteger(1, base).shiftRight(hostBits));
    }

    boolean holds(byte[] address) {
      return address.length == bytes
          && new BigInteger(1, address).shiftRight(hostBits).equals(prefix);
    }
  }
}
