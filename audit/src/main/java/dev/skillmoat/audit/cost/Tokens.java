package dev.skillmoat.audit.cost;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import org.jspecify.annotations.Nullable;

/**
 * Counts o200k_base tokens. The text is cut where no token can span, and the counts of short pieces
 * are remembered, since most words have been seen before.
 */
public final class Tokens {
  public static final String TOKENIZER = "o200k_base";

  private static final int LONGEST_REMEMBERED = 48;
  private static final int SLOTS = 1 << 17;

  private record Counted(String piece, int tokens) {}

  // Threads race on these slots harmlessly: an entry is immutable, and a lost one is counted again.
  private static final @Nullable Counted[] REMEMBERED = new Counted[SLOTS];

  private static final class Vocabulary {
    static final Encoding ENCODING =
        Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);
  }

  private Tokens() {}

  /** Starts loading the vocabulary, so that a caller can do other work meanwhile. */
  public static void preload() {
    Thread.ofPlatform().daemon().start(() -> count("a"));
  }

  public static int count(String text) {
    int tokens = 0;
    int start = 0;
    int hash = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (i > start && startsPiece(text.charAt(i - 1), c)) {
        tokens += count(text, start, i, hash);
        start = i;
        hash = 0;
      }
      hash = 31 * hash + c;
    }
    return tokens + count(text, start, text.length(), hash);
  }

  // The tokenizer's own first step splits at these places, whatever surrounds them.
  private static boolean startsPiece(char before, char c) {
    if (c == ' ') {
      return isVisibleAscii(before);
    }
    if (before == '\n') {
      return isVisibleAscii(c) && c != '/';
    }
    return isAsciiWord(before) && c <= '~' && c != '\'' && !isAsciiWord(c);
  }

  private static boolean isVisibleAscii(char c) {
    return c > ' ' && c <= '~';
  }

  private static boolean isAsciiWord(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
  }

  private static int count(String text, int start, int end, int hash) {
    int slot = (hash ^ (hash >>> 15)) & (SLOTS - 1);
    Counted known = REMEMBERED[slot];
    if (known != null
        && known.piece.length() == end - start
        && text.startsWith(known.piece, start)) {
      return known.tokens;
    }
    String piece = text.substring(start, end);
    int tokens = Vocabulary.ENCODING.countTokensOrdinary(piece);
    if (piece.length() <= LONGEST_REMEMBERED) {
      REMEMBERED[slot] = new Counted(piece, tokens);
    }
    return tokens;
  }
}
