package dev.skillmoat.fuzz;

import static dev.skillmoat.fuzz.Target.accepted;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.audit.cost.Prices;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.base.Yaml;
import dev.skillmoat.gate.guard.setup.SettingsCheck;
import dev.skillmoat.install.lock.Lock;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.format.TextFormat;
import dev.skillmoat.scan.format.View;
import dev.skillmoat.scan.policy.Baseline;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.Level;
import dev.skillmoat.trust.Manifest;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.bundle.SigningKey;
import dev.skillmoat.trust.store.Publisher;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The files that users keep and edit, and those that come with a signed skill. */
final class StoredTargets {
  static final Path SCRATCH = Path.of(System.getProperty("java.io.tmpdir"));

  private static final UserDirs DIRS = UserDirs.from(Map.of("HOME", SCRATCH.toString()));
  private static final String TRUST = "trust/src/test/resources/samples/v1/";
  private static final String POLICY = "scan/src/test/resources/policy-1.yaml";
  private static final String BUNDLE = "skill.sigstore.json";
  private static final Skill NOTES = Skill.read(Needs.checkout().resolve(TRUST + "notes"));
  private static final Skill RISKY = Skill.read(Needs.checkout().resolve("examples/notes-sync"));

  private static final int FOUND = new Scanner().scan(RISKY).findings().size();

  private StoredTargets() {}

  static List<Target> all() {
    return List.of(
        Target.ofText("json", () -> Seeds.at(TRUST + "trust.json"), StoredTargets::json),
        Target.ofText("yaml", () -> Seeds.at(POLICY), StoredTargets::yaml),
        file("policy", POLICY, StoredTargets::policy),
        file("baseline", "scan/src/test/resources/baseline-1.json", StoredTargets::baseline),
        file("trust-store", TRUST + "trust.json", StoredTargets::store),
        file("lock", "install/src/test/resources/skillmoat-1.lock", StoredTargets::lock),
        file("public-key", TRUST + "sample.pub", file -> accepted(() -> Publisher.key(file))),
        file("private-key", TRUST + "sample.key", file -> accepted(() -> SigningKey.read(file))),
        file(
            "prices",
            "audit/src/test/resources/prices-v1.json",
            file -> accepted(() -> Prices.read(file))),
        new Target("agent-settings", List::of, bytes -> SettingsCheck.of(saved(bytes))),
        new Target(
            "manifest", () -> Seeds.at(TRUST + "notes/" + Manifest.FILE), StoredTargets::manifest),
        new Target("bundle", () -> Seeds.at(TRUST + "notes/" + BUNDLE), b -> verify(BUNDLE, b)));
  }

  private static Target file(String name, String sample, Target.Check<Path> check) {
    return new Target(name, () -> Seeds.at(sample), bytes -> check.accept(saved(bytes)));
  }

  private static Path saved(byte[] bytes) throws IOException {
    return Files.write(SCRATCH.resolve("input"), bytes);
  }

  private static void json(String text) {
    accepted(() -> Json.parseLenient(text, "a")).ifPresent(node -> document(node, text));
  }

  private static void yaml(String text) {
    accepted(() -> Yaml.parse(text, "a")).ifPresent(node -> document(node, text));
  }

  private static void document(Node node, String text) {
    Soundness.ofPlaces(node, text);
    String written = new String(Json.pretty(node), UTF_8);
    Soundness.ofOutput(written);
    assertThat(Json.compact(Json.parse(written, "b"))).isEqualTo(Json.compact(node));
  }

  private static void policy(Path file) {
    accepted(() -> Policy.read(file, SCRATCH, DIRS))
        .ifPresent(policy -> {
          assertThat(policy.fingerprint())
              .isEqualTo(Policy.read(file, SCRATCH, DIRS).fingerprint());
          Run run = Run.of(List.of(new Scanner(policy).scan(RISKY)));
          Soundness.ofOutput(new TextFormat(View.PLAIN).of(run));
        });
  }

  private static void baseline(Path file) {
    accepted(() -> Baseline.read(file, SCRATCH))
        .map(baseline -> new Scanner(Policy.DEFAULT.with(baseline)).scan(RISKY))
        .ifPresent(report ->
            assertThat(report.findings().size() + report.suppressed().size()).isEqualTo(FOUND));
  }

  private static void store(Path file) throws IOException {
    var read = accepted(new StoreFile(file)::read);
    if (read.isPresent()) {
      byte[] written = Json.pretty(read.get().toJson());
      assertThat(Json.pretty(new StoreFile(saved(written)).read().toJson())).isEqualTo(written);
      accepted(() -> new Verifier(read.get(), DIRS).verify(NOTES, null));
    }
  }

  private static void lock(Path file) {
    accepted(() -> Lock.read(file))
        .ifPresent(lock -> {
          lock.write(file);
          assertThat(Lock.read(file).saysTheSameAs(lock)).isTrue();
        });
  }

  private static void manifest(byte[] bytes) {
    accepted(() -> Manifest.parse(bytes))
        .ifPresent(read -> assertThat(Manifest.parse(read.bytes())).isEqualTo(read));
    boolean original = Arrays.equals(bytes, NOTES.file(Manifest.FILE).orElseThrow().bytes());
    assertThat(verify(Manifest.FILE, bytes) == Level.VERIFIED).isEqualTo(original);
  }

  /** The level of the signed sample with this file in place of its own. Verifying never throws. */
  private static Level verify(String name, byte[] bytes) {
    List<SkillFile> files = new ArrayList<>(NOTES.files());
    for (SkillFile file : NOTES.uncovered()) {
      files.add(file.path().equals(name) ? SkillFile.of(name, bytes) : file);
    }
    var store = new StoreFile(Needs.checkout().resolve(TRUST + "trust.json")).read();
    return new Verifier(store, DIRS).verify(Skill.of("notes", files), null).level();
  }
}
