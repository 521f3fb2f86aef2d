package dev.skillmoat.server.web;

import dev.skillmoat.server.Services;
import dev.skillmoat.server.registry.Access;
import dev.skillmoat.server.registry.Registry;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.function.Function;

/** Keeps a read token in a cookie that scripts cannot read. */
record Login(Pages pages, Registry registry, Services services) {
  private static final int PER_MINUTE = 20;
  private static final int MAX_FORM_BYTES = 16 << 10;
  private static final Duration KEPT = Duration.ofDays(30);

  void mount() {
    pages.openPost("/login", PER_MINUTE, this::logIn);
    pages.openPost("/logout", PER_MINUTE, call -> leave(call, "", Duration.ZERO, "/"));
  }

  private void logIn(Context call) {
    Function<String, String> form = Pages.form(call, MAX_FORM_BYTES);
    String token = form.apply("token").strip();
    // Only a path: anything else could send the reader to another site.
    String next = form.apply("next").matches("/(?![/\\\\])[!-~]*") ? form.apply("next") : "/";
    if (registry.access().accepts(token)) {
      leave(call, token, KEPT, next);
    } else {
      pages.show(call.status(401), "login", "next", next, "refused", true);
    }
  }

  private void leave(Context call, String token, Duration kept, String next) {
    String secure = services.url().startsWith("https:") ? "; Secure" : "";
    call.header(
        "Set-Cookie",
        Access.COOKIE
            + "="
            + token
            + "; Path=/; Max-Age="
            + kept.toSeconds()
            + "; HttpOnly; SameSite=Lax"
            + secure);
    call.status(303).header("Location", next);
  }
}
