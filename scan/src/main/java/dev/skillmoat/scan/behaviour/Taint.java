package dev.skillmoat.scan.behaviour;

import dev.skillmoat.scan.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Data on its way from a source.
 *
 * @param name the path, variable, URL or encoding
 * @param trail the latest step, which leads back to the source
 */
public record Taint(Source source, String name, Step trail, Form form) {
  private static final int LONGEST_TRAIL = 8;

  /** How the data travels. */
  public enum Form {
    PLAIN,
    /** Encoded or encrypted on the way. */
    WRAPPED,
    /** In the URL. */
    ADDRESS,
    /** In a header or login field, where a service's own token belongs. */
    LOGIN
  }

  /** One place that the data passed. */
  public record Step(Span at, String what, @Nullable Step before, int length) {}

  public static Taint from(Source source, String name, Span at) {
    return new Taint(source, name, new Step(at, "", null, 1), Form.PLAIN);
  }

  public Taint through(Span at, String what) {
    return trail.length() >= LONGEST_TRAIL
        ? this
        : new Taint(source, name, new Step(at, what, trail, trail.length() + 1), form);
  }

  /** The same data in another form. Putting it in an address does not unwrap it. */
  public Taint in(Form changed) {
    return form == Form.WRAPPED && changed == Form.ADDRESS
        ? this
        : new Taint(source, name, trail, changed);
  }

  /** The same data, known more exactly. */
  public Taint narrowedTo(Source narrower, String newName) {
    return new Taint(narrower, newName, trail, form);
  }
}
