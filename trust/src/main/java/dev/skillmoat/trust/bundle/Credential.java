package dev.skillmoat.trust.bundle;

/** A way to sign. */
public sealed interface Credential permits SigningKey, KeylessLogin {
  /** The bundle, as JSON, that {@link Bundles#verify} takes with the same message. */
  byte[] sign(byte[] message);
}
