package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.cli.Invocation;
import dev.skillmoat.trust.store.StoreFile;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.cli.Option;

/** {@code --trust-store}, for every command that reads or changes the store. */
public final class StoreOption {
  private static final String NAME = "trust-store";

  private StoreOption() {}

  public static Option definition() {
    return option(NAME, "FILE", "use this in place of ~/.config/skillmoat/trust.json");
  }

  public static StoreFile of(Invocation call) {
    Optional<Path> named = call.path(NAME);
    return named.isPresent() ? new StoreFile(named.get()) : StoreFile.of(call.terminal().dirs());
  }
}
