package dev.skillmoat.server.http;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Locale;
import java.util.function.BiFunction;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.jdbi.v3.core.ConnectionException;
import org.jspecify.annotations.Nullable;

/** Turns whatever went wrong into a status and {@code {"detail": ...}}, or a page. */
final class Failures {
  private static final int MAX_DETAIL = 1000;
  private static final int MAX_DISCARDED = 64 << 20;

  private final Log log;
  private @Nullable BiFunction<Context, HttpFailure, byte[]> page;

  Failures(Log log) {
    this.log = log;
  }

  void showToBrowsers(BiFunction<Context, HttpFailure, byte[]> page) {
    this.page = page;
  }

  void answer(Throwable failure, Context call) {
    HttpFailure answer =
        switch (failure) {
          case HttpFailure chosen -> chosen;
          case SkillmoatException e -> new HttpFailure(422, e.getMessage(), e.hint());
          case HttpResponseException e -> new HttpFailure(e.getStatus(), plainly(e.getStatus()));
          case HttpException e -> new HttpFailure(e.getCode(), plainly(e.getCode()));
          case UnsupportedCharsetException _, IllegalCharsetNameException _ ->
              new HttpFailure(415, "the Content-Type names an unknown charset; send UTF-8");
          default -> {
            log.failure(call.method() + " " + Routes.patternOf(call), failure);
            yield failure instanceof ConnectionException
                ? new HttpFailure(503, "the database is not answering")
                : new HttpFailure(500, "internal failure; the server's log has more");
          }
        };
    call.status(answer.status()).contentType("application/json");
    boolean browsing = String.valueOf(call.header("Accept")).startsWith("text/html");
    // A page may need the database, which may be what failed.
    byte[] body =
        page != null && browsing && answer.status() < 500 ? page.apply(call, answer) : body(answer);
    if ((answer.status() == 413 || answer.status() == 429)
        && call.method().equals(HandlerType.POST)) {
      answerEarly(call, body);
    } else {
      call.result(body);
    }
  }

  // Many clients send all before they read, and would see a broken pipe in place of the answer.
  private static void answerEarly(Context call, byte[] body) {
    try {
      call.res().setContentLength(body.length);
      call.res().getOutputStream().write(body);
      call.res().flushBuffer();
      if (call.header("Expect") == null) {
        Bodies.discard(call, MAX_DISCARDED);
      }
    } catch (IOException _) {
      // The caller has gone.
    }
  }

  /** For requests too malformed to reach a route. */
  static ErrorHandler beforeRouting() {
    return new ErrorHandler() {
      @Override
      public boolean errorPageForMethod(String method) {
        return true;
      }

      @Override
      protected void generateResponse(
          Request request,
          Response response,
          int code,
          @Nullable String message,
          @Nullable Throwable cause,
          Callback done) {
        String detail = code >= 500 || message == null ? plainly(code) : message;
        response.getHeaders().put("Content-Type", "application/json");
        response.write(true, ByteBuffer.wrap(body(new HttpFailure(code, detail))), done);
      }
    };
  }

  private static String plainly(int status) {
    return HttpStatus.getMessage(status).toLowerCase(Locale.ROOT);
  }

  private static String brief(String text) {
    return Text.printable(text.substring(0, Math.min(text.length(), MAX_DETAIL)));
  }

  private static byte[] body(HttpFailure failure) {
    var body = Json.object("detail", brief(failure.getMessage()));
    if (!failure.hint().isEmpty()) {
      body.put("hint", brief(failure.hint()));
    }
    return Json.compact(body);
  }
}
