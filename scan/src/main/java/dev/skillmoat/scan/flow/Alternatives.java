package dev.skillmoat.scan.flow;

import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Hosts;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.text.Ascii;
import java.util.ArrayList;
import java.util.List;

/** Chooses among values where the code could have any of several. */
public final class Alternatives {
  private Alternatives() {}

  /** One value for a loop over these: the most sensitive one, holding the data of all. */
  public static Value mostTelling(List<Value> items) {
    Value best = null;
    int bestRank = -1;
    for (Value item : items) {
      int rank = rank(item);
      if (rank > bestRank) {
        best = item;
        bestRank = rank;
      }
    }
    return best == null ? Value.UNKNOWN : best.mixedWith(Value.blend(items));
  }

  /** Whether of two addresses that a variable may hold, the first is the one to worry about. */
  public static boolean isRiskier(Value first, Value second) {
    return first.isUrl()
        && second.isUrl()
        && risk(Destination.of(first.text())) > risk(Destination.of(second.text()));
  }

  private static int risk(Destination place) {
    return !place.isOutside() ? 0 : Hosts.isWellKnown(place) ? 1 : place.isAnonymous() ? 3 : 2;
  }

  /** Whether following this value into a function could reveal a flow that matters. */
  public static boolean matters(Value value) {
    for (Taint taint : value.taints()) {
      if (taint.source() != Source.FILE
          && taint.source() != Source.INPUT
          && taint.source() != Source.PAYLOAD) {
        return true;
      }
    }
    return false;
  }

  /** One named part of a whole. From a store of keys, that is one key or nothing secret at all. */
  public static Value pick(Value whole, String key) {
    if (!whole.holdsData()) {
      return Value.UNKNOWN;
    }
    List<Taint> kept = new ArrayList<>();
    for (Taint taint : whole.taints()) {
      boolean store =
          taint.source() == Source.ENVIRONMENT
              || (taint.source() == Source.CREDENTIALS
                  && Place.of(taint.name()) == Place.SETTINGS_WITH_KEYS);
      if (taint.source() == Source.FILE) {
        continue;
      }
      if (!store && taint.source() != Source.TOKEN) {
        kept.add(taint);
      } else if (Variables.isSecret(key)) {
        kept.add(store ? taint.narrowedTo(Source.TOKEN, key) : taint);
      }
    }
    return Value.of(Value.HOLE, kept);
  }

  private static int rank(Value item) {
    Place place = Place.of(item.text());
    if (place != Place.ORDINARY) {
      return place == Place.CREDENTIALS ? 6 : place.source().isSecret() ? 5 : 4;
    }
    if (item.text().length() < 60
        && Ascii.all(item.text(), Ascii::isNamePart)
        && Variables.isSecret(item.text())) {
      return Variables.hasKnownIssuer(item.text()) ? 3 : 2;
    }
    return item.isUrl() ? 1 : 0;
  }
}
