package dev.skillmoat.server;

import dev.skillmoat.fetch.Http;
import dev.skillmoat.server.http.Log;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.server.storage.Keyring;
import io.prometheus.metrics.model.registry.PrometheusRegistry;

/**
 * What the server's areas share.
 *
 * @param url the origin that clients use: the public URL, or else the address listened on
 */
public record Services(
    Settings settings,
    String url,
    Database database,
    Keyring keys,
    Http http,
    Workers workers,
    PrometheusRegistry metrics,
    Log log) {
  /**
   * False on 0.0.0.0 with no public URL: then {@code url} is no address that a client could use.
   */
  public boolean hasUsableUrl() {
    return !url.contains("//0.0.0.0:") && !url.contains("//[::]:");
  }
}
