package dev.skillmoat.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Release;
import java.net.URLEncoder;
import java.util.Locale;

/** Values as pages show them. */
public final class Words {
  private static final int SHORT_HASH = 12;

  private Words() {}

  /** The verdict of a version on offer; otherwise why it is not. It is also a style's name. */
  public static String state(Release release) {
    return release.status() == Release.Status.ACTIVE
        ? release.verdict()
        : release.status().toString();
  }

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  public static String size(long bytes) {
    if (bytes < 1000) {
      return bytes + " B";
    }
    boolean small = bytes < 1_000_000;
    return String.format(Locale.ROOT, small ? "%.1f kB" : "%.1f MB", bytes / (small ? 1e3 : 1e6));
  }

  /** The day of an RFC 3339 time. */
  public static String day(String time) {
    return time.substring(0, time.indexOf('T'));
  }

  /** A digest or a key's fingerprint cut to its start. Other text stays whole. */
  public static String brief(String id) {
    return id.startsWith("sha256:") || id.startsWith("key:")
        ? id.substring(0, id.indexOf(':') + 1 + SHORT_HASH)
        : id;
  }

  public static String sentence(String text) {
    return text.isEmpty()
        ? text
        : Character.toUpperCase(text.charAt(0))
            + text.substring(1)
            + (text.endsWith(".") ? "" : ".");
  }

  public static String pageOf(Ref ref) {
    return "/skills/" + ref.skill() + (ref.version().isEmpty() ? "" : "/" + encoded(ref.version()));
  }

  public static String pageOf(Ref ref, String file) {
    return pageOf(ref) + "/file?path=" + encoded(file);
  }

  public static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8);
  }
}
