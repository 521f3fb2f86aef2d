package dev.skillmoat.server.http;

import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import io.javalin.http.Context;
import java.net.InetAddress;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.eclipse.jetty.util.InetAddressSet;

/** Tells who is calling. Only a proxy that the operator named may speak for another address. */
final class Callers {
  private final InetAddressSet proxies = new InetAddressSet();

  Callers(Settings settings) {
    for (String range : settings.values(Setting.TRUSTED_PROXY)) {
      try {
        var _ = InetAddress.ofLiteral(range.split("/", -1)[0]); // or Jetty would look it up
        proxies.add(range);
      } catch (IllegalArgumentException _) {
        throw settings.mistake(Setting.TRUSTED_PROXY, "must be like 10.0.0.5 or 10.0.0.0/24");
      }
    }
  }

  boolean isProxy(InetAddress address) {
    return proxies.test(address);
  }

  /** The nearest address that is not a proxy's: whatever stands further left, the caller wrote. */
  InetAddress of(Context call) {
    InetAddress caller = literal(call.req().getRemoteAddr());
    if (!isProxy(caller)) {
      return caller;
    }
    String hops = String.join(",", Collections.list(call.req().getHeaders("X-Forwarded-For")));
    for (String hop : List.of(hops.split(",", -1)).reversed()) {
      try {
        caller = isProxy(caller) ? literal(hop.strip()) : caller;
      } catch (IllegalArgumentException _) {
        break;
      }
    }
    return caller;
  }

  /** What limits count by. One IPv6 subscriber has a whole /64. */
  static String network(InetAddress address) {
    byte[] bytes = address.getAddress();
    return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 8));
  }

  // Some proxies add the caller's port.
  private static InetAddress literal(String text) {
    int colon = text.lastIndexOf(':');
    boolean hasPort = colon > 0 && (text.indexOf(':') == colon || text.charAt(colon - 1) == ']');
    return InetAddress.ofLiteral(hasPort ? text.substring(0, colon) : text);
  }
}
