package dev.skillmoat.cli.install;

import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.scan.PolicyOptions;
import dev.skillmoat.install.Consent;
import dev.skillmoat.install.Installer;
import dev.skillmoat.install.source.Sources;
import java.util.List;
import org.apache.commons.cli.Options;

final class UpdateCommand implements Command {
  @Override
  public String name() {
    return "update";
  }

  @Override
  public String summary() {
    return "fetch revocations and new versions, and show what each changes";
  }

  @Override
  public String operands() {
    return "[NAME...]";
  }

  @Override
  public String details() {
    return """
    An update stops when its signer changes, its signature disappears or it gains a capability.
    Only an answer at the prompt or --approve then lets it through, not --yes. Revocations are
    stored on every run, a dry one too.

    examples:
      skillmoat update --dry-run
      skillmoat update notes
      skillmoat update --global --yes

    exit: 0 done, 1 waits for your approval, 2 refused or revoked, 3 the job could not be done
    """;
  }

  @Override
  public Options options() {
    return PolicyOptions.addTo(
        ScopeOptions.addTo(SourceOptions.addTo(Dialogue.addTo(new Options()))));
  }

  @Override
  public int run(Invocation call) {
    List<String> names = call.operands(0, Integer.MAX_VALUE);
    Consent consent = new Dialogue(call).consent();
    Installer installer = ScopeOptions.installer(call);
    String registry = SourceOptions.notation(call).usualRegistry();
    try (Sources sources = SourceOptions.open(call, installer.scope().root(), List.of())) {
      return OutcomeView.print(call, installer.update(names, sources, registry, consent));
    }
  }
}
