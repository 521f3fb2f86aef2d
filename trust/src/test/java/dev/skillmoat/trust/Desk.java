package dev.skillmoat.trust;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.bundle.SigningKey;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.Publisher;
import dev.skillmoat.trust.store.Revocation;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A user's scratch home, with a store and a folder of skills. */
final class Desk {
  static final SigningKey ACME = SigningKey.generate();

  final UserDirs dirs;
  final StoreFile store;
  final Path skills;

  Desk(Path scratch) {
    dirs = UserDirs.from(Map.of("HOME", scratch.resolve("home").toString()));
    store = StoreFile.of(dirs);
    skills = scratch.resolve("skills");
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** A skill of two files that depends on those in these folders. */
  Path skill(String name, Path... dependencies) throws IOException {
    var needs = Stream.of(dependencies).map(needed -> needed.getFileName() + "@" + digest(needed));
    Path folder = skills.resolve(name);
    write(
        folder.resolve("SKILL.md"),
        "---\nname: %s\ndescription: Takes notes.\nmetadata:\n  dependencies: [%s]\n---\nWrite it down.\n"
            .formatted(name, needs.collect(Collectors.joining(", "))));
    write(folder.resolve("scripts/run.py"), "print('noted')\n");
    return folder;
  }

  static String digest(Path folder) {
    return Skill.read(folder).digest();
  }

  static Path sign(Path folder, SigningKey key) {
    Signing.sign(Skill.read(folder), null, key).writeTo(folder);
    return folder;
  }

  void trust(SigningKey key, String... names) {
    var publisher = Publisher.key(key.publicKey(), "acme").limitedTo(List.of(names));
    store.update(old -> old.withPublisher(publisher));
  }

  Path pin(Path folder, Pin.By by) {
    Pin pin = Verifier.open(dirs).pinOf(Skill.read(folder), List.of(folder), by, false);
    store.update(old -> old.withPin(pin));
    return folder;
  }

  Path pin(Path folder) {
    return pin(folder, Pin.By.PIN);
  }

  void revoke(Revocation revocation) {
    store.update(old -> old.withRevocation(revocation));
  }

  Verification verify(Path folder) {
    return Verifier.open(dirs).verify(Skill.read(folder), folder);
  }

  Cause cause(Path folder) {
    return verify(folder).cause();
  }
}
