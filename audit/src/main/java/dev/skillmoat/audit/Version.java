package dev.skillmoat.audit;

import static java.util.Objects.requireNonNullElse;

/** The release that certificates and the server name. */
public final class Version {
  /** From the jar's manifest, which loose classes lack. */
  public static final String NUMBER =
      requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unreleased");

  private Version() {}
}
