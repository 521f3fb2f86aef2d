package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Sigstore instance's {@code trusted_root.json}: its authorities and logs. Parsed on need. */
public final class SigstoreRoot {
  // Known ahead, so that a signature checked before costs no look into the jar.
  private static final String SHIPPED_SHA256 =
      "fc69f362e98d658473d6cce0328e6a6834116aeed985920484eb077bb4a325f8";

  private final String source;
  private final byte @Nullable [] json;
  private volatile @Nullable KeylessCheck check;

  private SigstoreRoot(String source, byte @Nullable [] json) {
    this.source = source;
    this.json = json;
  }

  /** The public instance's root as of this release. */
  public static SigstoreRoot shipped() {
    return new SigstoreRoot("the built-in Sigstore root", null);
  }

  /** The public instance's root: as last refreshed, or else as shipped. */
  public static SigstoreRoot current(UserDirs dirs) {
    Path file = refreshed(dirs);
    return Files.exists(file) ? read(file) : shipped();
  }

  public static SigstoreRoot read(Path file) {
    return of(Json.read(file));
  }

  public static SigstoreRoot of(Node json) {
    if (!json.get("mediaType").text().startsWith("application/vnd.dev.sigstore.trustedroot")) {
      throw json.mistake("not a Sigstore trusted root: its mediaType does not say so");
    }
    return new SigstoreRoot(json.place().source(), Json.compact(json));
  }

  static Path refreshed(UserDirs dirs) {
    return dirs.config().resolve("trusted_root.json");
  }

  public String fingerprint() {
    return json == null ? SHIPPED_SHA256 : Sha256.hex(json);
  }

  public Node toJson() {
    return Json.parse(new String(bytes(), UTF_8), source);
  }

  /** Where its first certificate authority is, for people to tell roots apart. */
  public String authority() {
    List<Node> authorities = toJson().get("certificateAuthorities").items();
    return authorities.isEmpty() ? "" : authorities.getFirst().get("uri").text();
  }

  /** This root, if its keys and certificates can be used. */
  public SigstoreRoot requireUsable() {
    check();
    return this;
  }

  String source() {
    return source;
  }

  byte[] bytes() {
    if (json != null) {
      return json;
    }
    try (InputStream in = SigstoreRoot.class.getResourceAsStream("trusted_root.json")) {
      return requireNonNull(in).readAllBytes();
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + source, e);
    }
  }

  KeylessCheck check() {
    KeylessCheck built = check;
    if (built == null) {
      built = new KeylessCheck(this);
      check = built;
    }
    return built;
  }
}
