package dev.skillmoat.install;

import dev.skillmoat.install.disk.Occupant;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.store.Pin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The pins that one command adds, in two steps: until new bytes are in place, the old keep theirs.
 */
final class Pins {
  private final Workspace work;
  private final List<Pin> added = new ArrayList<>();

  Pins(Workspace work) {
    this.work = work;
  }

  /** A link in a folder's place is replaced, not followed, so the pin names the place itself. */
  static Pin of(Workspace work, Proposal proposal) {
    boolean blocked = proposal.decision().verdict() == Verdict.BLOCKED;
    Pin pin = work.gate.verifier().pinOf(proposal.skill(), List.of(), Pin.By.INSTALL, blocked);
    return at(pin, proposal.occupants.stream().map(o -> o.folder().toString()).toList());
  }

  void add(Pin pin) {
    if (work.store.pin(pin.digest()).filter(old -> includes(old, pin)).isEmpty()) {
      added.add(pin);
    }
  }

  boolean isEmpty() {
    return added.isEmpty();
  }

  /** Approves the new bytes, in no folder yet. */
  void approve() {
    change(added.stream().map(pin -> at(pin, List.of())).toList(), List.of());
  }

  /** Gives the folders to the new bytes, and forgets those that are gone. */
  void settle(List<Occupant> gone) {
    change(added, gone);
  }

  private void change(List<Pin> pins, List<Occupant> gone) {
    if (!pins.isEmpty() || !gone.isEmpty()) {
      List<Path> folders = gone.stream().map(Occupant::folder).toList();
      work.storeFile.update(store -> store.withoutPinsAt(folders).withPins(pins));
    }
  }

  private static boolean includes(Pin old, Pin pin) {
    var known = old.signatures().stream().map(Signed::toJson).toList();
    return old.installed().containsAll(pin.installed())
        && (old.acceptBlocked() || !pin.acceptBlocked())
        && pin.signatures().stream().map(Signed::toJson).allMatch(known::contains);
  }

  private static Pin at(Pin pin, List<String> folders) {
    return pin.at(List.of(), folders);
  }
}
