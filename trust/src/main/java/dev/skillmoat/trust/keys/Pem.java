package dev.skillmoat.trust.keys;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** The text form of keys and certificates, RFC 7468. */
public final class Pem {
  public static final String PUBLIC_KEY = "PUBLIC KEY";
  public static final String PRIVATE_KEY = "PRIVATE KEY";
  public static final String CERTIFICATE = "CERTIFICATE";

  private Pem() {}

  public static String encode(String label, byte[] der) {
    String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der);
    return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
  }

  /** The blocks with this label, whatever stands around them. {@code source} names the text. */
  public static List<byte[]> decodeAll(String text, String label, String source) {
    String begin = "-----BEGIN " + label + "-----";
    List<byte[]> blocks = new ArrayList<>();
    for (int at = text.indexOf(begin); at >= 0; ) {
      int end = text.indexOf("-----END " + label + "-----", at + begin.length());
      try {
        blocks.add(Base64.getMimeDecoder().decode(text.substring(at + begin.length(), end)));
      } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
        throw new SkillmoatException(source + ": its " + words(label) + " is cut short or damaged");
      }
      at = text.indexOf(begin, end);
    }
    return blocks;
  }

  /** The one block with this label. */
  public static byte[] decode(String text, String label, String source) {
    List<byte[]> blocks = decodeAll(text, label, source);
    if (blocks.size() == 1) {
      return blocks.getFirst();
    }
    if (!blocks.isEmpty()) {
      throw new SkillmoatException(
          source + " holds " + Text.count(blocks.size(), words(label)), "give one at a time");
    }
    throw new SkillmoatException(
        source + " holds no " + words(label),
        text.contains(PRIVATE_KEY) && label.equals(PUBLIC_KEY)
            ? "that is a private key: give the .pub file"
            : "expected a PEM block that starts -----BEGIN " + label + "-----");
  }

  /** A PEM file's text. */
  public static String read(Path file) {
    try {
      return Text.decode(Files.readAllBytes(file));
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    }
  }

  private static String words(String label) {
    return label.toLowerCase(Locale.ROOT);
  }
}
