package dev.skillmoat.trust.bundle;

import dev.sigstore.trustroot.SigstoreConfigurationException;
import dev.sigstore.tuf.SigstoreTufClient;
import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A Sigstore instance to sign through.
 *
 * @param signingConfig the file that says where its services are
 */
public record KeylessService(SigstoreRoot root, Path signingConfig) {

  /** Asks the public instance for its present root, and keeps that for checking offline. */
  public static KeylessService refreshPublic(UserDirs dirs) {
    return refresh(SigstoreTufClient.builder().usePublicGoodInstance(), dirs);
  }

  // The update framework checks each file's signatures, from a root that ships in the library.
  static KeylessService refresh(SigstoreTufClient.Builder repository, UserDirs dirs) {
    Path metadata = dirs.state().resolve("sigstore-tuf");
    try {
      repository.tufCacheLocation(metadata).build().forceUpdate();
    } catch (SigstoreConfigurationException | IOException | RuntimeException e) {
      throw new SkillmoatException(
          "cannot fetch the public Sigstore's root: " + KeylessCheck.why(e),
          "check the network; verifying, and signing with --key, need none");
    }
    Path targets = metadata.resolve("targets");
    SigstoreRoot root = SigstoreRoot.read(targets.resolve("trusted_root.json")).requireUsable();
    AtomicFile.write(SigstoreRoot.refreshed(dirs), Json.pretty(root.toJson()));
    return new KeylessService(root, targets.resolve("signing_config.v0.2.json"));
  }
}
