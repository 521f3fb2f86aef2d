package dev.skillmoat.server.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.registry.log.Merkle;
import dev.skillmoat.registry.log.MerkleTree;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.Signing;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Run by {@code scripts/bench registry}, with a corpus, a scratch folder and numbers of versions.
 */
record RegistryBenchmark(Stock stock, Launcher launcher, Table table) {
  static void main(String[] args) throws IOException {
    Path scratch = Path.of(args[1]);
    var stock = new Stock(Path.of(args[0]));
    stock.key.write(scratch.resolve("bench.key"), scratch.resolve("bench.pub"));
    Skill.read(Path.of("examples/changelog-writer")).writeTo(scratch.resolve("skill"));
    var benchmark = new RegistryBenchmark(stock, new Launcher(scratch), new Table());
    for (String size : List.of(args).subList(2, args.length)) {
      stock.growTo(Integer.parseInt(size), scratch);
      try (Launcher.Served server = benchmark.launcher.serve()) {
        benchmark.table.add("`serve`, until it listens", Table.time(server.startNanos()));
        new RegistryReads(stock).measure(server.url(), benchmark.table);
        benchmark.changes(server.url(), size);
        benchmark.commands(server.url(), size);
      }
      benchmark.proofs(Integer.parseInt(size));
    }
  }

  private void changes(String url, String version) {
    String logKey =
        Http.from(Map.of()).send(Request.typed(url + Api.ABOUT)).json().get("key").text();
    List<byte[]> publishes =
        IntStream.range(0, stock.samples.size())
            .parallel()
            .mapToObj(number -> {
              // A new file gives it a digest that the server has not stored.
              Skill real = stock.samples.get(number).skill();
              List<SkillFile> files = new ArrayList<>(real.files());
              files.add(SkillFile.of("published.txt", version));
              Skill skill =
                  Signing.sign(Skill.of(real.location(), files), version, stock.key).skill();
              var ref =
                  new Ref(
                      "team-" + number % Stock.OWN_NAMESPACES,
                      skill.name(),
                      version,
                      skill.digest());
              return signed(url, logKey, Statement.Action.PUBLISH, ref, skill.pack());
            })
            .toList();
    List<Ref> own = stock.refs.subList(0, 100 * Stock.OWN_NAMESPACES);
    List<byte[]> yanks =
        IntStream.range(0, 300)
            .parallel()
            .mapToObj(_ -> signed(url, logKey, Statement.Action.YANK, Load.any(own), new byte[0]))
            .toList();
    var load = new Load(url);
    int third = publishes.size() / 3;
    load.each(publishes.subList(0, third));
    table.add(
        "Publish a real skill: verified, scanned, on disk",
        load.each(publishes.subList(third, publishes.size())));
    table.add("Yank", load.each(yanks));
  }

  private byte[] signed(
      String url, String logKey, Statement.Action action, Ref ref, byte[] archive) {
    long now = Instant.now().getEpochSecond();
    var statement =
        new Statement(url, logKey, action, ref, "", Sha256.hex(archive), Statement.newNonce(), now);
    return Load.post(
        Api.SIGNED + action, "application/octet-stream", statement.signed(stock.key, archive));
  }

  private void commands(String url, String size) {
    String at = " --registry " + url;
    String as = at + " --key bench.key";
    String digest = stock.refs.getFirst().digest();
    command("publish", 3, i -> "publish skill --namespace team-0 --version " + size + "." + i + as);
    command("yank", 3, i -> "yank team-0/changelog-writer@" + size + "." + i + as);
    command("search", 3, _ -> "search pdf" + at);
    command("log verify", 1, _ -> "log verify" + at);
    command("admin publisher list", 3, _ -> "admin publisher list --data data");
    command("admin approve", 1, _ -> "admin approve " + digest + " --reason fine --data data");
    command("admin backup", 1, _ -> "admin backup backup-" + size + " --data data");
  }

  private void command(String name, int runs, IntFunction<String> line) {
    table.add("`" + name + "`", Table.median(runs, run -> launcher.run(line.apply(run))));
  }

  private void proofs(int size) {
    var tree = new MerkleTree();
    while (tree.size() < size) {
      tree.append(Merkle.leafHash(Long.toString(tree.size()).getBytes(UTF_8)));
    }
    table.add(
        "`MerkleTree`, an inclusion and a consistency proof",
        Table.median(
            9999,
            run -> {
              tree.inclusionProof(run * 7919L % size, size);
              tree.consistencyProof(run * 7919L % size, size);
            }));
  }
}
