package dev.skillmoat.cli.guard;

import static dev.skillmoat.base.Text.printable;
import static dev.skillmoat.cli.Invocation.flag;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Launch;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.trust.StoreOption;
import dev.skillmoat.gate.guard.setup.Doctor;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

final class DoctorCommand implements Command {
  @Override
  public String name() {
    return "doctor";
  }

  @Override
  public String summary() {
    return "prove that the hooks, launcher, trust store and sandbox work";
  }

  @Override
  public String details() {
    return """
    Calls each agent's hook as the agent would, about a harmless skill in a scratch folder, and
    runs a harmless script in the sandbox. Run it in a project, whose settings can switch hooks off.

    Exit 0: all works. Exit 1: something does not.

      skillmoat doctor
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(flag("json", "print the result as JSON"))
        .addOption(StoreOption.definition());
  }

  @Override
  public int run(Invocation call) {
    call.operands(0, 0);
    Terminal terminal = call.terminal();
    List<Doctor.Check> checks =
        new Doctor(
                GuardCommands.session(terminal),
                StoreOption.of(call),
                () -> Launch.current().javaCommand("guard"))
            .examine();
    boolean healthy = checks.stream().noneMatch(check -> check.status() == Doctor.Status.FAILED);
    if (call.has("json")) {
      terminal.json(
          Json.object(
              "ok", healthy, "checks", checks.stream().map(DoctorCommand::toJson).toList()));
    } else {
      checks.forEach(check -> print(terminal, check));
    }
    return healthy ? 0 : 1;
  }

  private static Map<String, @Nullable Object> toJson(Doctor.Check check) {
    return Json.object(
        "part", check.part(),
        "status", check.status().name().toLowerCase(Locale.ROOT),
        "detail", check.detail(),
        "hint", check.hint().isEmpty() ? null : check.hint());
  }

  private static void print(Terminal terminal, Doctor.Check check) {
    String status =
        switch (check.status()) {
          case OK -> Colour.GREEN.on(terminal, "ok    ");
          case NOTE -> Colour.YELLOW.on(terminal, "note  ");
          case FAILED -> Colour.RED.on(terminal, "FAILED");
        };
    terminal.out().printf("%s  %-14s  %s%n", status, check.part(), printable(check.detail()));
    if (!check.hint().isEmpty()) {
      terminal.out().println(" ".repeat(24) + "hint: " + printable(check.hint()));
    }
  }
}
