package dev.skillmoat.install.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What lies where a skill belongs.
 *
 * @param skill null unless it is a folder; without the {@code __pycache__} that running it leaves
 * @param state changes whenever anything that would be shipped does
 */
public record Occupant(Path folder, boolean exists, @Nullable Skill skill, String state) {
  public static Occupant of(Path folder) {
    if (!Files.isDirectory(folder)) {
      boolean exists = Files.exists(folder, NOFOLLOW_LINKS);
      return new Occupant(folder, exists, null, exists ? "other" : "absent");
    }
    Skill read = Skill.read(folder);
    List<SkillFile> own = new ArrayList<>(read.files());
    boolean compiled = own.removeIf(file -> ("/" + file.path()).contains("/__pycache__/"));
    own.addAll(read.uncovered());
    Skill clean = compiled && read.problems().isEmpty() ? Skill.of(read.location(), own) : read;
    return new Occupant(folder, true, clean, stateOf(read));
  }

  /** The skill, if it has this digest. */
  public Optional<Skill> intact(String digest) {
    return Optional.ofNullable(skill)
        .filter(read -> read.problems().isEmpty() && read.digest().equals(digest));
  }

  /** The digest of all that replacing it would lose, or the empty string if none says that. */
  public String digest() {
    return skill == null
            || !skill.problems().isEmpty()
            || Files.exists(folder.resolve(".git"), NOFOLLOW_LINKS)
        ? ""
        : skill.digest();
  }

  /** Whether writing that skill here would change nothing: no byte, run bit or signature. */
  public boolean isExactly(Skill other) {
    return state.equals(stateOf(other));
  }

  private static String stateOf(Skill skill) {
    var state = new StringBuilder(skill.digest()).append(skill.problems().size());
    skill.files().forEach(file -> state.append(file.isExecutable() ? 'x' : '-'));
    for (SkillFile file : skill.uncovered()) {
      if (Digest.SIGNATURE_FILES.contains(file.path())) {
        state.append(file.path()).append(file.sha256());
      }
    }
    return state.toString();
  }
}
