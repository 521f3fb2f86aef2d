package dev.skillmoat.server.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.audit.certificate.PublishedKey;
import dev.skillmoat.audit.certificate.Verification;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.storage.Keyring;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** The routes that hand out certificates and keys, and that check one against the other. */
public final class CertificateApi {
  private static final int MAX_BYTES = 64 << 10;

  private final Keyring keys;
  private final Certificates certificates;

  private CertificateApi(Keyring keys, Certificates certificates) {
    this.keys = keys;
    this.certificates = certificates;
  }

  public static void mount(Routes routes, Services services, Audits audits) {
    var api = new CertificateApi(services.keys(), audits.certificates());
    routes.post("/verify", 60, api::verify);
    routes.get("/certificate/{id}", 60, api::one);
    routes.get("/certificates", 30, api::ofSkill);
    routes.get("/.well-known/auditskill-keys", Routes.UNLIMITED, api::keys);
  }

  private void verify(Context call) {
    Node certificate = Bodies.object(call, MAX_BYTES).get("certificate");
    if (!certificate.isMap()) {
      throw new HttpFailure(422, "\"certificate\" must be a certificate's JSON object");
    }
    Bodies.reply(call, Verification.of(certificate, keys.published(), Instant.now()).toJson());
  }

  private void one(Context call) {
    byte[] certificate =
        Optional.of(call.pathParam("id"))
            .filter(id -> id.matches("\\w{1,64}"))
            .flatMap(certificates::withId)
            .orElseThrow(() -> new HttpFailure(404, "no such certificate; it may have expired"));
    call.contentType("application/json").result(certificate);
  }

  private void ofSkill(Context call) {
    String given = Objects.toString(call.queryParam("skill_hash"), "").toLowerCase(Locale.ROOT);
    String hash = given.startsWith("sha256:") ? given : "sha256:" + given;
    if (!hash.matches("sha256:[0-9a-f]{64}")) {
      throw new HttpFailure(422, "skill_hash must be sha256: and 64 hexadecimal digits");
    }
    List<String> found = certificates.forSkill(hash).stream().map(Text::decode).toList();
    call.contentType("application/json")
        .result(("[" + String.join(",", found) + "]").getBytes(UTF_8));
  }

  private void keys(Context call) {
    Bodies.reply(
        call, Json.object("keys", keys.published().stream().map(PublishedKey::toJson).toList()));
  }
}
