package dev.skillmoat.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.registry.Release;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.Query;
import dev.skillmoat.server.registry.Registry;
import io.javalin.http.Context;
import java.util.Locale;

/** A skill's version and verdict as an image. It holds nothing that a publisher wrote freely. */
record Badge(Registry registry) {
  static final String SVG = "image/svg+xml; charset=utf-8";
  private static final int LABEL_WIDTH = 68;

  void mount(Routes routes) {
    routes.get("/badges/{namespace}/{name}.svg", Pages.PER_MINUTE, this::send);
  }

  private void send(Context call) {
    Release release = registry.find(Query.ref(call), registry.snapshot(call)).release();
    String state = Words.state(release);
    String colour =
        switch (state) {
          case "safe" -> "#17733d";
          case "review" -> "#8a6200";
          case "yanked" -> "#5a6573";
          default -> "#c0232c";
        };
    String text = release.ref().version() + " · " + state;
    int width = 7 * text.length() + 4;
    call.header("Content-Security-Policy", "default-src 'none'").contentType(SVG);
    String image =
        String.format(
            Locale.ROOT,
            """
            <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="20" role="img" aria-label="skillmoat: %2$s">
            <title>skillmoat: %2$s</title>
            <clipPath id="round"><rect width="%1$d" height="20" rx="4"/></clipPath>
            <g clip-path="url(#round)"><rect width="%1$d" height="20" fill="%3$s"/><rect width="68" height="20" fill="#27303c"/></g>
            <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
            <text x="34" y="14">skillmoat</text><text x="%4$d" y="14">%2$s</text></g>
            </svg>
            """,
            LABEL_WIDTH + width,
            text,
            colour,
            LABEL_WIDTH + width / 2);
    call.result(image.getBytes(UTF_8));
  }
}
