package dev.skillmoat.server.registry.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.Auditor;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.registry.log.Merkle;
import dev.skillmoat.registry.log.MerkleTree;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.server.registry.Applicant;
import dev.skillmoat.server.registry.Operator;
import dev.skillmoat.server.registry.store.Changes;
import dev.skillmoat.server.registry.store.Parcel;
import dev.skillmoat.server.registry.store.Rating;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.Signing;
import dev.skillmoat.trust.bundle.SigningKey;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Run by {@code scripts/bench registry}, with a corpus, a data folder, a URL and some parts. */
record RegistryBenchmark(Path corpus, Path data, String url) {
  private static final int SKILLS = 50_000;
  private static final int VERSIONS_EACH = 2;
  private static final int NAMESPACES = 100;
  private static final int SAMPLES = 2000;

  static void main(String[] arguments) throws Exception {
    var benchmark =
        new RegistryBenchmark(Path.of(arguments[0]), Path.of(arguments[1]), arguments[2]);
    for (String part : Arrays.copyOfRange(arguments, 3, arguments.length)) {
      switch (part) {
        case "fill" -> benchmark.fill();
        case "reads" -> benchmark.reads();
        case "search" -> benchmark.search();
        case "publish" -> benchmark.publish();
        case "proofs" -> proofs();
        default -> throw new IllegalArgumentException("no such part: " + part);
      }
    }
  }

  /** Stores the corpus's skills under many names, as publishing does, but scanning each once. */
  private void fill() throws IOException {
    record Sample(Skill skill, Parcel parcel, Audit audit) {}
    SigningKey key = SigningKey.generate();
    var auditor = new Auditor();
    List<Sample> samples =
        signedSamples(key).stream()
            .map(skill -> new Sample(skill, new Parcel(skill), auditor.audit(Subject.whole(skill))))
            .filter(sample -> sample.audit.report().verdict() != Verdict.BLOCKED)
            .toList();
    try (Database database = Database.open(new Settings(Map.of(), data).with(Setting.DATA, "."))) {
      for (int team = 0; team < NAMESPACES; team++) {
        new Operator(database).allow(new Applicant(key.signer(), "team-" + team, true));
      }
      database.write(db -> {
        for (int number = 0; number < SKILLS * VERSIONS_EACH; number++) {
          Sample sample = samples.get(number % SKILLS % samples.size());
          Ref ref = ref(number);
          LogEntry entry =
              LogEntry.of(LogEntry.Action.PUBLISH, key.signer().id())
                  .about(
                      new Ref(ref.namespace(), ref.name(), ref.version(), sample.skill.digest()));
          Rating rating = Rating.of(sample.audit, ref.name(), "rules " + Scanner.ruleset());
          String description = sample.skill.frontmatter().description().replaceAll("\\s+", " ");
          new Changes(db)
              .publish(
                  entry.withVerdict(rating.verdict().toString()),
                  sample.parcel,
                  rating,
                  description,
                  true);
        }
        return true;
      });
    }
    key.write(data.resolve("bench.key"), data.resolve("bench.pub"));
    Files.write(
        data.resolve("descriptions"),
        samples.stream().map(sample -> sample.skill.frontmatter().description()).toList());
    Files.write(
        data.resolve("folders"), samples.stream().map(sample -> sample.skill.location()).toList());
    System.out.printf(
        "stored %,d versions of %,d skills, with the files of %,d real ones%n",
        SKILLS * VERSIONS_EACH, SKILLS, samples.size());
  }

  private void reads() throws Exception {
    var load = new Load(URI.create(url), 16);
    Function<Ref, byte[]> resolve =
        ref ->
            Load.get(
                Api.RESOLVE
                    + "?ref="
                    + ref
                    + "&since="
                    + ThreadLocalRandom.current().nextInt(SKILLS));
    Function<Ref, byte[]> download = ref -> Load.get(Api.archiveOf(ref));
    Supplier<Ref> any = () -> ref(ThreadLocalRandom.current().nextInt(SKILLS * VERSIONS_EACH));
    Supplier<List<byte[]>> both =
        () ->
            Stream.of(any.get())
                .flatMap(ref -> Stream.of(resolve.apply(ref), download.apply(ref)))
                .toList();
    load.run(25, both);
    System.out.println("16 clients, any version at random, 8 s each after 25 s of warming up");
    System.out.println(
        "  resolve, with proofs " + load.run(8, () -> List.of(resolve.apply(any.get()))));
    System.out.println(
        "  download             " + load.run(8, () -> List.of(download.apply(any.get()))));
    System.out.println("  one, then the other  " + load.run(8, both));
  }

