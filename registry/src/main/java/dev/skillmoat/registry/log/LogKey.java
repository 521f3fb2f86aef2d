package dev.skillmoat.registry.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.function.UnaryOperator;

/** A log's name and Ed25519 public key. {@link #toString} is a C2SP verifier key. */
public final class LogKey {
  private static final byte ED25519 = 1;
  private static final int KEY_BYTES = 32;
  private static final int ID_BYTES = 4;
  private static final byte[] X509_PREFIX = HexFormat.of().parseHex("302a300506032b6570032100");

  private final String name;
  private final byte[] key;
  private final byte[] id;

  private LogKey(String name, byte[] key) {
    this.name = name;
    this.key = key.clone();
    this.id = Arrays.copyOf(Sha256.of(joined((name + "\n").getBytes(UTF_8), typed())), ID_BYTES);
  }

  /** A log is named after its key, so that it stays the same log at any address. */
  public static LogKey of(byte[] publicKey) {
    return new LogKey("skillmoat/" + Sha256.hex(publicKey).substring(0, 16), publicKey);
  }

  public static LogKey parse(String text) {
    String[] parts = text.split("\\+", 3);
    byte[] typed = parts.length == 3 ? decode(parts[2]) : new byte[0];
    if (typed.length == 1 + KEY_BYTES) {
      var parsed = new LogKey(parts[0], Arrays.copyOfRange(typed, 1, typed.length));
      if (parsed.toString().equals(text)) {
        return parsed;
      }
    }
    throw new SkillmoatException("the log's key is not of the form NAME+ID+KEY");
  }

  /** Makes the checkpoint of a tree, given what signs with this key's private half. */
  public Checkpoint sign(long size, byte[] rootHash, UnaryOperator<byte[]> signer) {
    var base64 = Base64.getEncoder();
    String root = base64.encodeToString(rootHash);
    String text = name + "\n" + size + "\n" + root + "\n";
    String signature = base64.encodeToString(joined(id, signer.apply(text.getBytes(UTF_8))));
    return new Checkpoint(size, root, text + "\n— " + name + " " + signature + "\n");
  }

  /** Reads a checkpoint that this key signed. Other signatures, such as witnesses', are ignored. */
  public Checkpoint open(String note) {
    String[] lines = signedText(note).split("\n", -1);
    try {
      long size = lines.length < 4 ? -1 : Long.parseLong(lines[1]);
      if (size >= 0 && lines[0].equals(name) && decode(lines[2]).length == Merkle.HASH_BYTES) {
        return new Checkpoint(size, lines[2], note);
      }
    } catch (NumberFormatException _) {
      // reported below
    }
    throw new SkillmoatException("the log's checkpoint is malformed");
  }

  String signedText(String note) {
    int end = note.lastIndexOf("\n\n") + 1;
    String text = note.substring(0, end);
    String start = "— " + name + " ";
    if (note.substring(end)
        .lines()
        .filter(line -> line.startsWith(start))
        .limit(16)
        .anyMatch(line -> signed(text, decode(line.substring(start.length()))))) {
      return text;
    }
    throw new SkillmoatException("the log's checkpoint is not signed by the log's key");
  }

  @Override
  public String toString() {
    return name
        + "+"
        + HexFormat.of().formatHex(id)
        + "+"
        + Base64.getEncoder().encodeToString(typed());
  }

  private boolean signed(String text, byte[] stamp) {
    if (stamp.length <= ID_BYTES || !Arrays.equals(id, Arrays.copyOf(stamp, ID_BYTES))) {
      return false;
    }
    try {
      var spec = new X509EncodedKeySpec(joined(X509_PREFIX, key));
      var check = Signature.getInstance("Ed25519");
      check.initVerify(KeyFactory.getInstance("Ed25519").generatePublic(spec));
      check.update(text.getBytes(UTF_8));
      return check.verify(Arrays.copyOfRange(stamp, ID_BYTES, stamp.length));
    } catch (GeneralSecurityException malformed) {
      return false;
    }
  }

  private byte[] typed() {
    return joined(new byte[] {ED25519}, key);
  }

  private static byte[] joined(byte[] first, byte[] second) {
    return ByteBuffer.allocate(first.length + second.length).put(first).put(second).array();
  }

  private static byte[] decode(String base64) {
    try {
      return Base64.getDecoder().decode(base64);
    } catch (IllegalArgumentException malformed) {
      return new byte[0];
    }
  }
}
