package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sigstore.oidc.client.GithubActionsOidcClient;
import dev.sigstore.oidc.client.ImmutableOidcToken;
import dev.sigstore.oidc.client.OidcClient;
import dev.sigstore.oidc.client.OidcException;
import dev.sigstore.oidc.client.OidcToken;
import dev.sigstore.oidc.client.WebOidcClient;
import dev.sigstore.trustroot.Service;
import dev.sigstore.trustroot.SigstoreSigningConfig;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;

/** Where the proof of an identity comes from. */
public final class KeylessToken {
  private final Function<SigstoreSigningConfig, OidcClient> client;
  private final Map<String, String> environment;

  private KeylessToken(
      Function<SigstoreSigningConfig, OidcClient> client, Map<String, String> environment) {
    this.client = client;
    this.environment = environment;
  }

  /** A token that the caller already has. */
  public static KeylessToken of(String jwt) {
    OidcToken token = parse(jwt.strip());
    return new KeylessToken(_ -> always(() -> token), Map.of());
  }

  /** The running workflow's own identity. */
  public static KeylessToken githubActions(Map<String, String> environment) {
    if (environment.getOrDefault("ACTIONS_ID_TOKEN_REQUEST_URL", "").isEmpty()) {
      throw new SkillmoatException(
          "this GitHub Actions job may not ask for its identity",
          "give the job 'permissions: id-token: write'");
    }
    return new KeylessToken(_ -> GithubActionsOidcClient.builder().build(), environment);
  }

  /** A login in the browser, at the address that {@code show} is given. */
  public static KeylessToken browser(Consumer<String> show) {
    return new KeylessToken(
        config ->
            WebOidcClient.builder()
                .setIssuer(
                    Service.select(config.getOidcProviders(), List.of(1))
                        .orElseThrow(() ->
                            new SkillmoatException(
                                "the signing config names no login service",
                                "give --identity-token")))
                .setBrowser(show::accept)
                .build(),
        Map.of());
  }

  OidcClient client(SigstoreSigningConfig config) {
    OidcClient chosen = client.apply(config);
    return always(() -> chosen.getIDToken(environment));
  }

  // Fulcio wants proof of the key over the email address where there is one. The library's own
  // client for ready tokens always takes the subject.
  private static OidcToken parse(String jwt) {
    try {
      byte[] payload = Base64.getUrlDecoder().decode(jwt.split("\\.", -1)[1]);
      Node claims = Json.parse(new String(payload, UTF_8), "the identity token");
      return ImmutableOidcToken.builder()
          .idToken(jwt)
          .issuer(claims.get("iss").asString())
          .subjectAlternativeName(
              claims.get(claims.get("email").isPresent() ? "email" : "sub").asString())
          .build();
    } catch (IllegalArgumentException | IndexOutOfBoundsException | SkillmoatException e) {
      // The cause could quote the token.
      throw new SkillmoatException(
          "the identity token is not a JWT with an issuer and a subject",
          "give the token itself, or a file that holds it");
    }
  }

  // The library would choose by the process's environment; here the caller has chosen.
  private static OidcClient always(Callable<OidcToken> token) {
    return new OidcClient() {
      @Override
      public boolean isEnabled(Map<String, String> ignored) {
        return true;
      }

      @Override
      public OidcToken getIDToken(Map<String, String> ignored) throws OidcException {
        try {
          return token.call();
        } catch (Exception e) {
          throw new OidcException("cannot log in", e);
        }
      }
    };
  }
}
