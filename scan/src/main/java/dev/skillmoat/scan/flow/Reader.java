package dev.skillmoat.scan.flow;

import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Passage;
import org.jspecify.annotations.Nullable;

/** What one language needs of the others: code hands strings and files to interpreters. */
public interface Reader {
  /** Reads a passage whose unknown parts hold {@code holes}' data, and gives what it prints. */
  Value read(Passage passage, Value holes, Value input);

  /** The skill's own file that this path, written in {@code from}, stands for. */
  @Nullable Document ownFile(String path, Document from);
}
