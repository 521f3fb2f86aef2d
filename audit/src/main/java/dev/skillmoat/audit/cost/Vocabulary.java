package dev.skillmoat.audit.cost;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.PriorityQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The tokens of o200k_base, and the merging of bytes into them. The list is jtokkit's, whose own
 * encoder takes longer to load than all the rest of an audit takes to run.
 */
final class Vocabulary {
  private static final String UPPER = "[\\p{Lu}\\p{Lt}\\p{Lm}\\p{Lo}\\p{M}]";
  private static final String LOWER = "[\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}]";
  private static final String LEAD = "[^\\r\\n\\p{L}\\p{N}]?";
  private static final String CONTRACTION = "(?i:'s|'t|'re|'ve|'m|'ll|'d)?";

  /** No token spans two of these. */
  private static final Pattern WORD =
      Pattern.compile(
          String.join(
              "|",
              LEAD + UPPER + "*" + LOWER + "+" + CONTRACTION,
              LEAD + UPPER + "+" + LOWER + "*" + CONTRACTION,
              "\\p{N}{1,3}",
              " ?[^\\s\\p{L}\\p{N}]+[\\r\\n/]*",
              "\\s*[\\r\\n]+",
              "\\s+(?!\\S)",
              "\\s+"),
          Pattern.UNICODE_CHARACTER_CLASS);

  private static final int SLOTS = 1 << 19;
  private static final int RANK_MASK = (1 << 18) - 1;
  private static final int NO_TOKEN = -1;

  // Secret, so that no bytes can be made to pass for a token.
  private static final long SEED = ThreadLocalRandom.current().nextLong();

  /**
   * Each token's hash, with its rank in the low bits. A slot that is taken sends on to the next.
   */
  private static final long[] TOKENS = load();

  private Vocabulary() {}

  static int count(String text) {
    int tokens = 0;
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      byte[] bytes = word.group().getBytes(UTF_8);
      tokens += rank(bytes, 0, bytes.length) != NO_TOKEN ? 1 : merge(bytes);
    }
    return tokens;
  }

  /**
   * Joins the two neighbours that make the token of lowest rank, until none do; counts the parts.
   */
  private static int merge(byte[] bytes) {
    int size = bytes.length;
    // By where a part starts: where its neighbours do, and the rank of it joined to the next.
    int[] next = new int[size];
    int[] previous = new int[size];
    int[] joined = new int[size];
    var queue = new PriorityQueue<Long>();
    for (int at = size - 1; at >= 0; at--) {
      next[at] = at + 1;
      previous[at] = at - 1;
      joined[at] = offer(bytes, at, next, queue);
    }
    int parts = size;
    for (Long best = queue.poll(); best != null; best = queue.poll()) {
      int at = best.intValue();
      if (joined[at] == best >> 32) {
        parts--;
        joined[next[at]] = NO_TOKEN;
        next[at] = next[next[at]];
        joined[at] = offer(bytes, at, next, queue);
        if (next[at] < size) {
          previous[next[at]] = at;
        }
        if (at > 0) {
          joined[previous[at]] = offer(bytes, previous[at], next, queue);
        }
      }
    }
    return parts;
  }

  private static int offer(byte[] bytes, int at, int[] next, PriorityQueue<Long> queue) {
    int rank = next[at] < bytes.length ? rank(bytes, at, next[next[at]]) : NO_TOKEN;
    if (rank != NO_TOKEN) {
      queue.add((long) rank << 32 | at);
    }
    return rank;
  }

  private static int rank(byte[] bytes, int from, int to) {
    long token = TOKENS[slot(TOKENS, hash(bytes, from, to))];
    return token == 0 ? NO_TOKEN : (int) token & RANK_MASK;
  }

  /** The slot that has this hash, or the free one where it would go. */
  private static int slot(long[] tokens, long hash) {
    int slot = (int) (hash >>> 32) & (SLOTS - 1);
    while (tokens[slot] != 0 && (tokens[slot] & ~RANK_MASK) != hash) {
      slot = (slot + 1) & (SLOTS - 1);
    }
    return slot;
  }

  private static long hash(byte[] bytes, int from, int to) {
    long hash = SEED;
    for (int i = from; i < to; i++) {
      hash = Tokens.mix(hash, bytes[i]);
    }
    return Tokens.mix(hash, to - from) & ~RANK_MASK;
  }

  /** The list has a line a token, in the order of rank: its bytes in base64, a space, its rank. */
  private static long[] load() {
    byte[] list;
    try (InputStream in =
        Vocabulary.class.getResourceAsStream("/com/knuddels/jtokkit/o200k_base.tiktoken")) {
      list = requireNonNull(in).readAllBytes();
    } catch (IOException e) {
      throw SkillmoatException.cannot("read the list of tokens", e);
    }
    long[] tokens = new long[SLOTS];
    for (int start = 0, rank = 0; start < list.length; rank++) {
      start = add(tokens, list, start, rank);
    }
    return tokens;
  }

  /** Gives the start of the next line. */
  private static int add(long[] tokens, byte[] list, int start, int rank) {
    int at = start;
    while (list[at] != ' ') {
      at++;
    }
    byte[] token = Base64.getDecoder().decode(Arrays.copyOfRange(list, start, at));
    long hash = hash(token, 0, token.length);
    tokens[slot(tokens, hash)] = hash | rank;
    while (at < list.length && list[at] != '\n') {
      at++;
    }
    return at + 1;
  }
}
