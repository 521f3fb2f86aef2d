package dev.skillmoat.server.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.AuditRecord;
import dev.skillmoat.audit.Auditor;
import dev.skillmoat.audit.Mode;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.cost.Prices;
import dev.skillmoat.audit.outline.Api;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Workers;
import io.prometheus.metrics.core.metrics.Counter;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Audits for callers: each one cached, certified and stored. */
public final class Audits {
  private static final Duration KEEP_STATIC = Duration.ofHours(1);
  private static final Duration KEEP_LIVENESS = Duration.ofMinutes(5);
  private static final Duration PRUNE_EVERY = Duration.ofHours(1);
  private static final int CACHE_KIB = 128 << 10;

  // Auditing it loads the rules and the vocabulary, which the first caller would wait for.
  private static final String SAMPLE = "---\nname: notes\ndescription: Takes notes.\n---\n";

  /** An audit, and whether an earlier call made it. */
  public record Answer(AuditRecord record, boolean cached) {}

  private final AsyncCache<String, AuditRecord> cache =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(CACHE_KIB)
          .<String, AuditRecord>weigher((_, record) -> kibOf(record.audit()))
          .expireAfter(Expiry.<String, AuditRecord>creating((_, record) -> keep(record.audit())))
          .buildAsync();
  private final Services services;
  private final Auditor auditor;
  private final Certificates certificates;
  private final Counter audits;

  public Audits(Services services) {
    this.services = services;
    Prices prices =
        services.settings().path(Setting.PRICES).map(Prices::read).orElseGet(Prices::builtIn);
    auditor = new Auditor(new Scanner(), prices);
    certificates = new Certificates(services.database());
    audits =
        Counter.builder()
            .name("skillmoat_audits_total")
            .help("Audits handed out.")
            .labelNames("mode", "verdict", "cached")
            .withoutExemplars()
            .register(services.metrics());
    services.workers().prepare(() -> auditor.audit(Subject.text(SAMPLE.getBytes(UTF_8))));
    services.workers().repeat(PRUNE_EVERY, "pruning", () -> certificates.prune(Instant.now()));
  }

  /** For audits that need no certificate. Run them through {@code Workers.compute}. */
  public Auditor auditor() {
    return auditor;
  }

  /** Callers who ask for the same audit at once wait for one run of it. */
  public Answer audit(Subject subject, Mode mode) {
    String key = String.join(" ", subject.fingerprint(), Scanner.ruleset(), mode.toString());
    var mine = new CompletableFuture<AuditRecord>();
    CompletableFuture<AuditRecord> earlier = cache.asMap().putIfAbsent(key, mine);
    boolean cached = earlier != null;
    AuditRecord record = earlier != null ? Workers.await(earlier) : fill(key, mine, subject, mode);
    audits
        .labelValues(mode.toString(), record.audit().verdict().name(), String.valueOf(cached))
        .inc();
    return new Answer(record, cached);
  }

  private AuditRecord fill(
      String key, CompletableFuture<AuditRecord> slot, Subject subject, Mode mode) {
    try {
      Audit audit =
          services.workers().compute(subject.skill().size(), () -> auditor.audit(subject));
      if (mode == Mode.LIVENESS) {
        audit = Auditor.probe(audit, services.http());
      }
      var record = AuditRecord.of(audit, Instant.now(), services.keys().active());
      certificates.store(requireNonNull(record.certificate()));
      slot.complete(record);
      return record;
    } catch (RuntimeException | Error e) {
      // The cache would log the failure itself, with a message that may quote the skill.
      cache.asMap().remove(key, slot);
      slot.cancel(false);
      throw e;
    }
  }

  Certificates certificates() {
    return certificates;
  }

  private static Duration keep(Audit audit) {
    return audit.mode() == Mode.LIVENESS ? KEEP_LIVENESS : KEEP_STATIC;
  }

  /** About what an audit holds on to, since a skill chooses how long its lists are. */
  private static int kibOf(Audit audit) {
    Report report = audit.report();
    long bytes =
        Stream.of(
                report.capabilities().byName().values().stream().flatMap(List::stream),
                audit.api().endpoints().stream().map(Api.Endpoint::target),
                report.findings().stream().map(Finding::message),
                Stream.of(report.name()))
            .flatMap(texts -> texts)
            .mapToLong(text -> 80L + text.length())
            .sum();
    return 5 + report.findings().size() + report.unanalysed().size() + (int) (bytes >> 10);
  }
}
