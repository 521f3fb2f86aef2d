package dev.skillmoat.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class AtOnceTest {
  @Test
  void aFailureIsItsOwnItemsAndALackOfMemoryIsTriedAgain() {
    var crowded = new AtomicBoolean(true);
    List<Supplier<Integer>> results =
        AtOnce.map(
            List.of(0, 2, 3),
            number -> {
              if (number == 2 && crowded.getAndSet(false)) {
                throw new OutOfMemoryError();
              }
              return 6 / number;
            });
    assertThatThrownBy(results.get(0)::get).isInstanceOf(ArithmeticException.class);
    assertThat(results.get(1).get()).isEqualTo(3);
    assertThat(results.get(2).get()).isEqualTo(2);
  }
}
