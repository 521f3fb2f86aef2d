package dev.skillmoat.server.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.registry.Api;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.catalog.Snapshot;
import dev.skillmoat.server.registry.store.Journal;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;

/** The log: its key, checkpoint, entries and proofs. */
record LogApi(Registry registry) {
  private static final int PAGE = 1000;
  private static final int PER_MINUTE = 1200;

  void mount(Routes routes) {
    routes.get(Api.ABOUT, Routes.UNLIMITED, this::about);
    routes.get(
        Api.CHECKPOINT,
        Routes.UNLIMITED,
        call ->
            call.contentType("text/plain; charset=utf-8")
                .result(registry.snapshot(call).checkpoint().note().getBytes(UTF_8)));
    routes.get(Api.PROOF, Routes.UNLIMITED, this::proof);
    routes.get(Api.ENTRIES, PER_MINUTE, this::entries);
    routes.get(Api.WITHDRAWALS, PER_MINUTE, this::withdrawals);
  }

  private void about(Context call) {
    Snapshot snapshot = registry.snapshot(call);
    call.header("Cache-Control", "no-store");
    Bodies.reply(
        call,
        Json.object(
            "schema",
            Api.SCHEMA,
            "key",
            snapshot.key(),
            "private",
            snapshot.isPrivate(),
            "time",
            Instant.now().getEpochSecond()));
  }

  private void proof(Context call) {
    Snapshot snapshot = registry.snapshot(call);
    long size = Query.number(call, "size", snapshot.size(), 0, snapshot.size());
    var answer = Json.object("log", snapshot.logJson(Query.number(call, "since", 0), size));
    if (!Query.text(call, "index").isEmpty()) {
      long index = Query.number(call, "index", 0, 0, snapshot.size() - 1);
      answer.put(
          "inclusion",
          snapshot.proven(registry.journal(log -> log.lines(index, index + 1)).getFirst()));
    }
    Bodies.reply(call, answer);
  }

  private void entries(Context call) {
    long start = Query.number(call, "start", 0);
    List<Journal.Line> lines = registry.journal(log -> log.lines(start, start + PAGE));
    Bodies.reply(
        call,
        Json.object("start", start, "entries", lines.stream().map(Journal.Line::text).toList()));
  }

  private void withdrawals(Context call) {
    Snapshot snapshot = registry.snapshot(call);
    long start = Query.number(call, "start", 0);
    List<Journal.Line> lines =
        registry.journal(log -> log.withdrawals(start, snapshot.size(), PAGE));
    Bodies.reply(
        call,
        Json.object(
            "entries", lines.stream().map(snapshot::proven).toList(),
            "more", lines.size() == PAGE,
            "log", snapshot.logJson(Query.number(call, "since", 0), snapshot.size())));
  }
}
