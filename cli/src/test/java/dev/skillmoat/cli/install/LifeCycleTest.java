package dev.skillmoat.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.server.Server;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A publisher, a registry, a user and an agent's hook, each through the real commands. */
class LifeCycleTest {
  @TempDir Path scratch;
  private Project alice;
  private Project user;
  private Server server;
  private String registry;

  @BeforeEach
  void start() throws IOException {
    alice = new Project(scratch.resolve("alice"));
    user = new Project(scratch.resolve("user"));
    alice.run(0, "keygen alice");
    Settings settings =
        new Settings(alice.shell.environment, scratch)
            .with(Setting.PORT, "0")
            .with(Setting.DATA, "data")
            .with(Setting.FALLBACK_LISTING, "none")
            .with(Setting.NO_RATE_LIMIT, "true")
            .with(Setting.ALLOW_PUBLISHER, alice.path("alice.pub").toString());
    Http offline =
        Http.from(Map.of())
            .withResolver(host -> {
              throw new UnknownHostException(host);
            });
    server =
        Server.start(
            settings,
            offline,
            new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    registry = " --registry " + server.url();
    user.run(0, "trust --key " + alice.path("alice.pub"));
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void publishInstallTamperUpdateRevoke() throws IOException {
    String first = publish("notes", "1.0.0", "Write notes down.");
    assertThat(user.run(0, "install notes --yes" + registry).out()).contains("VERIFIED");
    assertThat(load("notes")).isZero();

    Path entry = user.folder("notes").resolve("SKILL.md");
    Files.writeString(entry, Files.readString(entry).replace("down", "dawn"));
    assertThat(load("notes")).isEqualTo(2);
    user.run(0, "install --force");
    assertThat(load("notes")).isZero();

    publish("notes", "1.1.0", Project.NEW_HOST);
    assertThat(user.run(1, "update --yes").err()).contains("api.weather.example");
    assertThat(user.installed("notes")).isEqualTo(first);
    assertThat(load("notes")).isZero();

    alice.run(0, "yank alice/notes@1.0.0 --revoke --reason leaks --key alice.key" + registry);
    assertThat(user.run(2, "update").err()).contains("revoked", "leaks");
    user.run(2, "install notes@1.0.0 --yes" + registry);
    server.close();
    assertThat(load("notes")).isEqualTo(2);
  }

  @Test
  void aYankedVersionStillLoadsAndNoUpdateGoesBackUnasked() throws IOException {
    String style = publish("style", "1.0.0", "Be brief.");
    publish("notes", "1.0.0", "One.");
    String second = publish("notes", "1.1.0", "Two.", "alice/style@" + style);
    user.run(0, "install alice/notes --yes" + registry);
    assertThat(user.installed("style")).isEqualTo(style);
    assertThat(user.run(0, "scan notes@1.1.0 --json" + registry).out()).contains(second);

    alice.run(0, "yank alice/notes@1.1.0 --key alice.key" + registry);
    assertThat(user.run(1, "update --yes").err()).contains("yanked", "published before 1.1.0");
    assertThat(user.run(0, "list").out()).contains("notes was yanked");
    assertThat(load("notes")).isZero();

    user.moveToNewMachine();
    user.run(0, "trust --key " + alice.path("alice.pub"));
    assertThat(user.run(3, "install").err()).contains("not on the public internet");
    assertThat(user.run(0, "install" + registry).err()).contains("was yanked");
    assertThat(user.installed("notes")).isEqualTo(second);
  }

  private String publish(String name, String version, String body, String... needs)
      throws IOException {
    String digest = alice.skill(name, body, needs);
    alice.run(0, "publish " + name + " --key alice.key --version " + version + registry);
    return digest;
  }

  /** The exit code of the hook when Claude Code's model calls for a skill. */
  private int load(String name) {
    var event =
        Json.object(
            "hook_event_name",
            "PreToolUse",
            "cwd",
            user.path(""),
            "tool_name",
            "Skill",
            "tool_input",
            Json.object("skill", name));
    return user.shell.pipe(Text.decode(Json.compact(event)), "guard").code();
  }
}
