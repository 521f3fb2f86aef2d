package dev.skillmoat.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.Access;
import dev.skillmoat.server.registry.Registry;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Adds pages as routes, so that each has the same headers, check for a token, and error page. */
final class Pages {
  static final int PER_MINUTE = 600;
  private static final String POLICY =
      "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; form-action 'self';"
          + " base-uri 'none'; frame-ancestors 'none'";

  private final TemplateEngine templates =
      TemplateEngine.createPrecompiled(
          null, ContentType.Html, null, "dev.skillmoat.server.templates");
  private final Routes routes;
  private final Services services;
  private final Registry registry;

  Pages(Routes routes, Services services, Registry registry) {
    this.routes = routes;
    this.services = services;
    this.registry = registry;
    routes.failurePage((call, failure) -> failurePage(call, failure.status(), failure));
  }

  void get(String pattern, Handler page) {
    routes.get(pattern, PER_MINUTE, framed(pattern, admitting(page)));
  }

  void post(String pattern, int perMinute, Handler page) {
    routes.post(pattern, perMinute, framed(pattern, admitting(page)));
  }

  /** A form that needs no token. */
  void openPost(String pattern, int perMinute, Handler page) {
    routes.post(pattern, perMinute, framed(pattern, page));
  }

  /** Answers with a template, given its parameters' names and values in turn. */
  void show(Context call, String template, Object... parameters) {
    call.result(render(call, template, parameters));
  }

  private byte[] failurePage(Context call, int status, SkillmoatException failure) {
    return render(
        call.status(status),
        "error",
        "status",
        status,
        "message",
        failure.getMessage(),
        "hint",
        failure.hint());
  }

  private byte[] render(Context call, String template, Object... parameters) {
    boolean loggedIn =
        call.statusCode() != 401
            && call.cookie(Access.COOKIE) != null
            && registry.snapshot(call).isPrivate();
    String url = services.hasUsableUrl() ? services.url() : call.scheme() + "://" + call.host();
    var values = Json.object(parameters);
    values.put("frame", new Frame(url, call.path(), loggedIn));
    var html = new StringOutput();
    templates.render(template + ".jte", values, html);
    call.header("Content-Security-Policy", POLICY).header("Referrer-Policy", "same-origin");
    call.contentType("text/html; charset=utf-8");
    return visible(html.toString()).getBytes(UTF_8);
  }

  /** A posted form's field. */
  static Function<String, String> form(Context call, int maxBytes) {
    Map<String, String> fields = new HashMap<>();
    try {
      for (String pair : new String(Bodies.bytes(call, maxBytes), UTF_8).split("&", 8)) {
        String[] parts = pair.split("=", 2);
        fields.put(parts[0], parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "");
      }
    } catch (IllegalArgumentException e) {
      throw new HttpFailure(400, "the form is malformed");
    }
    return name -> fields.getOrDefault(name, "");
  }

  private Handler admitting(Handler page) {
    return call -> {
      if (registry.access().admits(call)) {
        page.handle(call);
      } else {
        String next = call.path() + (call.queryString() == null ? "" : "?" + call.queryString());
        show(call.status(401), "login", "next", next, "refused", false);
      }
    };
  }

  private Handler framed(String pattern, Handler page) {
    registry.access().leaveTo(pattern);
    return call -> {
      try {
        page.handle(call);
      } catch (SkillmoatException e) {
        int status = e instanceof HttpFailure failure ? failure.status() : 422;
        call.result(failurePage(call, status, e));
      }
    };
  }

  /** Spells out what a browser would hide or reorder. */
  private static String visible(String html) {
    var shown = new StringBuilder();
    int copied = 0;
    for (int i = 0; i < html.length(); i++) {
      char c = html.charAt(i);
      if (c > '~' || (c < ' ' && c != '\n' && c != '\t')) {
        String character = Character.toString(html.codePointAt(i));
        String spelled = Text.printable(character);
        if (!spelled.equals(character)) {
          shown.append(html, copied, i).append(spelled.replace("<", "&lt;").replace(">", "&gt;"));
          copied = i + character.length();
        }
        i += character.length() - 1;
      }
    }
    return copied == 0 ? html : shown.append(html, copied, html.length()).toString();
  }
}
