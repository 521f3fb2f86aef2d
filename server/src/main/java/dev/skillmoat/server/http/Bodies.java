package dev.skillmoat.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import io.javalin.http.Context;
import jakarta.servlet.ServletInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Reads requests' bodies within limits, and writes answers. */
public final class Bodies {
  /** A sender gets {@link Listener#PATIENCE}, and a second more for each so many bytes. */
  private static final int BYTES_A_SECOND = 16 << 10;

  private Bodies() {}

  /** The body, or what is left of it. */
  public static byte[] bytes(Context call, int maxBytes) {
    if (call.req().getContentLengthLong() > maxBytes) {
      throw tooLarge(maxBytes);
    }
    var body = new ByteArrayOutputStream();
    copy(call, maxBytes, false, body);
    return body.toByteArray();
  }

  /** The body's first line. The rest is left to be read. */
  public static byte[] line(Context call, int maxBytes) {
    var line = new ByteArrayOutputStream();
    copy(call, maxBytes, true, line);
    return line.toByteArray();
  }

  /** Reads the rest of a body that is refused, if it is within the limits. */
  public static void discard(Context call, int maxBytes) {
    try {
      copy(call, maxBytes, false, OutputStream.nullOutputStream());
    } catch (HttpFailure _) {
      // The caller's own refusal says more.
    }
  }

  private static void copy(Context call, int maxBytes, boolean oneLine, OutputStream out) {
    String encoding = call.header("Content-Encoding");
    if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
      throw new HttpFailure(415, "the body must have no Content-Encoding");
    }
    long start = System.nanoTime();
    long size = 0;
    byte[] chunk = new byte[16 << 10];
    try {
      ServletInputStream in = call.req().getInputStream();
      for (boolean more = true; more; ) {
        int count = oneLine ? in.readLine(chunk, 0, chunk.length) : in.read(chunk);
        more = count >= 0 && !(oneLine && chunk[count - 1] == '\n');
        out.write(chunk, 0, Math.max(0, count));
        size += Math.max(0, count);
        if (size > maxBytes) {
          throw tooLarge(maxBytes);
        }
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
        if (seconds > Listener.PATIENCE.toSeconds() + size / BYTES_A_SECOND) {
          throw tooSlow();
        }
      }
    } catch (IOException e) {
      long declared = call.req().getContentLengthLong();
      String read = size + (declared < 0 ? "" : " of " + declared);
      throw e.getCause() instanceof TimeoutException
          ? tooSlow()
          : new HttpFailure(400, "the body is truncated: it ends after " + read + " bytes");
    }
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
