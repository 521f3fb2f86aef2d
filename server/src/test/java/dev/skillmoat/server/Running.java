package dev.skillmoat.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.fetch.Site;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;

/** A server on a free loopback port that can resolve no name, and a client for it. */
public final class Running implements AutoCloseable {
  public static final Http HTTP = Http.from(Map.of()).withResolver(Site.NO_NAMES);

  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  public final Server server;

  public Running(Settings settings) {
    server = Server.start(settings, HTTP, new PrintStream(log, true, UTF_8));
  }

  /** Settings that keep all in this folder, and list no outside registry. */
  public static Settings settings(Path scratch) {
    return settings(scratch, Map.of());
  }

  public static Settings settings(Path scratch, Map<String, String> environment) {
    return new Settings(environment, scratch)
        .with(Setting.PORT, "0")
        .with(Setting.DATA, "data")
        .with(Setting.FALLBACK_LISTING, "none");
  }

  public Request to(String path) {
    return Request.typed(server.url() + path);
  }

  public Response get(String path) {
    return HTTP.send(to(path));
  }

  public Response post(String path, Object json) {
    return post(path, "application/json", Json.compact(json));
  }

  public Response post(String path, String contentType, byte[] body) {
    return HTTP.send(to(path).post(contentType, body));
  }

  public Socket connect() throws IOException {
    return new Socket(InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort());
  }

  /** Sends exactly this text, ends the request there, and gives the whole answer. */
  public String raw(String request) throws IOException {
    try (Socket socket = connect()) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      socket.shutdownOutput();
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  public String log() {
    return log.toString(UTF_8);
  }

  @Override
  public void close() {
    server.close();
  }
}
