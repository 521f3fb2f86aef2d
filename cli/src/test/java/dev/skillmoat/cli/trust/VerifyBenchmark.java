package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.trust.Bench.NOTHING;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.gate.guard.Trees;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Signatures;
import dev.skillmoat.trust.Signing;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.SigningKey;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** What {@code scripts/bench verify} runs. Every round reads and hashes its skills afresh. */
record VerifyBenchmark(Bench bench, UserDirs dirs, String keyless) {
  private static final int PROCESSES = 5;
  private static final int UNSEEN = 15;

  static void main(String[] args) throws Exception {
    try (var bench = new Bench(args);
        var sigstore = LocalSigstore.start(bench.scratch)) {
      String token = LocalSigstore.token("alice@example.com", 1L << 33);
      var benchmark =
          new VerifyBenchmark(
              bench,
              UserDirs.from(bench.shell.environment),
              sigstore.options(1) + " --identity-token " + token);
      bench.type("keygen acme");
      bench.type("trust --key acme.pub");
      bench.type("trust alice@example.com");
      bench.type("trust --trusted-root " + sigstore.root());
      for (int scale : Bench.SCALES) {
        benchmark.prepare(scale);
      }
      benchmark.commands();
      benchmark.library();
    }
  }

  private void prepare(int scale) throws IOException {
    bench.type("pin " + bench.skill("pinned" + scale, scale, ""));
    bench.type("sign --key acme.key " + bench.skill("key" + scale, scale, ""));
    bench.type("sign " + bench.skill("keyless" + scale, scale, "") + keyless);
    for (int i = 0; i < 100 * scale; i++) {
      bench.type("sign --key acme.key " + bench.skill("tree" + scale + "/notes" + i, 1, ""));
    }
    String needs = "";
    for (int i = 20 * scale; i >= 0; i--) {
      Path link = bench.skill("chain" + scale + "/link" + i, 1, needs);
      bench.type("sign --key acme.key " + link);
      needs = "link" + i + "@" + Skill.read(link).digest();
    }
    Map<String, Object> pins = new LinkedHashMap<>();
    List<Object> revoked = new ArrayList<>();
    for (int i = 0; i < 100 * scale; i++) {
      pins.put(Sha256.hex("pin" + i), Json.object("name", "notes", "paths", List.of("/srv/" + i)));
      revoked.add(Json.object("digest", Sha256.hex("revoked" + i)));
    }
    Files.write(
        folder("store" + scale),
        Json.pretty(Json.object("pinned_hashes", pins, "revoked", revoked)));
    bench.type("pin pinned1 --trust-store store" + scale);
  }

  private void commands() throws Exception {
    Bench.Step forget = _ -> Trees.delete(dirs.state());
    command("`keygen`", NOTHING, _ -> "keygen key" + System.nanoTime());
    command("`sign --key`", NOTHING, n -> "sign --key acme.key key" + n);
    command("`sign`, keyless", NOTHING, n -> "sign keyless" + n + keyless);
    command("`pin`, scan included", forget, n -> "pin pinned" + n);
    command("`verify`, pinned", NOTHING, n -> "verify pinned" + n);
    command("`verify`, key, first check", forget, n -> "verify key" + n);
    command("`verify`, key, seen before", NOTHING, n -> "verify key" + n);
    command("`verify`, keyless, first check", forget, n -> "verify keyless" + n);
    command("`verify`, keyless, seen before", NOTHING, n -> "verify keyless" + n);
    command("`verify` 100 or 1,000 skills, key, first check", forget, n -> "verify tree" + n);
    command("`verify` 100 or 1,000 skills, key, seen before", NOTHING, n -> "verify tree" + n);
    String full = ", store of 200 or 2,000 entries";
    command("`verify`, pinned" + full, NOTHING, n -> "verify pinned1 --trust-store store" + n);
    command("`trust`, listing" + full, NOTHING, n -> "trust --trust-store store" + n);
    command("`trust --key`" + full, NOTHING, n -> "trust --key acme.pub --trust-store store" + n);
    command("`revoke`" + full, NOTHING, n -> "revoke bob@example.com --trust-store store" + n);
  }

  private void library() throws Exception {
    Verifier verifier = Verifier.open(dirs);
    Anchors anchors = verifier.store().anchors(verifier.store().sigstoreRoots());
    SigningKey key = SigningKey.read(folder("acme.key"));
    bench.row("`Signing.sign`, key", 500, NOTHING, n -> Signing.sign(read("key" + n), null, key));
    bench.row("`Verifier.verify`, pinned", 2000, NOTHING, n -> pass(verifier, "pinned" + n));
    bench.row("`Verifier.verify`, seen before", 2000, NOTHING, n -> pass(verifier, "key" + n));
    for (String kind : List.of("key", "keyless")) {
      // Each round has a new signature, since the JDK too remembers certificates.
      String options = kind.equals("key") ? " --key acme.key" : keyless;
      Bench.Step signAnew =
          n -> {
            for (int warming = 0; warming < 20; warming++) {
              Signatures.require(read(kind + n), anchors);
            }
            bench.type("sign " + kind + n + " --version " + System.nanoTime() + options);
          };
      String label = "`Verifier.verify`, " + kind + ", first check";
      bench.row(label, UNSEEN, signAnew, n -> pass(verifier, kind + n));
    }
    bench.row(
        "`Verifier.verify`, a chain of 20 or 200 dependencies",
        100,
        NOTHING,
        n -> pass(verifier, "chain" + n + "/link0"));
    bench.row(
        "`StoreFile.read`, 200 or 2,000 entries",
        300,
        NOTHING,
        n -> new StoreFile(folder("store" + n)).read());
  }

  private void command(String label, Bench.Step before, IntFunction<String> line) throws Exception {
    bench.row(label, PROCESSES, before, scale -> bench.launch(line.apply(scale)));
  }

  private void pass(Verifier verifier, String name) {
    if (verifier.verify(read(name), folder(name)).level().exitCode() != 0) {
      throw new AssertionError(name + " did not verify");
    }
  }

  private Skill read(String name) {
    return Skill.read(folder(name));
  }

  private Path folder(String name) {
    return bench.shell.project.resolve(name);
  }
}
