package dev.skillmoat.server.http;

import dev.skillmoat.base.Text;
import java.io.PrintStream;
import java.sql.SQLException;
import java.time.Instant;

/** The server's log: a line an event, which starts with its time. */
public final class Log {
  private final PrintStream out;
  private final boolean quiet;

  public Log(PrintStream out, boolean quiet) {
    this.out = out;
    this.quiet = quiet;
  }

  public void event(String message) {
    if (!quiet) {
      out.println(line(message));
    }
  }

  /** Logs where something failed, but no exception's message, which may quote a skill. */
  public void failure(String what, Throwable failure) {
    var trace = new StringBuilder(line("failure: " + what));
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      trace.append("\n  ").append(cause.getClass().getName());
      if (cause instanceof SQLException sql) {
        trace
            .append(" state=")
            .append(sql.getSQLState())
            .append(" code=")
            .append(sql.getErrorCode());
      }
      StackTraceElement[] frames = cause.getStackTrace();
      for (int i = 0; i < Math.min(frames.length, 8); i++) {
        trace.append("\n    at ").append(frames[i]);
      }
    }
    out.println(trace);
  }

  private static String line(String message) {
    return Instant.ofEpochMilli(System.currentTimeMillis()) + " " + Text.printable(message);
  }
}
