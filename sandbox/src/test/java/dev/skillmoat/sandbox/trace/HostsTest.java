package dev.skillmoat.sandbox.trace;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostsTest {
  @ParameterizedTest
  @CsvSource({
    "192.0.2.1, 53, 0, false",
    "127.0.0.1, 53, 0, false",
    "192.0.2.10, 53, 0, true",
    "192.0.2.1, 443, 0, true",
    "127.0.0.1, 3128, 3128, false",
    "127.0.0.1, 3128, 0, true"
  })
  void onlyTheProxyAndTheNameServersAreLeftOut(
      String address, int port, int proxyPort, boolean listed) {
    var hosts = new Hosts(proxyPort, "search example\nnameserver 192.0.2.1\n");
    String spelled = HexFormat.of().withPrefix("\\x").formatHex(address.getBytes(US_ASCII));
    hosts.add(
        Call.parse(
            "7 connect(3, {sa_family=AF_INET, sin_port=htons(%d), sin_addr=inet_addr(\"%s\")}, 16) = 0"
                .formatted(port, spelled)));
    assertThat(hosts.all(List.of())).isEqualTo(listed ? List.of(address) : List.of());
  }
}
