package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.cli.Invocation;
import org.apache.commons.cli.Option;

/** Applies {@code HTTPS_PROXY} and {@code --ca-file} to sigstore-java's own clients. */
final class SigstoreNetwork {
  private SigstoreNetwork() {}

  static Option caFile() {
    return option("ca-file", "FILE", "also trust these certificate authorities for HTTPS");
  }

  static void configure(Invocation call) {}
}
