package dev.skillmoat.server.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.audit.Auditor;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Run by {@code scripts/bench audit}, with a corpus and a scratch folder. */
final class AuditBenchmark {
  private static final String JSON = "application/json";
  private static final int WARM_UP_ROUNDS = 4;

  private final Table table = new Table();
  private final Launcher launcher;
  private final List<String> practice;

  /** Real texts that the warm-up has not sent, then the same joined in tens. */
  private final List<List<String>> sizes;

  private AuditBenchmark(List<String> texts, Path scratch) {
    launcher = new Launcher(scratch);
    practice = texts.subList(0, texts.size() / 2);
    List<String> unseen = texts.subList(texts.size() / 2, texts.size());
    List<String> joined =
        groups(unseen, 10).map(ten -> String.join("\n", ten)).filter(AuditBenchmark::fits).toList();
    sizes = List.of(unseen, joined);
  }

  static void main(String[] args) throws IOException {
    var benchmark = new AuditBenchmark(distinctSkills(Path.of(args[0])), Path.of(args[1]));
    try (Launcher.Served server = benchmark.launcher.serve()) {
      benchmark.table.add("`serve`, until it listens", Table.time(server.startNanos()));
      benchmark.audits(server.url());
      benchmark.certificates(server.url());
    }
    benchmark.withoutServer();
  }

  private void audits(String url) {
    var load = new Load(url);
    var uncached = new Load(url, 200, "\"cached\":false,\"certificate_id\":\"");
    var cached = new Load(url, 200, "\"cached\":true,\"certificate_id\":\"");
    table.add("`POST /audit`, uncached, just after a start", uncached.each(json(practice, "")));
    for (int round = 1; round < WARM_UP_ROUNDS; round++) {
      List<byte[]> requests = json(practice, "\n" + round);
      load.each(requests);
      load.each(requests);
    }
    for (List<String> texts : sizes) {
      List<byte[]> requests = json(texts, "");
      table.add("`POST /audit`, uncached", uncached.each(requests));
      table.add("`POST /audit`, cached", cached.repeat(1, () -> Load.any(requests)));
      List<byte[]> forms =
          each(
              texts.subList(0, texts.size() / 3),
              text -> {
                String form = "skill=" + URLEncoder.encode(text + "\n\n", UTF_8);
                return Load.post(
                    "/check", "application/x-www-form-urlencoded", form.getBytes(UTF_8));
              });
      table.add("`POST /check`, the page, uncached", load.each(forms));
    }
    for (int files : List.of(10, 100)) {
      List<byte[]> archives =
          groups(sizes.getFirst(), files)
              .limit(1600 / files)
              .map(texts -> Load.post("/audit", "application/gzip", skillOf(texts).pack()))
              .toList();
      table.add("`POST /audit`, an archive of 10 or 100 such files", uncached.each(archives));
    }
  }

  private void certificates(String url) {
    Request audit = Request.typed(url + "/audit").post("text/markdown", "# A".getBytes(UTF_8));
    Node certificate = Http.from(Map.of()).send(audit).json().get("certificate");
    byte[] verify = Load.post("/verify", JSON, Json.compact(Map.of("certificate", certificate)));
    var valid = new Load(url, 200, "\"valid\":true");
    valid.repeat(1, () -> verify);
    table.add("`POST /verify`", valid.repeat(0.5, () -> verify));
    String id = certificate.get("certificate_id").text();
    String hash = certificate.get("skill_hash").text();
    gets(url, "/certificate/ID", "/certificate/" + id);
    gets(url, "/certificates", "/certificates?skill_hash=" + hash);
    for (String path :
        "/.well-known/auditskill-keys /health /metrics /about /benchmarks /rules /skill.md /openapi.json"
            .split(" ", -1)) {
      gets(url, path, path);
    }
  }

  private void gets(String url, String label, String path) {
    table.add("`GET " + label + "`", new Load(url).repeat(0.5, () -> Load.get(path)));
  }

  private void withoutServer() throws IOException {
    var auditor = new Auditor();
    practice.subList(0, 500).forEach(text -> auditor.audit(Subject.text(text.getBytes(UTF_8))));
    for (List<String> texts : sizes) {
      for (int i = 0; i < 9; i++) {
        Files.writeString(launcher.scratch().resolve(i + ".md"), texts.get(i));
      }
      table.add("`audit SKILL.md`", Table.median(9, i -> launcher.run("audit " + i + ".md")));
      table.add(
          "`Auditor.audit`, warm",
          Table.median(99, i -> auditor.audit(Subject.text(texts.get(i).getBytes(UTF_8)))));
    }
    for (int files : List.of(10, 100)) {
      skillOf(sizes.getFirst().subList(0, files)).writeTo(launcher.scratch().resolve("s" + files));
      table.add(
          "`audit DIR`, of 10 or 100 such files",
          Table.median(3, _ -> launcher.run("audit s" + files)));
    }
  }

  private static List<String> distinctSkills(Path corpus) throws IOException {
    Set<String> texts = new TreeSet<>();
    try (Stream<Path> paths = Files.walk(corpus)) {
      for (Path path :
          paths.filter(p -> p.endsWith("SKILL.md") && Files.isRegularFile(p)).toList()) {
        texts.add(Text.decode(Files.readAllBytes(path)));
      }
    }
    List<String> shuffled = new ArrayList<>(texts.stream().filter(AuditBenchmark::fits).toList());
    Collections.shuffle(shuffled, new Random(1));
    return shuffled;
  }

  private static boolean fits(String text) {
    return text.getBytes(UTF_8).length < Subject.MAX_TEXT_BYTES - 9;
  }

  private static Stream<List<String>> groups(List<String> texts, int size) {
    return IntStream.range(0, texts.size() / size)
        .mapToObj(group -> texts.subList(group * size, (group + 1) * size));
  }

  private static Skill skillOf(List<String> texts) {
    return Skill.of(
        "skill",
        IntStream.range(0, texts.size())
            .mapToObj(i -> SkillFile.of(i == 0 ? "SKILL.md" : "docs/" + i + ".md", texts.get(i)))
            .toList());
  }

  private static List<byte[]> json(List<String> texts, String ending) {
    return each(
        texts, text -> Load.post("/audit", JSON, Json.compact(Map.of("skill_md", text + ending))));
  }

  private static List<byte[]> each(List<String> texts, Function<String, byte[]> request) {
    return texts.stream().map(request).toList();
  }
}
