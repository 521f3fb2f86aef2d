package dev.skillmoat.scan.shell;

import java.util.List;

/**
 * One stage of a pipeline.
 *
 * @param body the pipelines of a group or function; otherwise none
 * @param function the name that this defines, or empty
 */
record Command(
    List<Word> words,
    List<Command.Redirect> redirects,
    List<List<Command>> body,
    String function,
    int start,
    int end) {

  /** Where input comes from or output goes. A here-document's text is added once it is reached. */
  record Redirect(Kind kind, Word target) {}

  enum Kind {
    FROM_FILE,
    FROM_TEXT,
    TO_FILE
  }
}
