package dev.skillmoat.fetch.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.SkillmoatException;

/** An accepted address has a known transport, and nothing that ssh could take for an option. */
public final class GitUrlCheck {
  private GitUrlCheck() {}

  public static void of(String typed) {
    GitUrl url;
    try {
      url = GitUrl.parse(typed);
    } catch (SkillmoatException _) {
      return;
    }
    assertThat(url.scheme()).isIn("https", "http", "ssh", "git");
    assertThat(url.authority()).matches("[\\w.:\\[\\]][-\\w.:\\[\\]]*");
    assertThat(url.text()).doesNotStartWith("-").doesNotContain("\n", " ");
  }
}
