package dev.skillmoat.trust.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.Signer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
  private static final String DIGEST = "sha256:" + "a".repeat(64);

  @TempDir Path scratch;

  private StoreFile file(String text) throws IOException {
    return new StoreFile(Files.writeString(scratch.resolve("trust.json"), text));
  }

  @Test
  void aStoreWrittenByHandNeedsLittle() throws IOException {
    String json =
        """
        {"trusted_publishers": [{"identity": "a@example.com"}], "pinned_hashes": {"DIGEST": {}}}
        """;
    TrustStore store =
        file("\uFEFF" + json.replace("DIGEST", "A".repeat(64)).replace("\n", "\r\n")).read();
    assertThat(store.publishers().getFirst().signer().issuer()).isEqualTo(Signer.GOOGLE);
    assertThat(store.pin(DIGEST).orElseThrow().by()).isEqualTo(Pin.By.PIN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                            | it is empty
          null                                                          | must be a JSON object
          {"trusted_publishers": [                                      | not valid JSON
          {"schema": 2, "new": 1}                                       | has schema 2
          {"revokd": []}                                                | unknown key "revokd"
          {"revoked": [{"digest": "sha256:12"}]}                        | :1: sha256:12 is not a digest
          {"revoked": [{"publisher": "a@b.c", "after": "May"}]}         | May is not a day
          {"trusted_publishers": [{"identity": "a@b.c", "name": "x"}]}  | unknown key "name"
          {"trusted_publishers": [{"identity": "a@b.c", "names": []}]}  | "names" is empty
          {"trusted_publishers": [{"key": "acme.pub"}]}                 | must be PEM
          """)
  void aDamagedStoreIsAnErrorAndIsLeftAsItIs(String text, String message) throws IOException {
    StoreFile file = file(text);
    assertThatThrownBy(() -> file.update(store -> store)).hasMessageContaining(message);
    assertThat(Files.readString(file.path())).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "T11:00Z",
        "t11:00:00z",
        " 11:00:00 UTC",
        "T12:00:00+01:00",
        " 12:30:00 +0130",
        "T09:00-02"
      })
  void aTimeMayBeWrittenAsAnyToolPrintsIt(String clock) {
    assertThat(Revocation.parseTime("2026-03-01" + clock)).isEqualTo("2026-03-01T11:00:00Z");
    assertThatThrownBy(() -> Revocation.parseTime("2026-02-30" + clock))
        .hasMessageContaining("not a day");
  }

  @Test
  void aFolderHasOnePinAndAPinGoesWithItsLastFolder() {
    String other = "sha256:" + "b".repeat(64);
    BiFunction<String, List<String>, Pin> pin =
        (digest, folders) ->
            new Pin(digest, "", Pin.By.PIN, false, List.of(), "", folders, List.of());
    TrustStore store =
        TrustStore.EMPTY.withPins(
            List.of(pin.apply(DIGEST, List.of("/one", "/two")), pin.apply(other, List.of("/two"))));
    assertThat(store.pins().get(DIGEST).folders()).containsExactly("/one");
    assertThat(store.withPin(pin.apply(other, List.of("/one"))).pins()).containsOnlyKeys(other);
    assertThat(store.withoutPinsAt(List.of(Path.of("/two"))).pins()).containsOnlyKeys(DIGEST);
  }

  @Test
  void aLaterRevocationNeverNarrowsAnEarlierOne() {
    Signer alice = Signer.typed("a@example.com", "");
    Function<String, Revocation> after =
        day -> Revocation.ofPublisher(alice, Instant.parse(day + "T00:00:00Z"), "");
    TrustStore store =
        TrustStore.EMPTY
            .withRevocation(after.apply("2026-06-01"))
            .withRevocation(after.apply("2026-03-01"))
            .withRevocation(after.apply("2026-09-01"));
    assertThat(store.revocations()).hasSize(1);
    Predicate<String> revoked =
        time ->
            store
                .revocationOf(
                    DIGEST,
                    List.of(new Signed(Signer.identity("a@example.com", null), "", time, "")))
                .isPresent();
    assertThat(revoked)
        .accepts("2026-03-01T00:00:00Z", "2026-04-01T00:00:00Z", "")
        .rejects("2026-02-28T23:59:59Z");
  }

  @Test
  void threadsAndProcessesLoseNoneOfEachOthersWrites() throws Exception {
    String path = scratch.resolve("trust.json").toString();
    List<Process> others = new ArrayList<>();
    for (String name : List.of("first", "second")) {
      String java = ProcessHandle.current().info().command().orElseThrow();
      others.add(
          new ProcessBuilder(
                  java,
                  "-cp",
                  System.getProperty("java.class.path"),
                  Writer.class.getName(),
                  path,
                  name)
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start());
    }
    for (Process other : others) {
      assertThat(other.inputReader(UTF_8).readLine()).isEqualTo("ready");
    }
    for (Process other : others) {
      other.getOutputStream().close();
    }
    for (Process other : others) {
      assertThat(other.waitFor()).isZero();
    }
    assertThat(new StoreFile(Path.of(path)).read().publishers()).hasSize(80);
  }

  /** Trusts 40 publishers from as many threads, once its standard input ends. */
  static final class Writer {
    static void main(String[] args) throws IOException {
      System.out.println("ready");
      System.in.readAllBytes();
      for (int i = 0; i < 40; i++) {
        Publisher publisher = Publisher.identity(args[1] + i + "@example.com", null);
        new Thread(() ->
            new StoreFile(Path.of(args[0])).update(store -> store.withPublisher(publisher)))
            .start();
      }
    }

    private Writer() {}
  }
}
