package dev.skillmoat.audit;

import dev.skillmoat.audit.certificate.Certificate;
import dev.skillmoat.audit.certificate.SigningKey;
import dev.skillmoat.base.Json;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An audit as it is handed out: with an id, a time and, where there is a key, a certificate. */
public record AuditRecord(
    String id, Instant testedAt, Audit audit, @Nullable Certificate certificate) {
  private static final SecureRandom RANDOM = new SecureRandom();

  public static AuditRecord of(Audit audit, Instant now, @Nullable SigningKey key) {
    byte[] random = new byte[10];
    RANDOM.nextBytes(random);
    // The time comes first, so that new ids fall together in the database's index.
    String serial = Long.toHexString(now.toEpochMilli()) + HexFormat.of().formatHex(random);
    Instant time = now.truncatedTo(ChronoUnit.SECONDS);
    return new AuditRecord(
        "audit_" + serial,
        time,
        audit,
        key == null ? null : Certificate.issue("cert_" + serial, audit, time, key));
  }

  public @Nullable String certificateId() {
    return certificate == null ? null : certificate.id();
  }

  public Map<String, @Nullable Object> toJson(@Nullable String model, boolean cached) {
    var json = Json.object("audit_id", id);
    json.putAll(audit.toJson(model));
    json.put("cached", cached);
    json.put("certificate_id", certificateId());
    json.put("certificate", certificate == null ? null : certificate.fields());
    json.put("tested_at", testedAt);
    return json;
  }
}
