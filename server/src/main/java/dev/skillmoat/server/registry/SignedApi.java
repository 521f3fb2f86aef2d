package dev.skillmoat.server.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.store.Nonces;
import dev.skillmoat.server.registry.store.Ruling;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.BadSignature;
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
  private static final Duration FRESH = Duration.ofMinutes(10);
  private static final int PER_MINUTE = 600;

  private final Registry registry;
  private final Services services;
  private final Anchors anchors;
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
    this.anchors = new Anchors(roots, List.of(), List.of());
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
      request = authorised(call);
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

  private Statement.Verified authorised(Context call) {
    Node line = Bodies.object(Bodies.line(call, Statement.MAX_LINE_BYTES));
    Statement.Verified request;
    try {
      request = services.workers().compute(0, () -> Statement.verify(line, anchors));
    } catch (BadSignature e) {
      throw new HttpFailure(403, "the request has no good signature: " + e.getMessage());
    }
    Statement statement = request.statement();
    requireAddressedHere(statement, call);
    if (Math.abs(Instant.now().getEpochSecond() - (double) statement.time()) > FRESH.toSeconds()) {
      throw new HttpFailure(
          403, "the request was not signed within " + FRESH.toMinutes() + " minutes of now");
    }
    if (!services
        .database()
        .writeBlind(db -> new Nonces(db).use(request.signer(), statement.nonce()))) {
      throw new HttpFailure(
          403, "this request has been sent before", "each request needs a new nonce");
    }
    if (statement.action() != Statement.Action.WHOAMI) {
      String namespace = Ref.requireName(statement.ref().namespace(), "namespace");
      Ref.requireName(statement.ref().name(), "skill name");
      services
          .database()
          .read(db -> registry.publishers.requireOwner(db, request.signer(), namespace));
    }
    return request;
  }

  private void requireAddressedHere(Statement statement, Context call) {
    if (!statement.action().toString().equals(call.pathParam("action"))) {
      throw new HttpFailure(
          403, "the request was signed for another action: " + statement.action());
    }
    if (!origins(call).contains(statement.origin())) {
      throw new HttpFailure(
          403,
          "the request was signed for "
              + statement.origin()
              + ", and this registry is "
              + services.url(),
          "use that URL, or have its operator set --public-url");
    }
    if (!statement.logKey().equals(registry.snapshot(call).key().toString())) {
      throw new HttpFailure(403, "the request was signed for a registry with another key");
    }
  }

  // The Host header is no guide: another registry that passes a request on would send its own.
  private List<String> origins(Context call) {
    List<String> origins = new ArrayList<>(List.of(services.url()));
    if (!services.settings().has(Setting.PUBLIC_URL)) {
      String scheme = call.req().getScheme();
      int port = call.req().getLocalPort();
      for (String host :
          List.of(
              "localhost",
              "127.0.0.1",
              "[::1]",
              call.req().getLocalAddr(),
              services.settings().host())) {
        String bracketed = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        origins.add(
            scheme
                + "://"
                + bracketed
                + (port == (scheme.equals("https") ? 443 : 80) ? "" : ":" + port));
      }
    }
    return origins;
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
