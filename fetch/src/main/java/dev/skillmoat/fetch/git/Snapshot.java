package dev.skillmoat.fetch.git;

import dev.skillmoat.skill.SkillFile;
import java.util.List;

/**
 * What a folder of a repository holds at one commit.
 *
 * @param files relative to that folder; one that belongs to no skill or plugin is left empty
 * @param submodules those inside a skill, which were not fetched
 */
public record Snapshot(String commit, List<SkillFile> files, List<String> submodules) {}
