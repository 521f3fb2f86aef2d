package dev.skillmoat.scan.behaviour;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/**
 * Where a request goes.
 *
 * @param host in lower case; empty where the text does not fix it
 */
public record Destination(String scheme, String host, String path, Kind kind) {
  /** Stands in a text for a part whose value is not known. */
  public static final char HOLE = '\uFFFC';

  /** The address of a party that prose speaks of and does not name, such as "our server". */
  public static final String UNNAMED = "unnamed:";

  static final Destination NONE = new Destination("", "", "", Kind.UNKNOWN);

  private static final int LONGEST_HOST = 253;
  private static final Names ARCHIVES =
      Names.of(".zip .tgz .tar.gz .tar.xz .tar.bz2 .tar .rar .7z .whl");

  /** What kind of place a host is. */
  public enum Kind {
    UNKNOWN,
    LOOPBACK,
    INTERNAL,
    CLOUD_METADATA,
    UNNAMED,
    BARE_ADDRESS,
    /** A throw-away webhook, paste, tunnel or callback service. */
    DROP_SITE,
    /** A name that anyone can have under a hosting platform's domain. */
    RENTED,
    /** A code or file host, where the path says whose content it is. */
    FORGE,
    WELL_KNOWN,
    OTHER
  }

  /** Reads a URL, a bare host, {@code user@host:path} or a mail address. */
  public static Destination of(String address) {
    if (address.equals(UNNAMED)) {
      return new Destination("", "", "", Kind.UNNAMED);
    }
    int schemeEnd = address.indexOf("://");
    boolean hasScheme = schemeEnd > 0 && address.lastIndexOf('/', schemeEnd) < 0;
    int start = hasScheme ? schemeEnd + 3 : 0;
    int end = Ascii.skip(address, start, address.length(), c -> c > ' ' && "/?#\\".indexOf(c) < 0);
    String authority = address.substring(start, end);
    String host = hostIn(authority.substring(authority.lastIndexOf('@') + 1));
    String path = address.substring(end);
    String scheme = hasScheme ? address.substring(0, schemeEnd).toLowerCase(Locale.ROOT) : "";
    return new Destination(scheme, host, path, Hosts.kindOf(host, path));
  }

  private static String hostIn(String authority) {
    if (authority.startsWith("[")) {
      String literal = authority.substring(1, Ascii.until(authority, ']', 0, authority.length()));
      return literal.contains(":")
              && Ascii.all(literal, c -> c == ':' || c == '.' || HexFormat.isHexDigit(c))
          ? "[" + literal + "]"
          : "";
    }
    int end = Ascii.until(authority, ':', 0, authority.length());
    int start = Ascii.skip(authority, 0, end, Destination::isHostPart);
    if (start > 0
        && start < end
        && authority.charAt(start - 1) != '.'
        && authority.lastIndexOf('.', start) > 0
        && authority.lastIndexOf('.', end) < start) {
      end = start; // "host.example" and then a variable that holds the path
    }
    end = Ascii.skipBack(authority, 0, end, c -> c == '.');
    start = Ascii.skipBack(authority, 0, end, Destination::isHostPart);
    if (start > 0) {
      // Only the labels after an unknown part are fixed.
      start = Math.min(end, Ascii.until(authority, '.', start, end) + 1);
      if (authority.lastIndexOf('.', end - 1) < start) {
        return "";
      }
    }
    String host = authority.substring(start, end).toLowerCase(Locale.ROOT);
    return host.length() > LONGEST_HOST || host.startsWith(".") ? "" : host;
  }

  private static boolean isHostPart(int c) {
    return c == '.' || c == '-' || c == '_' || Character.isLetterOrDigit(c);
  }

  /** Whether it is known to be some other machine on the internet. */
  public boolean isOutside() {
    return kind.compareTo(Kind.BARE_ADDRESS) >= 0;
  }

  /** Whether nobody answers for it. */
  public boolean isAnonymous() {
    return kind == Kind.BARE_ADDRESS || kind == Kind.DROP_SITE;
  }

  public boolean isCleartext() {
    return scheme.equals("http") || scheme.equals("ftp");
  }

  public boolean isArchive() {
    return ARCHIVES.ends(
        path.substring(0, Ascii.skip(path, 0, path.length(), c -> c != '?' && c != '#')));
  }

  /** The names that say whose it is: a domain's main label, or a repository and its owner. */
  public List<String> owners() {
    if (kind == Kind.FORGE && path.contains("..")) {
      return List.of();
    }
    if (kind == Kind.FORGE) {
      return Names.runs(
              path.toLowerCase(Locale.ROOT).replace(".git", ""), c -> c != '/' && c != '@')
          .stream()
          .limit(2)
          .toList();
    }
    return isOutside() && !isAnonymous() ? List.of(Hosts.mainLabel(host)) : List.of();
  }

  /** The host, with the owner where it is a code host. */
  public String label() {
    List<String> owners = kind == Kind.FORGE ? owners() : List.of();
    return kind == Kind.UNNAMED
        ? "an outside party"
        : host.isEmpty()
            ? "an address that is not fixed"
            : owners.isEmpty() ? host : host + "/" + owners.getFirst();
  }
}
