package dev.skillmoat.server;

import java.util.Locale;

/**
 * Each setting, written once: it is both an option of {@code serve} and a key of its config file.
 */
public enum Setting {
  HOST(Kind.ONE, "ADDRESS", "listen on this address (default: 127.0.0.1)"),
  PORT(Kind.ONE, "N", "listen on this port, or on any free one for 0 (default: 8080)"),
  PUBLIC_URL(Kind.ONE, "URL", "the URL by which clients reach the server"),
  DATA(Kind.ONE, "DIR", "keep the SQLite database here (default: ~/.local/share/skillmoat/server)"),
  DATABASE(Kind.ONE, "URL", "use postgresql://USER:PASSWORD@HOST/NAME and no data folder"),
  ALLOW_PUBLISHER(Kind.MANY, "WHO", "let [NAMESPACE=]KEYFILE or [NAMESPACE=]IDENTITY publish"),
  POLICY(Kind.ONE, "FILE", "scan what is published under this policy"),
  TRUSTED_ROOT(Kind.ONE, "FILE", "also accept signatures of this private Sigstore"),
  TLS_CERT(Kind.ONE, "FILE", "serve HTTPS with this PEM certificate chain"),
  TLS_KEY(Kind.ONE, "FILE", "the PEM private key of that certificate"),
  TRUSTED_PROXY(Kind.MANY, "CIDR", "believe X-Forwarded-For from this address or range"),
  NO_RATE_LIMIT(Kind.FLAG, "", "put no limit on an address's requests and connections"),
  ALLOW_HOST(Kind.MANY, "HOST", "let callers' URLs lead to this internal HOST or HOST:PORT"),
  CA_FILE(Kind.ONE, "FILE", "also trust these PEM authorities when fetching"),
  PRICES(Kind.ONE, "FILE", "replace the built-in table of models and prices"),
  FALLBACK_LISTING(Kind.ONE, "URL", "what /discover lists while the registry is empty, or 'none'"),
  ROTATE_KEY(Kind.FLAG, "", "sign certificates with a new key from now on"),
  QUIET(Kind.FLAG, "", "log failures only, and not each request");

  /** How many values a setting takes. */
  public enum Kind {
    FLAG,
    ONE,
    MANY
  }

  private final Kind kind;
  private final String valueName;
  private final String description;

  Setting(Kind kind, String valueName, String description) {
    this.kind = kind;
    this.valueName = valueName;
    this.description = description;
  }

  /** The option's name, which is also the config file's key. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Kind kind() {
    return kind;
  }

  public String valueName() {
    return valueName;
  }

  public String description() {
    return description;
  }
}
