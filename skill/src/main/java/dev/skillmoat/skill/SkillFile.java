package dev.skillmoat.skill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file of a skill, or one link with its target's text as its bytes. */
public final class SkillFile {
  private final String path;
  private final byte[] bytes;
  private final boolean link;
  private final boolean executable;
  private volatile @Nullable String sha256;

  private SkillFile(String path, byte[] bytes, boolean link, boolean executable) {
    this.path = Names.composed(path);
    this.bytes = bytes;
    this.link = link;
    this.executable = executable;
  }

  /** Takes the array over: the caller must not change it afterwards. */
  public static SkillFile of(String path, byte[] bytes) {
    return new SkillFile(path, bytes, false, false);
  }

  public static SkillFile of(String path, String text) {
    return of(path, text.getBytes(UTF_8));
  }

  /** A file with its run bit set. The digest leaves the bit out; packing and writing keep it. */
  public static SkillFile executable(String path, byte[] bytes) {
    return new SkillFile(path, bytes, false, true);
  }

  /** Doubled and closing slashes are dropped, since Java cannot write a link that has them. */
  public static SkillFile link(String path, String target) {
    String plain = (target.startsWith("/") ? "/" : "") + String.join("/", Names.split(target));
    return new SkillFile(path, plain.getBytes(UTF_8), true, false);
  }

  /** The path inside the skill, in NFC, with {@code /} between names. */
  public String path() {
    return path;
  }

  /** The last name of the path. */
  public String name() {
    return Names.last(path);
  }

  /** The contents, shared and not to be changed. */
  public byte[] bytes() {
    return bytes;
  }

  public String text() {
    return link ? new String(bytes, UTF_8) : Text.decode(bytes);
  }

  public boolean isLink() {
    return link;
  }

  public boolean isExecutable() {
    return executable;
  }

  /** Whether unpacking this member of an archive would write, or link, outside the folder. */
  public boolean climbs() {
    return Names.climbs(path) || (link && new Links(List.of(this)).resolve(this) == null);
  }

  /** The hash of the contents, in hexadecimal. */
  public String sha256() {
    String hash = sha256;
    if (hash == null) {
      hash = Sha256.hex(bytes);
      sha256 = hash;
    }
    return hash;
  }

  /** This file with the array and hash of another, whose contents are equal. */
  SkillFile withContentsOf(SkillFile twin) {
    var shared = new SkillFile(path, twin.bytes, link, executable);
    shared.sha256 = twin.sha256();
    return shared;
  }

  /** The same contents under another path. */
  SkillFile at(String other) {
    var moved = new SkillFile(other, bytes, link, executable);
    moved.sha256 = sha256;
    return moved;
  }
}
