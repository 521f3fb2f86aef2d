package dev.skillmoat.fuzz;

import static dev.skillmoat.fuzz.StoredTargets.SCRATCH;
import static dev.skillmoat.fuzz.Target.accepted;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.audit.certificate.PublishedKey;
import dev.skillmoat.audit.certificate.Verification;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.git.GitUrlCheck;
import dev.skillmoat.gate.guard.Answer;
import dev.skillmoat.gate.guard.Guard;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.install.source.Notation;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.registry.log.Checkpoint;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.registry.log.LogKey;
import dev.skillmoat.sandbox.proxy.ProxyRequestCheck;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What arrives from a command line, an agent, a server or a sandboxed program. */
final class WireTargets {
  private static final Node LOG = sample("registry/src/test/resources/known-log-v1.json");
  private static final Node KEYS = sample("audit/src/test/resources/keys-v1.json");
  private static final String NOTE = LOG.get("checkpoint").text();

  private WireTargets() {}

  static List<Target> all() {
    return List.of(
        Target.ofText("source", WireTargets::sources, WireTargets::source),
        Target.ofText("git-url", WireTargets::sources, GitUrlCheck::of),
        Target.ofText("ref", WireTargets::sources, WireTargets::ref),
        Target.ofText("checkpoint", () -> Seeds.of(NOTE, LOG.get("key").text()), WireTargets::note),
        Target.ofText("log-entry", List::of, WireTargets::entry),
        Target.ofText("index", List::of, WireTargets::index),
        Target.ofText(
            "certificate",
            () -> Seeds.at("audit/src/test/resources/certificate-v1.json"),
            WireTargets::certificate),
        new Target("proxy-request", List::of, ProxyRequestCheck::of));
  }

  static List<Target> guard() {
    return List.of(Target.ofText("hook", List::of, WireTargets::hook));
  }

  private static Node sample(String path) {
    return Json.read(Needs.checkout().resolve(path));
  }

  private static List<byte[]> sources() {
    return Seeds.of(
        "owner/repo/skills/notes@v1",
        "github:owner/repo#main:skills",
        "https://github.com/owner/repo/tree/main/skills/notes",
        "https://gitlab.com/group/repo/-/blob/main/SKILL.md",
        "git+https://user:secret@forge.example:8443/a.git?token=1",
        "git@forge.example:owner/repo.git",
        "ssh://git@[2001:db8::1]:22/a.git",
        "file:///nowhere/notes.zip#:notes",
        "team/notes@1.2.0-rc.1@sha256:" + "0a".repeat(32));
  }

  /** Parsing opens no address. A source can be shown, whatever was typed. */
  private static void source(String typed) {
    // No command line can hold a zero byte.
    accepted(() -> new Notation(SCRATCH, Map.of(), "").parse(typed.replace("\0", "")))
        .ifPresent(source -> {
          assertThat("/" + source.path() + "/").doesNotContain("/../");
          accepted(() -> source + source.lastName());
        });
  }

  private static void ref(String typed) {
    accepted(() -> Ref.parse(typed))
        .ifPresent(ref -> assertThat(Ref.parse(ref.toString()).covers(ref)).isTrue());
  }

  /** No change to a checkpoint can give another size or root. */
  private static void note(String text) {
    accepted(() -> LogKey.parse(text)).ifPresent(key -> assertThat(key).hasToString(text));
    LogKey key = LogKey.parse(LOG.get("key").text());
    accepted(() -> key.open(text))
        .ifPresent(opened -> {
          Checkpoint real = key.open(NOTE);
          assertThat(opened).isEqualTo(new Checkpoint(real.size(), real.root(), text));
        });
  }

  private static void entry(String text) {
    accepted(() -> LogEntry.parse(text))
        .filter(entry -> !entry.time().isEmpty() && !entry.by().isEmpty())
        .ifPresent(entry -> assertThat(LogEntry.parse(entry.text())).isEqualTo(entry));
  }

  private static void index(String text) {
    Request site = Request.typed("https://skills.example" + WellKnownIndex.PATH);
    accepted(() -> WellKnownIndex.read(site, Json.parse(text, "the index")));
  }

  private static void certificate(String text) {
    accepted(() -> Verification.of(Json.parse(text, "a"), PublishedKey.allIn(KEYS), Instant.EPOCH));
  }

  /** The guard always answers, and never by way of a crash. */
  private static void hook(String text) {
    // Without these it cannot be sent out of the scratch folder, or to sweep one.
    if (Stream.of("\"/", "..", "\\", "SessionStart").anyMatch(text::contains)) {
      return;
    }
    Map<String, String> environment = Map.of("HOME", SCRATCH.toString());
    UserDirs dirs = UserDirs.from(environment);
    Answer answer =
        new Guard(new Session(dirs, environment, SCRATCH), StoreFile.of(dirs), Agent.CLAUDE_CODE)
            .answer(new ByteArrayInputStream(text.getBytes(UTF_8)), Integer.MAX_VALUE);
    assertThat(answer.code()).isIn(0, Answer.REFUSE);
    assertThat(new String(Json.compact(answer.json()), UTF_8))
        .doesNotContain("check: internal failure");
    Soundness.ofOutput(answer.forModel());
  }
}
