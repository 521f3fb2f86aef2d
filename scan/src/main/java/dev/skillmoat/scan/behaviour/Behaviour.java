package dev.skillmoat.scan.behaviour;

import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a skill does, or tells the agent to do.
 *
 * @param object what it is done to; see {@link Act}
 * @param data what flows into it
 * @param destination the object, where that is an address
 */
public record Behaviour(
    Act act, Span at, Context context, String object, List<Taint> data, Destination destination) {

  Behaviour(Act act, Span at, Context context, String object, List<Taint> data) {
    this(
        act,
        at,
        context,
        object,
        data,
        act.hasAddress() ? Destination.of(object) : Destination.NONE);
  }

  /** The first data from one of these sources. */
  public @Nullable Taint carried(Source... sources) {
    for (Source source : sources) {
      for (Taint taint : data) {
        if (taint.source() == source) {
          return taint;
        }
      }
    }
    return null;
  }

  public String file() {
    return at.document().file();
  }

  /** Whether this was found only by decoding something. */
  public boolean isEncoded() {
    return !at.document().layers().isEmpty();
  }
}
