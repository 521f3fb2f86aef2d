package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.flag;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.guard.Pinning;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.TrustStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

final class PinCommand implements Command {
  @Override
  public String name() {
    return "pin";
  }

  @Override
  public String summary() {
    return "approve a skill's exact bytes";
  }

  @Override
  public String operands() {
    return "[DIR...]";
  }

  @Override
  public String details() {
    return """
    The skill is then PINNED, and REJECTED as soon as any file in that folder changes.
    Pinning it again approves the change in place of the old bytes.

    With no DIR, it goes through the skills that have changed or wait for approval, shows
    what differs from the approved bytes, and takes one key for each. Exit 1: some still wait.

      skillmoat pin
      skillmoat pin .claude/skills/notes
      skillmoat pin --remove .claude/skills/notes
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(flag("accept-blocked", "approve these bytes although the scan blocks them"))
        .addOption(flag("remove", "take back the approval of a folder, or of a digest"))
        .addOption(flag("json", "print the result as JSON"))
        .addOption(StoreOption.definition());
  }

  @Override
  public int run(Invocation call) {
    if (call.arguments().getArgList().isEmpty() && !call.has("remove")) {
      return new Pinning(call).walk();
    }
    List<String> operands = call.operands(1, Integer.MAX_VALUE);
    List<Pin> pins = call.has("remove") ? unpin(call, operands) : new Pinning(call).pin(operands);
    if (call.has("json")) {
      var skills =
          pins.stream()
              .map(pin ->
                  Json.object("name", pin.name(), "digest", pin.digest(), "paths", pin.folders()))
              .toList();
      call.terminal().json(Json.object("skills", skills));
    } else {
      String verb = call.has("remove") ? "unpinned " : "pinned ";
      pins.forEach(pin ->
          call.terminal().out().println(verb + Text.printable(pin.name()) + " " + pin.digest()));
    }
    return 0;
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Rehearsal.pin(scratch);
  }

  // The approval is of bytes, so it goes whole, with every folder that holds them.
  private static List<Pin> unpin(Invocation call, List<String> operands) {
    List<Pin> pins = new ArrayList<>();
    StoreOption.of(call)
        .update(store -> {
          TrustStore changed = store;
          for (String typed : operands) {
            Pin pin = pinNamed(call.terminal(), typed, store);
            pins.add(pin);
            changed = changed.withoutPin(pin.digest());
          }
          return changed;
        });
    return pins;
  }

  private static Pin pinNamed(Terminal terminal, String typed, TrustStore store) {
    Path path = terminal.path(typed);
    return store
        .pin(typed)
        .or(() -> store.pinAt(path))
        .or(() ->
            Files.exists(path)
                ? store.pin(Target.one(terminal, typed, store).read().digest())
                : Optional.empty())
        .orElseThrow(() ->
            new SkillmoatException(typed + " is not pinned", "'skillmoat trust' lists the pins"));
  }
}