  private void search() throws Exception {
    String[] words = Files.readString(data.resolve("descriptions")).split("\\W+", -1);
    Supplier<List<byte[]>> query =
        () -> {
          var random = ThreadLocalRandom.current();
          String text =
              random
                  .ints(random.nextInt(4), 0, words.length)
                  .mapToObj(i -> words[i])
                  .collect(Collectors.joining("+"));
          return List.of(Load.get(Api.SEARCH + "?q=" + text + "&page=" + random.nextInt(1, 4)));
        };
    var load = new Load(URI.create(url), 8);
    load.run(15, query);
    System.out.println(
        "8 clients, 0 to 3 words as often as descriptions use them, 10 s after 15 s");
    System.out.println("  search               " + load.run(10, query));
  }

  private void publish() throws Exception {
    SigningKey key = SigningKey.read(data.resolve("bench.key"));
    String logKey =
        Http.from(Map.of()).send(Request.typed(url + Api.ABOUT)).json().get("key").text();
    long now = Instant.now().getEpochSecond();
    String version = "3." + now;
    // A new file in each gives it a digest that the server has not stored.
    List<byte[]> requests =
        Files.readAllLines(data.resolve("folders")).parallelStream()
            .map(folder -> {
              List<SkillFile> files = new ArrayList<>(Skill.read(Path.of(folder)).files());
              files.add(SkillFile.of("published.txt", version));
              Skill skill = Signing.sign(Skill.of(folder, files), version, key).skill();
              var ref =
                  new Ref(
                      "team-" + Math.floorMod(now, NAMESPACES),
                      skill.name(),
                      version,
                      skill.digest());
              byte[] archive = skill.pack();
              var statement =
                  new Statement(
                      url,
                      logKey,
                      Statement.Action.PUBLISH,
                      ref,
                      "",
                      Sha256.hex(archive),
                      Statement.newNonce(),
                      now);
              return Load.request("POST", Api.SIGNED + "publish", statement.signed(key, archive));
            })
            .toList();
    var load = new Load(URI.create(url), 8);
    int half = requests.size() / 2;
    load.run(60, eachOf(requests.subList(0, half)));
    System.out.printf(
        "8 clients, whole real skills signed beforehand, after %,d to warm up%n", half);
    System.out.println(
        "  publish              " + load.run(60, eachOf(requests.subList(half, requests.size()))));
  }

  private static void proofs() {
    System.out.println("an inclusion and a consistency proof at random places, in this process");
    var tree = new MerkleTree();
    for (int size = 1000; size <= 1_000_000; size *= 10) {
      while (tree.size() < size) {
        tree.append(Merkle.leafHash(Long.toString(tree.size()).getBytes(UTF_8)));
      }
      long best = Long.MAX_VALUE;
      long hashes = 0;
      for (int round = 0; round < 5; round++) {
        long start = System.nanoTime();
        hashes =
            new Random(round)
                .ints(10_000, 1, size)
                .map(at ->
                    tree.inclusionProof(at, tree.size()).size()
                        + tree.consistencyProof(at, tree.size()).size())
                .sum();
        best = Math.min(best, System.nanoTime() - start);
      }
      System.out.printf("  %,9d entries: %.1f µs, %.0f hashes%n", size, best / 1e7, hashes / 1e4);
    }
  }

  /** Skills of the corpus, in a fixed shuffle, that can be published and have distinct names. */
  private List<Skill> signedSamples(SigningKey key) throws IOException {
    List<Discovery.Entry> entries =
        new ArrayList<>(Discovery.of(corpus, corpus.toString(), List.of()).entries());
    Collections.shuffle(entries, new Random(1));
    Map<String, Skill> byName = new LinkedHashMap<>();
    for (int i = 0; i < entries.size() && byName.size() < SAMPLES; i++) {
      try {
        Skill skill = entries.get(i).load();
        if (skill.entry().isPresent() && Ref.isName(skill.name()) && skill.pack().length > 0) {
          byName.putIfAbsent(skill.name(), Signing.sign(skill, "1", key).skill());
        }
      } catch (SkillmoatException _) {
        // It cannot be packed or signed.
      }
    }
    return List.copyOf(byName.values());
  }

  private static Supplier<List<byte[]>> eachOf(List<byte[]> requests) {
    var left = new ConcurrentLinkedQueue<>(requests);
    return () -> Stream.ofNullable(left.poll()).toList();
  }

  private static Ref ref(int number) {
    return new Ref(
        "team-" + number % NAMESPACES, "skill-" + number % SKILLS, "1." + number / SKILLS, "");
  }
}
