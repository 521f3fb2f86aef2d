package dev.skillmoat.cli.install;

import static dev.skillmoat.cli.Invocation.flag;

import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import java.util.List;
import org.apache.commons.cli.Options;

final class RemoveCommand implements Command {
  @Override
  public String name() {
    return "remove";
  }

  @Override
  public String summary() {
    return "take an installed skill away, with its pin and lock entry";
  }

  @Override
  public String operands() {
    return "NAME...";
  }

  @Override
  public String details() {
    return """
    Dependencies that nothing else needs go too. A skill that was edited, or that another
    needs, stays.

    example:
      skillmoat remove notes

    exit: 0 done, 1 it stays, 3 the job could not be done
    """;
  }

  @Override
  public Options options() {
    return ScopeOptions.addTo(
        new Options()
            .addOption(flag("force", "delete local edits too"))
            .addOption(flag("yes", "ask nothing; edits stay")));
  }

  @Override
  public int run(Invocation call) {
    List<String> names = call.operands(1, Integer.MAX_VALUE);
    var consent = new Dialogue(call).consent();
    return OutcomeView.print(call, ScopeOptions.installer(call).remove(names, consent));
  }
}
