package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sigstore.AlgorithmRegistry;
import dev.sigstore.KeylessSigner;
import dev.sigstore.KeylessSignerException;
import dev.sigstore.oidc.client.OidcClients;
import dev.sigstore.trustroot.Service;
import dev.sigstore.trustroot.SigstoreConfigurationException;
import dev.sigstore.trustroot.SigstoreSigningConfig;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;

/** Signs as an identity, through a Sigstore instance. One login serves for some minutes. */
public final class KeylessLogin implements Credential {
  private final SigstoreRoot root;
  private final KeylessSigner signer;

  public KeylessLogin(KeylessService service, KeylessToken source) {
    this.root = service.root();
    Path signingConfig = service.signingConfig();
    try {
      SigstoreSigningConfig config =
          SigstoreSigningConfig.from(
              new ByteArrayInputStream(Json.compact(Json.read(signingConfig))));
      this.signer =
          KeylessSigner.builder()
              .trustedRootProvider(root.check()::root)
              .signingConfigProvider(() -> config)
              .signingAlgorithm(AlgorithmRegistry.SigningAlgorithm.PKIX_ECDSA_P256_SHA_256)
              // Older clients read only the first version, so it is used while it is offered.
              .enableRekorV2(Service.select(config.getTLogs(), List.of(1)).isEmpty())
              .forceCredentialProviders(OidcClients.of(source.client(config)))
              .build();
    } catch (SigstoreConfigurationException | GeneralSecurityException | IOException e) {
      throw new SkillmoatException(
          signingConfig + ": not a usable signing config: " + KeylessCheck.why(e));
    }
  }

  /** The root that checks what this signs. */
  public SigstoreRoot root() {
    return root;
  }

  @Override
  public byte[] sign(byte[] message) {
    try {
      return (signer.sign(Sha256.of(message)).toJson() + "\n").getBytes(UTF_8);
    } catch (SkillmoatException e) {
      throw e;
    } catch (KeylessSignerException | RuntimeException e) {
      throw new SkillmoatException(
          "keyless signing failed: " + KeylessCheck.why(e), "to sign with no network, use --key");
    }
  }
}
