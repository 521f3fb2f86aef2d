package dev.skillmoat.cli.audit;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.certificate.PublishedKey;
import dev.skillmoat.audit.certificate.Verification;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import java.time.Instant;
import java.util.List;
import org.apache.commons.cli.Options;

/**
 * {@code verify --certificate FILE --keys FILE [TARGET]}: checks an audit's certificate offline.
 */
public final class CertificateCheck {
  private CertificateCheck() {}

  public static Options addTo(Options options) {
    return options
        .addOption(option("certificate", "FILE", "check this audit certificate instead"))
        .addOption(option("keys", "FILE", "its issuer's /.well-known/auditskill-keys, saved"));
  }

  public static boolean isAskedFor(Invocation call) {
    return call.has("certificate") || call.has("keys");
  }

  public static int run(Invocation call) {
    if (!call.has("certificate") || !call.has("keys")) {
      throw call.misuse("--certificate and --keys must be given together");
    }
    Terminal terminal = call.terminal();
    Node certificate = certificateIn(Json.read(call.path("certificate").orElseThrow()));
    List<PublishedKey> keys = PublishedKey.allIn(Json.read(call.path("keys").orElseThrow()));
    var verification = Verification.of(certificate, keys, Instant.now());
    for (String target : call.operands(0, 1)) {
      Subject subject = AuditTarget.read(target, call);
      verification = verification.against(subject);
    }
    if (call.has("json")) {
      terminal.json(verification.toJson());
    } else if (verification.isValid()) {
      describe(certificate).forEach(line -> terminal.out().println(Text.printable(line)));
    } else {
      terminal.out().println("INVALID  " + verification.error());
    }
    return verification.isValid() ? 0 : 2;
  }

  /** The document itself, or the certificate in a saved audit. */
  private static Node certificateIn(Node document) {
    boolean wrapped = document.members().containsKey("certificate");
    Node certificate = wrapped ? document.get("certificate") : document;
    if (!certificate.isMap()) {
      throw document.mistake("neither a certificate nor an audit that has one");
    }
    return certificate;
  }

  private static List<String> describe(Node certificate) {
    String digest = certificate.get("skill_digest").text();
    return List.of(
        "VALID  " + certificate.get("certificate_id").text(),
        "  skill    " + certificate.get("skill_name").text(),
        "  verdict  "
            + certificate.get("verdict").text()
            + ", "
            + certificate.get("score").text()
            + "/100",
        "  covers   "
            + (digest.isEmpty()
                ? "its SKILL.md only, " + certificate.get("skill_hash").text()
                : "the whole skill, " + digest),
        "  key      " + certificate.get("public_key_id").text(),
        "  until    " + certificate.get("valid_until").text());
  }
}
