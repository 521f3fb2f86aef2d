package dev.skillmoat.cli.scan;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.install.SourceOptions;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Limits;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;

/** The one place where what a user types as a target becomes skills. */
record Targets(Invocation call, List<String> excludes) {
  static final String STANDARD_INPUT = "-";

  static Option excludeOption() {
    return Invocation.option(
        "exclude", "GLOB", "leave out files or skills, and say so; repeatable");
  }

  static Targets of(Invocation call) {
    return new Targets(call, call.values("exclude"));
  }

  Terminal terminal() {
    return call.terminal();
  }

  /** The skills at a path or a remote source, or on standard input. There may be none. */
  Discovery search(String typed) {
    if (typed.isEmpty()) {
      throw new SkillmoatException("a target is empty", "give . for this folder");
    }
    if (!typed.equals(STANDARD_INPUT)) {
      Optional<Discovery> remote = SourceOptions.fetch(call, typed, excludes);
      return remote.isPresent()
          ? remote.get()
          : Discovery.of(terminal().path(typed), typed, excludes);
    }
    try {
      byte[] bytes = terminal().in().readNBytes((int) Limits.EXPANDED_BYTES + 1);
      return Discovery.ofBytes(typed, bytes, Limits.EXPANDED_BYTES, excludes);
    } catch (IOException e) {
      throw SkillmoatException.cannot("read standard input", e);
    }
  }

  /** The skills in a target, of which there must be one at least. */
  Discovery require(String typed) {
    Discovery found = search(typed);
    if (found.entries().isEmpty()) {
      throw noSkill(typed, found);
    }
    return found;
  }

  Discovery installed() {
    Discovery found =
        Discovery.installed(terminal().dirs().home(), terminal().workingFolder(), excludes);
    if (found.entries().isEmpty()) {
      throw new SkillmoatException(
          "no skill found in any agent's folders, in this project or in your home",
          "name a target, as in 'skillmoat scan .'");
    }
    return found;
  }

  static SkillmoatException noSkill(String typed, Discovery found) {
    return new SkillmoatException(
        "no skill found in " + typed,
        found.excluded().isEmpty()
            ? "a skill is a folder with a SKILL.md"
            : "--exclude left out " + Text.count(found.excluded().size(), "path"));
  }
}
