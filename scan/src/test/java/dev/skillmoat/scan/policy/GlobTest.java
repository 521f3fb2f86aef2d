package dev.skillmoat.scan.policy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          *.py           | a/b/c.py       | c.pyc
          tests          | a/tests/x.sh   | a/contests/x.sh
          tests/         | tests/x.sh     | tests.sh
          ./SKILL.md     | SKILL.md       | a/SKILL.md
          /scripts       | scripts/a.sh   | a/scripts/a.sh
          scripts/*.sh   | scripts/a.sh   | scripts/b/a.sh
          scripts/*.sh   | scripts/.sh    | x/scripts/a.sh
          a/**/b         | a/b            | a/xb
          a/**           | a/b/c          | ab/c
          *.{js,ts}      | x.ts           | x.py
          a?(1)+[x]{.md  | ab(1)+[x]{.md  | a/(1)+[x]{.md
          cafe\u0301.md  | café.md        | cafe.md
          """)
  void fitsOnePathAndNotTheOther(String glob, String fits, String other) {
    assertThat(Glob.of(glob).matches(fits)).isTrue();
    assertThat(Glob.of(glob).matches(other)).isFalse();
  }

  @Test
  void aFoldersOwnNameIsNoPattern() {
    assertThat(Glob.under("/a*", "/b*").matches("/a*/bc")).isTrue();
    assertThat(Glob.under("/a*", "/b*").matches("/ax/bc")).isFalse();
  }
}
