package dev.skillmoat.server.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.store.Nonces;
import dev.skillmoat.server.registry.store.Ruling;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import dev.skillmoat.trust.keys.Digests;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The requests that publishers sign. Who is asking is settled before any archive is read. */
final class SignedApi {
  static final String PATTERN = Api.SIGNED + "{action}";
  private static final int PER_MINUTE = 600;

  private final Registry registry;
  private final Services services;
  private final Authority authority;
  private final Publishing publishing;

  SignedApi(Registry registry) {
    this.registry = registry;
    this.services = registry.services;
    List<SigstoreRoot> roots = new ArrayList<>();
    roots.add(SigstoreRoot.current(UserDirs.from(services.settings().environment())));
    services
        .settings()
        .path(Setting.TRUSTED_ROOT)
        .ifPresent(file -> roots.add(SigstoreRoot.read(file).requireUsable()));
    var anchors = new Anchors(roots, List.of(), List.of());
    this.authority = new Authority(registry, services, anchors);
    this.publishing = new Publishing(registry, anchors);
  }

  void mount(Routes routes) {
    routes.post(PATTERN, PER_MINUTE, this::answer);
    services
        .workers()
        .repeat(
            Duration.ofHours(1),
            "pruning nonces",
            () -> services.database().writeBlind(db -> new Nonces(db).prune(Instant.now())));
  }

  private void answer(Context call) throws IOException {
    long since = Query.number(call, "since", 0);
    Statement.Verified request;
    try {
      request = authority.authorised(call);
    } catch (SkillmoatException refusal) {
      // A client that is still sending would see a broken connection, and not the reason.
      Bodies.discard(call, Api.MAX_ARCHIVE_BYTES);
      throw refusal;
    }
    try {
      Bodies.reply(
          call,
          switch (request.statement().action()) {
            case WHOAMI -> account(request);
            case PUBLISH ->
                receipt(
                    publishing.publish(
                        request,
                        Bodies.bytes(call, Api.MAX_ARCHIVE_BYTES + Statement.MAX_LINE_BYTES)),
                    since);
            case YANK, UNYANK, REVOKE -> receipt(Withdrawing.carryOut(registry, request), since);
          });
    } catch (Publishing.Blocked blocked) {
      Bodies.reply(call.status(422), blocked.toJson());
    }
  }

  private Object account(Statement.Verified request) {
    String digest = request.statement().ref().digest();
    return services
        .database()
        .read(db ->
            Json.object(
                "signer", request.signer(),
                "namespaces", registry.publishers.namespacesOf(db, request.signer()),
                "may_accept_blocked",
                    registry.inspector().hasPolicy()
                        || (Digests.isDigest(digest) && Ruling.on(db, digest).approved() != null)));
  }

  private Object receipt(Outcome outcome, long since) {
    var answer = registry.proven(outcome.version(), registry.now(), since);
    answer.putAll(Json.object("changed", outcome.changed(), "warnings", outcome.warnings()));
    return answer;
  }
}
