package dev.skillmoat.server.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.audit.Mode;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.discover.RemoteSkill;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.skill.Archive;
import dev.skillmoat.skill.Problem;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code POST /audit}: JSON with a skill's text or URL, or the archive or Markdown itself. */
public final class AuditApi {
  public static final int PER_MINUTE = 10;

  /** How long a download for a caller may take. */
  static final Duration FETCH_TIME = Duration.ofSeconds(10);

  // JSON may spell each byte of the text in six.
  private static final int MAX_JSON_BYTES = 6 * Subject.MAX_TEXT_BYTES + 4096;

  private final Services services;
  private final Audits audits;

  private AuditApi(Services services, Audits audits) {
    this.services = services;
    this.audits = audits;
  }

  public static void mount(Routes routes, Services services, Audits audits) {
    routes.post("/audit", PER_MINUTE, new AuditApi(services, audits)::audit);
  }

  private void audit(Context call) {
    String type = Objects.toString(call.contentType(), "");
    byte[] body =
        Bodies.bytes(call, type.contains("json") ? MAX_JSON_BYTES : Subject.MAX_ARCHIVE_BYTES);
    String mode = call.queryParam("mode");
    String model = call.queryParam("model");
    if (Archive.Format.of(body).isPresent()) {
      answer(call, mode, model, () -> unpack(body));
    } else if (type.startsWith("text/markdown")) {
      answer(call, mode, model, () -> text(body));
    } else if (Stream.of("zip", "x-tar").anyMatch(type::contains)) {
      throw new HttpFailure(422, "the body is not a zip, tar or tar.gz archive");
    } else if (body.length > MAX_JSON_BYTES) {
      throw new HttpFailure(413, "a JSON body must be at most " + MAX_JSON_BYTES + " bytes");
    } else {
      Node request = json(body);
      answer(
          call, or(request.get("mode"), mode), or(request.get("model"), model), () -> of(request));
    }
  }

  private static Node json(byte[] body) {
    try {
      return Bodies.object(body);
    } catch (SkillmoatException e) {
      throw new HttpFailure(
          422,
          e.getMessage(),
          "send JSON, an archive alone, or a SKILL.md with 'Content-Type: text/markdown'");
    }
  }

  private void answer(
      Context call, @Nullable String modeName, @Nullable String model, Supplier<Subject> subject) {
    Mode mode = modeName == null ? Mode.SAFE_STATIC : Mode.named(modeName);
    audits.auditor().prices().require(model);
    Audits.Answer answer = audits.audit(fullyRead(subject.get()), mode);
    Bodies.reply(call, answer.record().toJson(model, answer.cached()));
  }

  private Subject of(Node request) {
    Node text = request.get("skill_md");
    Node url = request.get("skill_url");
    if (text.isPresent() == url.isPresent()) {
      throw new HttpFailure(422, "give exactly one of \"skill_md\" and \"skill_url\"");
    }
    return text.isPresent()
        ? text(text.asString().getBytes(UTF_8))
        : RemoteSkill.fetch(
            services.http(), Request.fromStranger(url.asString()).timeout(FETCH_TIME));
  }

  private static Subject text(byte[] bytes) {
    if (bytes.length > Subject.MAX_TEXT_BYTES) {
      throw new HttpFailure(
          422,
          "skill_md is larger than " + Subject.MAX_TEXT_BYTES + " bytes",
          "send a larger skill as an archive");
    }
    return Subject.text(bytes);
  }

  private Subject unpack(byte[] archive) {
    int most = Subject.MAX_ARCHIVE_BYTES;
    return services
        .workers()
        .compute(archive.length, () -> Subject.ofBytes("the archive", archive, most));
  }

  /** Refuses an archive that is cut short or too large, rather than certify a part of it. */
  static Subject fullyRead(Subject subject) {
    for (Problem problem : subject.skill().problems()) {
      if (problem.kind() == Problem.Kind.OVER_LIMIT) {
        throw new HttpFailure(413, problem.message());
      }
      if (problem.kind() == Problem.Kind.UNREAD) {
        throw new HttpFailure(422, problem.message());
      }
    }
    return subject;
  }

  private static @Nullable String or(Node field, @Nullable String otherwise) {
    return field.isPresent() ? field.asString() : otherwise;
  }
}
