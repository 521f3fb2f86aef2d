package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sigstore.AlgorithmRegistry;
import dev.sigstore.KeylessVerificationException;
import dev.sigstore.KeylessVerifier;
import dev.sigstore.VerificationOptions;
import dev.sigstore.bundle.Bundle;
import dev.sigstore.bundle.BundleParseException;
import dev.sigstore.bundle.ImmutableBundle;
import dev.sigstore.json.JsonParseException;
import dev.sigstore.json.ProtoJson;
import dev.sigstore.rekor.client.RekorEntry;
import dev.sigstore.timestamp.client.ImmutableTimestampResponse;
import dev.sigstore.timestamp.client.TimestampException;
import dev.sigstore.trustroot.SigstoreConfigurationException;
import dev.sigstore.trustroot.SigstoreTrustedRoot;
import dev.sigstore.trustroot.TransparencyLog;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/** Checks keyless bundles against one root: sigstore-java's steps, then those that it omits. */
final class KeylessCheck {
  private final SigstoreTrustedRoot root;
  private final KeylessVerifier library;

  KeylessCheck(SigstoreRoot source) {
    // The library would read a missing start as 1970.
    for (Node log : source.toJson().get("tlogs").items()) {
      if (!log.get("publicKey").get("validFor").get("start").isPresent()) {
        throw new SkillmoatException(source.source() + ": a log's key has no start of validity");
      }
    }
    try {
      SigstoreTrustedRoot parsed =
          SigstoreTrustedRoot.from(new ByteArrayInputStream(source.bytes()));
      this.root = parsed;
      this.library = KeylessVerifier.builder().trustedRootProvider(() -> parsed).build();
    } catch (SigstoreConfigurationException | GeneralSecurityException | RuntimeException e) {
      throw new SkillmoatException(source.source() + ": not a usable Sigstore root: " + why(e));
    }
  }

  SigstoreTrustedRoot root() {
    return root;
  }

  /** Checks a bundle against each root that knows its log. */
  static Signed verify(Node json, Content content, String subject, List<SigstoreRoot> roots) {
    Bundle bundle = parse(json);
    byte[] log = HexFormat.of().parseHex(bundle.getEntries().getFirst().getLogID());
    var failure =
        new BadSignature(
            "its transparency log is not one that is known here",
            "run 'skillmoat trust --refresh', or for a private Sigstore"
                + " 'skillmoat trust --trusted-root FILE'");
    for (SigstoreRoot candidate : roots) {
      KeylessCheck check = candidate.check();
      if (TransparencyLog.find(check.root.getTLogs(), log).isPresent()) {
        try {
          return check.steps(bundle, content, subject, log);
        } catch (KeylessVerificationException
            | GeneralSecurityException
            | TimestampException
            | JsonParseException
            | IOException
            | RuntimeException e) {
          failure = new BadSignature(why(e));
        }
      }
    }
    throw failure;
  }

  /** Refuses what the bundle format has no field for. */
  static void requireSchema(Node json) {
    try {
      ProtoJson.parser().merge(text(json), dev.sigstore.proto.bundle.v1.Bundle.newBuilder());
    } catch (IOException | RuntimeException e) {
      throw new BadSignature("not a Sigstore bundle: " + why(e));
    }
  }

  private static Bundle parse(Node json) {
    Bundle bundle;
    try {
      bundle = Bundle.from(new StringReader(withoutLogPort(text(json))));
    } catch (BundleParseException | RuntimeException e) {
      throw new BadSignature("not a keyless Sigstore bundle: " + why(e));
    }
    // The library checks only the first, which would leave the rest as a place to hide things.
    if (bundle.getEntries().size() != 1) {
      throw new BadSignature("a bundle must have exactly one log entry");
    }
    return bundle;
  }

  // A private log may sign its checkpoints as host:port, and the library looks for the host alone.
  // That name is outside what is signed: it only says which signature to check.
  private static String withoutLogPort(String bundle) {
    return bundle.replaceAll("(— [^ :]++):[0-9]++ ", "$1 ");
  }

  private Signed steps(Bundle bundle, Content content, String subject, byte[] log)
      throws KeylessVerificationException,
          GeneralSecurityException,
          TimestampException,
          JsonParseException,
          IOException {
    RekorEntry entry = bundle.getEntries().getFirst();
    switch (entry.getBodyDecoded().getKind()) {
      case "hashedrekord" ->
          library.verify(content.sha256(), asMessage(bundle, content), VerificationOptions.empty());
      case KeylessIntoto.KIND -> KeylessIntoto.verify(bundle, content, root);
      default ->
          library.verify(HexFormat.of().parseHex(subject), bundle, VerificationOptions.empty());
    }
    var leaf = (X509Certificate) bundle.getCertPath().getCertificates().getFirst();
    List<Instant> times = trustedTimes(bundle, entry);
    for (Instant time : times) {
      if (time.isBefore(leaf.getNotBefore().toInstant())
          || time.isAfter(leaf.getNotAfter().toInstant())) {
        throw new BadSignature("it was logged at " + time + ", outside its certificate's validity");
      }
      if (TransparencyLog.find(root.getTLogs(), log, time).isEmpty()) {
        throw new BadSignature("it was logged at " + time + ", outside the log key's validity");
      }
    }
    return new Signed(KeylessIdentity.of(leaf), "", Collections.min(times).toString(), "");
  }

  // Rekor v2 logs an envelope as a plain signature over its encoding, unknown to the library.
  private static Bundle asMessage(Bundle bundle, Content content) {
    return ImmutableBundle.builder()
        .certPath(bundle.getCertPath())
        .entries(bundle.getEntries())
        .timestamps(bundle.getTimestamps())
        .messageSignature(
            Bundle.MessageSignature.of(
                AlgorithmRegistry.HashAlgorithm.SHA2_256, content.sha256(), content.signature()))
        .build();
  }

  // An entry's own time counts only where the log signed it.
  private static List<Instant> trustedTimes(Bundle bundle, RekorEntry entry)
      throws TimestampException {
    List<Instant> times = new ArrayList<>();
    if (entry.getVerification().getSignedEntryTimestamp() != null) {
      times.add(entry.getIntegratedTimeInstant());
    }
    for (Bundle.Timestamp timestamp : bundle.getTimestamps()) {
      var response = ImmutableTimestampResponse.builder().encoded(timestamp.getRfc3161Timestamp());
      times.add(response.build().getGenTime().toInstant());
    }
    if (times.isEmpty()) {
      throw new BadSignature("neither the log nor a timestamp authority vouches for its time");
    }
    return times;
  }

  private static String text(Node json) {
    return new String(Json.compact(json), UTF_8);
  }

  /** The library's chain of causes as one line. */
  static String why(Throwable failure) {
    var line = new StringBuilder();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      String first = Objects.toString(cause.getMessage(), "").lines().findFirst().orElse("");
      if (line.indexOf(first) < 0) {
        line.append(line.isEmpty() ? "" : ": ").append(first);
      }
    }
    return line.isEmpty() ? failure.getClass().getSimpleName() : line.toString();
  }
}
