package dev.skillmoat.cli.install;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.cli.trust.Bench;
import dev.skillmoat.fetch.Site;
import dev.skillmoat.gate.guard.Trees;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.server.Server;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What {@code scripts/bench install} runs. Every server is on loopback. */
record InstallBenchmark(Bench bench, Site site, String registry) {
  private static final int MANY = 100;
  private static final String ALL = " 100 or 1,000";

  static void main(String[] args) throws Exception {
    try (var bench = new Bench(args);
        var site = new Site()) {
      bench.type("keygen acme");
      bench.type("admin publisher add acme.pub --data data --new");
      Settings settings =
          new Settings(bench.shell.environment, bench.shell.project)
              .with(Setting.PORT, "0")
              .with(Setting.DATA, "data");
      try (var server = Server.start(settings, new PrintStream(OutputStream.nullOutputStream()))) {
        var benchmark = new InstallBenchmark(bench, site, " --registry " + server.url());
        for (int scale : Bench.SCALES) {
          benchmark.prepare(scale);
        }
        benchmark.oneSkill();
        benchmark.manySkills();
      }
    }
  }

  private void prepare(int scale) throws IOException, InterruptedException {
    String one = "one" + scale;
    byte[] archive = Skill.read(bench.skill(one, scale, "")).pack();
    Files.write(path(one + ".tgz"), archive);
    site.serve("/" + one + ".tgz", 200, archive);
    var entry =
        Json.object(
            "name",
            one,
            "type",
            "archive",
            "description",
            "Sorts notes.",
            "url",
            "/" + one + ".tgz",
            "digest",
            "sha256:" + Sha256.hex(archive));
    String schema = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";
    byte[] index = Json.compact(Json.object("$schema", schema, "skills", List.of(entry)));
    site.serve("/" + one + WellKnownIndex.PATH, 200, index);
    commit(one);
    // Git's own plain-file protocol, which needs no program on the server.
    program(one, "git", "update-server-info");
    try (var files = Files.walk(path(one + "/.git"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String inside = path(one + "/.git").relativize(file).toString();
        site.serve("/" + one + ".git/" + inside, 200, Files.readAllBytes(file));
      }
    }
    Path published = bench.skill("published/" + one, scale, "");
    bench.type("publish " + published + " --key acme.key --version 1.0.0" + registry);

    String many = "many" + scale;
    for (int i = 0; i < MANY * scale; i++) {
      bench.skill(many + "/notes-" + i, 1, "");
    }
    program(".", "tar", "-czf", many + ".tgz", many);
    commit(many);
  }

  private void oneSkill() throws Exception {
    install("a folder", n -> "./one" + n);
    install("an archive", n -> "./one" + n + ".tgz");
    install("a git repository on disk", n -> "./one" + n + "#HEAD");
    install("a git URL", n -> site.url("/one" + n + ".git"));
    install("an archive's URL", n -> site.url("/one" + n + ".tgz"));
    install("a well-known index", n -> site.url("/one" + n));
    install("a registry", n -> "acme/one" + n + registry);
  }

  private void manySkills() throws Exception {
    IntFunction<String> folders = n -> "install ./many" + n + " --all --yes";
    IntFunction<String> archive = n -> "install ./many" + n + ".tgz --all --yes";
    IntFunction<String> git = n -> "install ./many" + n + "#HEAD --all --yes";
    bench.row("`install --all`," + ALL, 1, _ -> forgetAll(), n -> bench.launch(folders.apply(n)));
    after(folders, "`install`, restoring" + ALL + " from the cache", ".claude", _ -> "install");
    after(folders, "`install`," + ALL + " in place", "", _ -> "install");
    after(folders, "`list`," + ALL, "", _ -> "list");
    after(folders, "`update`," + ALL + " unchanged in folders", "", _ -> "update");
    after(archive, "`update`," + ALL + " unchanged in an archive", "", _ -> "update");
    after(git, "`update`," + ALL + " unchanged in git", "", _ -> "update");
    bench.row(
        "`remove`," + ALL,
        1,
        n -> reinstall(folders.apply(n)),
        n ->
            bench.launch(
                IntStream.range(0, MANY * n)
                    .mapToObj(i -> "notes-" + i)
                    .collect(Collectors.joining(" ", "remove ", ""))));
  }

  private void install(String kind, IntFunction<String> source) throws Exception {
    bench.row(
        "`install` from " + kind,
        5,
        _ -> forgetAll(),
        n -> bench.launch("install " + source.apply(n) + " --yes"));
  }

  /** Times a command in a project that another has set up, less a folder if one is named. */
  private void after(IntFunction<String> setUp, String label, String lost, IntFunction<String> line)
      throws Exception {
    List<Integer> ready = new ArrayList<>();
    Bench.Step before =
        n -> {
          if (!ready.contains(n)) {
            reinstall(setUp.apply(n));
            ready.add(n);
          }
          if (!lost.isEmpty()) {
            Trees.delete(path(lost));
          }
        };
    bench.row(label, 3, before, n -> bench.launch(line.apply(n)));
  }

  private void reinstall(String line) throws IOException {
    forgetAll();
    bench.type(line);
  }

  private void forgetAll() throws IOException {
    List.of(bench.shell.home, path(".claude"), path("skillmoat.lock")).forEach(Trees::delete);
    Files.createDirectories(path(".claude"));
  }

  private void commit(String folder) throws IOException, InterruptedException {
    program(folder, "git", "init", "-q");
    program(folder, "git", "add", ".");
    program(folder, "git", "-c", "user.name=A", "-c", "user.email=a@example.com", "commit", "-qmx");
    program(folder, "git", "repack", "-adq");
  }

  private void program(String folder, String... words) throws IOException, InterruptedException {
    var builder = new ProcessBuilder(words).directory(path(folder).toFile()).inheritIO();
    if (builder.start().waitFor() != 0) {
      throw new AssertionError(String.join(" ", words) + " failed");
    }
  }

  private Path path(String relative) {
    return bench.shell.project.resolve(relative);
  }
}
