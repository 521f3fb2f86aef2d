package dev.skillmoat.server.registry;

import dev.skillmoat.registry.Api;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.store.ReadTokens;
import io.javalin.http.Context;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Keeps a private registry to those with a token. A route that is not listed here needs one. */
public final class Access {
  /** The cookie in which a browser keeps its token. */
  public static final String COOKIE = "skillmoat_token";

  /** They tell nothing of what the registry holds. */
  private static final Set<String> OPEN =
      Set.of(
          "/health",
          "/about",
          "/benchmarks",
          "/rules",
          "/skill.md",
          "/openapi.json",
          "/audit",
          "/verify",
          "/.well-known/auditskill-keys",
          Api.ABOUT,
          SignedApi.PATTERN);

  /** Pages ask {@link #admits} themselves, so as to answer with a way to log in. */
  private final Set<String> pages = new HashSet<>();

  private final Registry registry;

  Access(Registry registry) {
    this.registry = registry;
  }

  /** Leaves the check of a route to its own handler. Call it before the server starts. */
  public void leaveTo(String pattern) {
    pages.add(pattern);
  }

  public boolean admits(Context call) {
    boolean isPrivate = registry.snapshot(call).isPrivate();
    // A cached copy would outlive a revocation, of a skill or of a token.
    call.header("Cache-Control", isPrivate ? "no-store" : "no-cache");
    if (!isPrivate || accepts(tokenOf(call))) {
      return true;
    }
    call.header("WWW-Authenticate", "Bearer realm=\"skillmoat\"");
    return false;
  }

  public boolean accepts(String token) {
    return !token.isEmpty()
        && registry.services.database().read(db -> new ReadTokens(db).accepts(token));
  }

  void check(Context call) {
    String pattern = Routes.patternOf(call);
    call.header(Api.HEADER, Integer.toString(Api.SCHEMA));
    if (!OPEN.contains(pattern) && !pages.contains(pattern) && !admits(call)) {
      throw new HttpFailure(
          401, "this registry is private", "send a read token as 'Authorization: Bearer TOKEN'");
    }
  }

  private static String tokenOf(Context call) {
    String[] header = Objects.toString(call.header("Authorization"), "").split(" ", 2);
    return header.length == 2 && header[0].equalsIgnoreCase("Bearer")
        ? header[1].strip()
        : Objects.toString(call.cookie(COOKIE), "");
  }
}
