package dev.skillmoat.registry.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Against the example in C2SP's signed-note specification. */
class LogKeyTest {
  private static final String KEY =
      "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k";
  private static final String TEXT = "This is an example message.\n";
  private static final String SIGNATURE =
      "— example.com/foo Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ONncAlTgK7Ztg1ERYNZXsYjOBH3mFXmRKuwHjG1Yu72IneyaQM=\n";

  @Test
  void opensTheExampleWhoeverElseSignedIt() {
    assertThat(LogKey.parse(KEY).signedText(TEXT + "\n— witness.example AAAAAAAA\n" + SIGNATURE))
        .isEqualTo(TEXT);
  }

  @Test
  void refusesAnotherTextOrKey() {
    for (String note : List.of("That" + TEXT + "\n" + SIGNATURE, TEXT + "\n", "")) {
      assertThatThrownBy(() -> LogKey.parse(KEY).signedText(note))
          .hasMessageContaining("not signed");
    }
    assertThatThrownBy(() -> LogKey.parse(KEY).open(TEXT + "\n" + SIGNATURE))
        .hasMessageContaining("malformed");
    assertThatThrownBy(() -> LogKey.parse(KEY.replace("530d", "530e")))
        .hasMessageContaining("NAME+ID+KEY");
  }
}
