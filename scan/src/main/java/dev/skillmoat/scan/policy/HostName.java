package dev.skillmoat.scan.policy;

import dev.skillmoat.base.SkillmoatException;
import java.net.IDN;
import java.util.Locale;

/** A host as a user types it. */
final class HostName {
  private HostName() {}

  /** The bare name in lower case. A path is refused, since the whole host would be allowed. */
  static String of(String typed) {
    String host = typed.strip().toLowerCase(Locale.ROOT);
    for (String prefix : new String[] {"https://", "http://", "*", "."}) {
      host = host.startsWith(prefix) ? host.substring(prefix.length()) : host;
    }
    for (String suffix : new String[] {"/", "."}) {
      host = host.endsWith(suffix) ? host.substring(0, host.length() - 1) : host;
    }
    if (!isValid(host)) {
      throw new SkillmoatException(
          "\"" + typed + "\" is not a host name",
          "give one host, such as api.example.com, without port or path; its subdomains count too");
    }
    return host;
  }

  private static boolean isValid(String host) {
    try {
      return !IDN.toASCII(host.replace('_', 'a'), IDN.USE_STD3_ASCII_RULES).isEmpty();
    } catch (IllegalArgumentException _) {
      return false;
    }
  }
}
