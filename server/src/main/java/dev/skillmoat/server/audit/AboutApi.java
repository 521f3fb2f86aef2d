package dev.skillmoat.server.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.audit.Benchmarks;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.Version;
import dev.skillmoat.audit.certificate.Certificate;
import dev.skillmoat.audit.discover.Listing;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.base.Yaml;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.Routes;
import java.io.IOException;
import java.io.InputStream;

/** The routes by which the service explains itself, to agents and to people. */
public final class AboutApi {
  private AboutApi() {}

  public static void mount(Routes routes, Services services, Audits audits) {
    byte[] skill = resource("skill.md", services).getBytes(UTF_8);
    Node about = Yaml.parse(resource("about.yaml", services), "about.yaml");
    Node openApi = Yaml.parse(resource("openapi.yaml", services), "openapi.yaml");
    routes.get(
        "/skill.md",
        Routes.UNLIMITED,
        call -> call.contentType("text/markdown; charset=utf-8").result(skill));
    routes.get("/about", Routes.UNLIMITED, call -> Bodies.reply(call, about));
    routes.get("/openapi.json", Routes.UNLIMITED, call -> Bodies.reply(call, openApi));
    routes.get("/rules", Routes.UNLIMITED, call -> Bodies.reply(call, rules()));
    routes.get(
        "/benchmarks", Routes.UNLIMITED, call -> Bodies.reply(call, benchmarks(routes, audits)));
  }

  private static Object benchmarks(Routes routes, Audits audits) {
    var benchmarks = Benchmarks.toJson(audits.auditor().prices());
    benchmarks.put(
        "limits",
        Json.object(
            "skill_md_bytes", Subject.MAX_TEXT_BYTES,
            "archive_bytes", Subject.MAX_ARCHIVE_BYTES,
            "download_seconds", AuditApi.FETCH_TIME.toSeconds(),
            "entries_a_discovery", Listing.MAX_ENTRIES,
            "requests_a_minute", routes.rateLimits()));
    return benchmarks;
  }

  private static Object rules() {
    return Json.object(
        "ruleset_version", Scanner.ruleset(),
        "ruleset_hash", Certificate.rulesetHash(),
        "rules", Scanner.rules().stream().map(AboutApi::rule).toList());
  }

  // No example: an agent reads this, and the examples are attacks.
  private static Object rule(RuleInfo rule) {
    return Json.object(
        "rule_id", rule.id(),
        "category", rule.category(),
        "severity", rule.severity(),
        "owasp", rule.owasp(),
        "description", rule.summary(),
        "advice", rule.advice());
  }

  private static String resource(String name, Services services) {
    try (InputStream in = requireNonNull(AboutApi.class.getResourceAsStream(name))) {
      return Text.decode(in.readAllBytes())
          .replace("@URL@", services.url())
          .replace("@VERSION@", Version.NUMBER);
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + name, e);
    }
  }
}
