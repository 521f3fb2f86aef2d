package dev.skillmoat.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.fetch.FetchException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Site;
import dev.skillmoat.registry.log.LogEntry;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClientTest {
  private static final String HEX = "ab".repeat(32);

  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({
    "notes, notes",
    "' Alice/Notes@1.0-RC ', alice/notes@1.0-RC",
    "notes@latest, notes",
    "SHA256:HEX, sha256:HEX",
    "a/b@1@sha256:HEX, a/b@1@sha256:HEX"
  })
  void readsReferencesAsPeopleTypeThem(String typed, String meant) {
    assertThat(Ref.parse(typed.replace("HEX", HEX)).inFull()).isEqualTo(meant.replace("HEX", HEX));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "a/", "/a", "a/b/c", "a@", "a@..", "a--b", "a@1@2", "sha256:12", "n\u043Etes"})
  void refusesOtherText(String typed) {
    assertThatThrownBy(() -> Ref.parse(typed))
        .isInstanceOf(SkillmoatException.class)
        .hasMessageContaining("is not a");
  }

  @ParameterizedTest
  @CsvSource({
    "HTTPS://Skills.Example.com:443/skills/a?x, https://skills.example.com",
    "skills.example.com, https://skills.example.com",
    "localhost:8080/, http://localhost:8080",
    "localhost.example, https://localhost.example"
  })
  void aRegistryHasOneSpelling(String typed, String origin) {
    assertThat(RegistryClient.originOf(typed)).isEqualTo(origin);
  }

  @Test
  void aLockFilesRegistryGetsNoRequestOnThisMachineAndNeverTheUsersVariable() throws IOException {
    List<String> sent = new CopyOnWriteArrayList<>();
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          sent.add(exchange.getRequestHeaders().getFirst("Authorization"));
          exchange.sendResponseHeaders(404, -1);
          exchange.close();
        });
    server.start();
    try {
      String url = "http://127.0.0.1:" + server.getAddress().getPort();
      Map<String, String> environment = Map.of("HOME", home.toString(), Logins.VARIABLE, "secret");
      Http http = Http.from(Map.of()).withResolver(Site.NO_NAMES);
      assertThatThrownBy(() -> RegistryClient.fromStranger(url, http, environment).checkpoint())
          .isInstanceOf(FetchException.class);
      Logins.of(UserDirs.from(environment)).save(url, "saved");
      assertThatThrownBy(() -> RegistryClient.fromStranger(url, http, environment).checkpoint())
          .hasMessageContaining("does not answer as a Skillmoat registry");
      assertThatThrownBy(() -> RegistryClient.typed(url, http, environment).checkpoint())
          .hasMessageContaining("does not answer");
      assertThat(sent).containsExactly("Bearer saved", "Bearer secret");
    } finally {
      server.stop(0);
    }
  }

  @Test
  void opensTheFirstVersionOfItsFilesAndRefusesANewerOne() throws IOException {
    String url = "https://skills.example.com";
    UserDirs dirs = UserDirs.from(Map.of("HOME", home.toString()));
    Path login = new OriginFile(Logins.of(dirs).folder(), url).path();
    Path seen = new OriginFile(dirs.state().resolve("registries"), url).path();
    AtomicFile.write(login, sample("login-v1.json"));
    AtomicFile.write(seen, sample("known-log-v1.json"));
    KnownLog known =
        RegistryClient.typed(url, Http.from(Map.of()), Map.of("HOME", home.toString())).known;
    assertThat(Logins.of(dirs).token(url)).isEqualTo("smt_sample");
    assertThat(known.size()).isEqualTo(8);

    Files.writeString(seen, Files.readString(seen).replace("\\n8\\n", "\\n1\\n"));
    assertThatThrownBy(known::size).hasMessageContaining("is damaged");
    Files.writeString(seen, "{\"schema\": 2}");
    assertThatThrownBy(known::size).hasMessageContaining("from a newer Skillmoat");
    assertThatThrownBy(() -> LogEntry.parse("{\"schema\": 2, \"action\": \"yank\"}"))
        .hasMessageContaining("newer Skillmoat");
  }

  private static byte[] sample(String name) throws IOException {
    try (InputStream in = ClientTest.class.getResourceAsStream("/" + name)) {
      return in.readAllBytes();
    }
  }
}
