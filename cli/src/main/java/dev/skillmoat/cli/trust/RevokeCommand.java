package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.keys.Digests;
import dev.skillmoat.trust.keys.Pem;
import dev.skillmoat.trust.store.Publisher;
import dev.skillmoat.trust.store.Revocation;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;

final class RevokeCommand implements Command {
  @Override
  public String name() {
    return "revoke";
  }

  @Override
  public String summary() {
    return "reject a digest or a publisher, whatever else is trusted";
  }

  @Override
  public String operands() {
    return "DIGEST | DIR | PUBLISHER";
  }

  @Override
  public String details() {
    return """
    A publisher is an identity, or a label or fingerprint that 'skillmoat trust' lists.
    With --after, releases that Sigstore's log shows to be older stay good. A signature
    made with a key has no trusted time, and counts as after.
    This changes only your own trust store: for a registry, see 'skillmoat yank --revoke'
    and 'skillmoat admin revoke'.

      skillmoat revoke .claude/skills/notes --reason 'sends tokens away'
      skillmoat revoke alice@example.com --after 2026-03-01T12:00:00Z
      skillmoat revoke --key acme.pub
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(
            option("issuer", "URL", "the identity under this login service only; by default any"))
        .addOption(option("key", "FILE", "the holder of this public key"))
        .addOption(option("root-cert", "FILE", "all whom this root certificate vouches for"))
        .addOption(
            option("after", "TIME", "only signatures from this time, or this day in UTC, on"))
        .addOption(option("reason", "TEXT", "why, for 'verify' to show"))
        .addOption(flag("remove", "take the revocation back"))
        .addOption(flag("json", "print the store as JSON"))
        .addOption(StoreOption.definition());
  }

  @Override
  public int run(Invocation call) {
    StoreFile file = StoreOption.of(call);
    Revocation named = named(call, file.read());
    StoreView.report(call, file, call.has("remove") ? remove(call, file, named) : add(file, named));
    return 0;
  }

  private static String add(StoreFile file, Revocation named) {
    // An earlier revocation may reach further than this one, and is what holds.
    TrustStore store = file.update(old -> old.withRevocation(named));
    return store.revocations().stream()
            .filter(entry -> entry.target().equals(named.target()))
            .map(entry -> "revoked " + StoreView.describe(entry))
            .findFirst()
            .orElseThrow()
        + (isOfAStranger(named, store)
            ? "; no trusted publisher or pin has that signer, so check the spelling"
            : "");
  }

  private static boolean isOfAStranger(Revocation named, TrustStore store) {
    Signer revoked = named.publisher();
    return revoked != null
        && Stream.concat(
                store.publishers().stream().map(Publisher::signer),
                store.pins().values().stream()
                    .flatMap(pin -> pin.signatures().stream())
                    .map(Signed::signer))
            .noneMatch(known -> revoked.covers(known) || known.covers(revoked));
  }

  private static String remove(Invocation call, StoreFile file, Revocation named) {
    Naming.refuse(call, "cannot go with --remove", "after", "reason");
    file.update(store -> {
      if (store.revocations().stream().noneMatch(named::names)) {
        throw new SkillmoatException(
            named.target() + " is not revoked", "'skillmoat trust' lists what is");
      }
      return store.withoutRevocations(named::names);
    });
    return "no longer revoked: " + named.target();
  }

  private static Revocation named(Invocation call, TrustStore store) {
    String chosen =
        Naming.chosen(call, "key", "root-cert")
            .orElseThrow(
                () -> call.misuse("revoke needs a digest, a skill's folder or a publisher"));
    String reason = call.value("reason").orElse("");
    Optional<String> digest =
        chosen.equals(Naming.OPERAND) ? digest(call, store) : Optional.empty();
    if (digest.isPresent()) {
      Naming.refuse(call, "goes only with a publisher", "after", "issuer");
      return Revocation.ofDigest(digest.get(), reason);
    }
    Instant after = call.value("after").map(Revocation::parseTime).orElse(null);
    return Revocation.ofPublisher(Naming.signer(call, chosen, store), after, reason);
  }

  private static Optional<String> digest(Invocation call, TrustStore store) {
    String typed = call.operands(1, 1).getFirst();
    String lower = typed.strip().toLowerCase(Locale.ROOT);
    if (lower.startsWith("sha256:") || Digests.isDigest("sha256:" + lower)) {
      return Optional.of(lower);
    }
    Path path = call.terminal().path(typed);
    if (typed.isEmpty() || !Files.exists(path)) {
      return Optional.empty();
    }
    if (store.publishers().stream().anyMatch(publisher -> publisher.label().equals(typed))) {
      throw call.misuse(
          typed + " is both a publisher and a path: give a fingerprint, or ./" + typed);
    }
    if (Files.isRegularFile(path) && Pem.read(path).stripLeading().startsWith("-----BEGIN")) {
      throw call.misuse(typed + " is not a skill: name it with --key or --root-cert");
    }
    return Optional.of(Target.one(call.terminal(), typed, store).read().digest());
  }
}
