package dev.skillmoat.skill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.Text;
import java.text.Normalizer;

/** One file of a skill, or one link with its target's text as its bytes. */
public final class SkillFile {
  private final String path;
  private final byte[] bytes;
  private final boolean link;
  private final String sha256;

  private SkillFile(String path, byte[] bytes, boolean link) {
    this.path = Normalizer.normalize(path, Normalizer.Form.NFC);
    this.bytes = bytes;
    this.link = link;
    this.sha256 = Sha256.hex(bytes);
  }

  /** Takes the array over: the caller must not change it afterwards. */
  public static SkillFile of(String path, byte[] bytes) {
    return new SkillFile(path, bytes, false);
  }

  public static SkillFile of(String path, String text) {
    return of(path, text.getBytes(UTF_8));
  }

  public static SkillFile link(String path, String target) {
    return new SkillFile(path, target.getBytes(UTF_8), true);
  }

  /** The path inside the skill, in NFC, with {@code /} between names. */
  public String path() {
    return path;
  }

  /** The last name of the path. */
  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The contents, shared and not to be changed. */
  public byte[] bytes() {
    return bytes;
  }

  public String text() {
    return Text.decode(bytes);
  }

  public boolean isLink() {
    return link;
  }

  /** The hash of the contents, in hexadecimal. */
  public String sha256() {
    return sha256;
  }
}
