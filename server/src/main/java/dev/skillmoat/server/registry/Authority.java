package dev.skillmoat.server.registry;

import dev.skillmoat.base.Node;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Listener;
import dev.skillmoat.server.registry.store.Nonces;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.BadSignature;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Settles who sent a signed request, that it is meant for here and now, and that they may. */
record Authority(Registry registry, Services services, Anchors anchors) {
  private static final Duration FRESH = Duration.ofMinutes(10);

  /** Reads the first line of the body, and leaves the rest. */
  Statement.Verified authorised(Context call) {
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
        boolean usual = port == (scheme.equals("https") ? 443 : 80);
        origins.add(scheme + "://" + Listener.inUrl(host) + (usual ? "" : ":" + port));
      }
    }
    return origins;
  }
}
