package dev.skillmoat.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These judge spellings only: no client is made, and nothing is looked up or sent. */
class InternetTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "127.0.0.1",
        "127.1",
        "2130706433",
        "0x7f000001",
        "0177.0.0.1",
        "0x7f.0.0.1",
        "127.0.0.1.",
        "１２７.０.０.１",
        "127。0。0。1",
        "%31%32%37.0.0.1",
        "0",
        "0.0.0.0",
        "010.8.8.8",
        "10.1.2.3",
        "172.31.255.255",
        "192.168.0.1",
        "169.254.169.254",
        "168.63.129.16",
        "100.64.0.1",
        "100.127.255.255",
        "192.0.0.192",
        "198.19.0.1",
        "224.0.0.1",
        "255.255.255.255",
        "[::]",
        "[::1]",
        "[::ffff:127.0.0.1]",
        "[::ffff:a9fe:a9fe]",
        "[::10.0.0.1]",
        "[64:ff9b::a00:1]",
        "[64:ff9b:1::1]",
        "[2002:7f00:1::]",
        "[2001::1]",
        "[fd00:ec2::254]",
        "[fe80::1]",
        "[ff02::1]",
        "localhost",
        "LOCALHOST.",
        "app.localhost",
        "intranet",
        "printer.local",
        "metadata.google.internal.",
        "metadata.goog",
        "db.default.svc",
        "router.home.arpa"
      })
  void anInternalHostIsKnownInAnySpelling(String spelling) {
    assertThat(Internet.mayBePublic(hostOf(spelling))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "skills.example", "skills.example.", "internal.example", "3m.example", "9.255.255.255",
        "11.0.0.0", "100.63.255.255", "100.128.0.0", "172.15.255.255", "172.32.0.0",
        "[2a00::1]", "[64:ff9b::b00:1]"
      })
  void theirNeighboursArePublic(String spelling) {
    assertThat(Internet.mayBePublic(hostOf(spelling))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"::ffff:10.0.0.1", "fc00::1", "fec0::1", "192.168.255.255"})
  void soIsAnAddressThatANameResolvesTo(String address) {
    assertThat(Internet.isPublic(InetAddress.ofLiteral(address))).isFalse();
  }

  private static String hostOf(String spelling) {
    return Request.fromStranger("https://" + spelling + "/").host();
  }
}
