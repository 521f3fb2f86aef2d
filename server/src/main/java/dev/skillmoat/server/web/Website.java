package dev.skillmoat.server.web;

import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.audit.Audits;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.Registry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;

/** The pages' routes. */
public final class Website {
  private Website() {}

  public static void mount(Routes routes, Services services, Registry registry, Audits audits) {
    var pages = new Pages(routes, services, registry);
    new ListPages(pages, registry).mount();
    new SkillPages(pages, registry, services).mount();
    new CheckPage(pages, audits).mount();
    new Login(pages, registry, services).mount();
    new Badge(registry).mount(routes);
    Map.of(
            "site.css",
            "text/css; charset=utf-8",
            "site.js",
            "text/javascript; charset=utf-8",
            "icon.svg",
            Badge.SVG)
        .forEach((name, type) -> {
          byte[] bytes = resource(name);
          String etag = "\"" + Sha256.hex(bytes) + "\"";
          registry.access().leaveTo("/static/" + name);
          routes.get(
              "/static/" + name,
              Routes.UNLIMITED,
              call ->
                  call.header("Cache-Control", "no-cache")
                      .header("ETag", etag)
                      .contentType(type)
                      .result(bytes));
        });
  }

  private static byte[] resource(String name) {
    try (InputStream in = requireNonNull(Website.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
