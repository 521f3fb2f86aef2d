package dev.skillmoat.server;

import dev.skillmoat.audit.Version;
import dev.skillmoat.base.Json;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.Routes;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;

/** The routes that monitoring asks. */
final class StatusApi {
  private StatusApi() {}

  static void mount(Routes routes, Services services) {
    routes.get(
        "/health",
        Routes.UNLIMITED,
        call -> {
          services.database().read(db -> db.createQuery("SELECT 1").mapTo(Integer.class).one());
          Bodies.reply(call, Json.object("status", "ok", "version", Version.NUMBER));
        });
    routes.get(
        "/metrics",
        Routes.UNLIMITED,
        call -> {
          call.contentType(PrometheusTextFormatWriter.CONTENT_TYPE);
          PrometheusTextFormatWriter.create()
              .write(call.outputStream(), services.metrics().scrape());
        });
  }
}
