package dev.skillmoat.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Reads requests' bodies within limits, and writes answers. */
public final class Bodies {
  /** A sender gets {@link Listener#PATIENCE}, and a second more for each so many bytes. */
  private static final int BYTES_A_SECOND = 16 << 10;

  private Bodies() {}

  public static byte[] bytes(Context call, int maxBytes) {
    long declared = call.req().getContentLengthLong();
    if (declared > maxBytes) {
      throw tooLarge(maxBytes);
    }
    String encoding = call.header("Content-Encoding");
    if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
      throw new HttpFailure(415, "the body must have no Content-Encoding");
    }
    long start = System.nanoTime();
    var body = new ByteArrayOutputStream();
    byte[] chunk = new byte[16 << 10];
    try {
      InputStream in = call.req().getInputStream();
      for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
        body.write(chunk, 0, count);
        if (body.size() > maxBytes) {
          throw tooLarge(maxBytes);
        }
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
        if (seconds > Listener.PATIENCE.toSeconds() + body.size() / BYTES_A_SECOND) {
          throw tooSlow();
        }
      }
    } catch (IOException e) {
      String size = body.size() + (declared < 0 ? "" : " of " + declared);
      throw e.getCause() instanceof TimeoutException
          ? tooSlow()
          : new HttpFailure(400, "the body is truncated: it ends after " + size + " bytes");
    }
    return body.toByteArray();
  }

  /** The body, which must be a JSON object. */
  public static Node object(Context call, int maxBytes) {
    return object(bytes(call, maxBytes));
  }

  public static Node object(byte[] body) {
    String text = Text.decode(body);
    // Replacing bad bytes would have the server vouch for a text that was never sent.
    if (text.indexOf('\uFFFD') >= 0
        && !Text.isUtf16(body)
        && !Arrays.equals(new String(body, UTF_8).getBytes(UTF_8), body)) {
      throw new HttpFailure(422, "the body is not valid UTF-8");
    }
    Node document = Json.parse(text, "body");
    if (!document.isMap()) {
      throw new HttpFailure(422, "the body must be a JSON object");
    }
    return document;
  }

  /** Answers with what {@link Json#compact} can write. */
  public static void reply(Context call, Object json) {
    call.contentType("application/json").result(Json.compact(json));
  }

  private static HttpFailure tooLarge(int maxBytes) {
    return new HttpFailure(413, "the body is larger than " + maxBytes + " bytes");
  }

  private static HttpFailure tooSlow() {
    return new HttpFailure(408, "the body is arriving too slowly");
  }
}
