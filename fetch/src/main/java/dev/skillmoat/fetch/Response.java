package dev.skillmoat.fetch;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import java.util.Objects;
import okhttp3.Headers;

/** A server's whole answer, of any status. */
public final class Response {
  private final Request request;
  private final int status;
  private final Headers headers;
  private final byte[] body;

  Response(Request request, int status, Headers headers, byte[] body) {
    this.request = request;
    this.status = status;
    this.headers = headers;
    this.body = body;
  }

  /** The request that was answered, after any redirects. Links in the body start from it. */
  public Request request() {
    return request;
  }

  public int status() {
    return status;
  }

  public boolean isOk() {
    return status >= 200 && status < 300;
  }

  /** This answer, if it is a success. */
  public Response requireOk() {
    if (!isOk()) {
      throw new FetchException(
          FetchException.Kind.BAD_STATUS, "cannot fetch " + request + ": HTTP status " + status);
    }
    return this;
  }

  /** A header's value, or the empty string. */
  public String header(String name) {
    return Objects.requireNonNullElse(headers.get(name), "");
  }

  /** The body, shared and not to be changed. */
  public byte[] body() {
    return body;
  }

  public String text() {
    return Text.decode(body);
  }

  public Node json() {
    return Json.parse(text(), request.toString());
  }
}
