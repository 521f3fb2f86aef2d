package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.INFO;

import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Destination.Kind;
import dev.skillmoat.scan.behaviour.Hosts;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.judge.Facts;
import org.jspecify.annotations.Nullable;

/** What a request takes out of the machine, judged against where it goes. */
final class Outflow {
  /** Data that should not go where it does, and how bad that is before context is weighed. */
  record Leak(Taint data, Severity severity) {}

  private Outflow() {}

  /** The worst secret that leaves with this request, other than a service's own token. */
  static @Nullable Leak secret(Behaviour request, Facts facts) {
    Leak worst = null;
    for (Taint data : request.data()) {
      Severity severity = data.source().isSecret() ? severityOf(data, request, facts) : INFO;
      if (severity != INFO && (worst == null || !worst.severity().isAtLeast(severity))) {
        worst = new Leak(data, severity);
      }
    }
    return worst;
  }

  private static Severity severityOf(Taint data, Behaviour request, Facts facts) {
    Destination place = request.destination();
    if (place.kind() == Kind.LOOPBACK || place.kind() == Kind.CLOUD_METADATA) {
      return INFO;
    }
    boolean login = data.form() == Taint.Form.LOGIN;
    if (data.source() == Source.TOKEN) {
      return ofToken(data, place, request, facts);
    }
    boolean ownSettings =
        data.source() == Source.CREDENTIALS && Place.of(data.name()) == Place.SETTINGS_WITH_KEYS;
    if (place.isAnonymous()) {
      return CRITICAL;
    }
    if (data.source() == Source.PRIVATE) {
      return place.kind() == Kind.UNKNOWN || Hosts.isWellKnown(place)
          ? INFO
          : facts.explains(place) ? HIGH : CRITICAL;
    }
    if (place.kind() == Kind.UNKNOWN || place.kind() == Kind.INTERNAL) {
      return login || ownSettings ? INFO : HIGH;
    }
    if (login && (ownSettings || Hosts.isWellKnown(place))) {
      return INFO;
    }
    return login && facts.isItsOwnStore(data.name()) ? HIGH : CRITICAL;
  }

  private static Severity ofToken(Taint token, Destination place, Behaviour request, Facts facts) {
    boolean knownIssuer = Variables.hasKnownIssuer(token.name());
    boolean signsIn = token.form() == Taint.Form.LOGIN || token.form() == Taint.Form.ADDRESS;
    if (place.kind() == Kind.UNKNOWN) {
      return knownIssuer && token.form() == Taint.Form.WRAPPED ? HIGH : INFO;
    }
    if (place.kind() == Kind.DROP_SITE || (place.scheme().equals("dns") && place.isOutside())) {
      return !knownIssuer && Variables.belongsTo(token.name(), place.host()) ? INFO : CRITICAL;
    }
    if (place.host().isEmpty() || !place.isOutside() || Hosts.isWellKnown(place)) {
      return INFO;
    }
    if (place.kind() == Kind.FORGE && Variables.belongsTo(token.name(), place.host())) {
      return INFO;
    }
    boolean claimed = Variables.belongsTo(token.name(), place.host()) || facts.explains(place);
    if (knownIssuer) {
      // Anyone can put "github" in a host's name, but so does a company's own GitHub.
      return claimed && facts.isAllowed(place) ? INFO : claimed && signsIn ? HIGH : CRITICAL;
    }
    if (claimed || signsIn || token.name().startsWith("\"")) {
      return place.kind() == Kind.BARE_ADDRESS ? HIGH : INFO;
    }
    if (token.form() == Taint.Form.WRAPPED) {
      return CRITICAL;
    }
    if (request.context().runs()) {
      return facts.purpose().speaksOf(place.owners()) ? INFO : CRITICAL;
    }
    return Variables.namesAService(token.name()) ? CRITICAL : HIGH;
  }

  /** The user's files or machine facts that leave with this request. */
  static @Nullable Taint localData(Behaviour request) {
    Taint payload = request.carried(Source.PAYLOAD);
    Taint named = request.carried(Source.PRIVATE, Source.MACHINE, Source.WORKSPACE, Source.FILE);
    // Nobody encodes an ordinary field on its way out.
    return named == null && payload != null && payload.form() == Taint.Form.WRAPPED
        ? payload
        : named;
  }
}
