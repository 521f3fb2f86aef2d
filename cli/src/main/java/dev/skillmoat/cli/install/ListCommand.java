package dev.skillmoat.cli.install;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.scan.PolicyOptions;
import dev.skillmoat.install.Installer;
import dev.skillmoat.install.Listed;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Options;

final class ListCommand implements Command {
  @Override
  public String name() {
    return "list";
  }

  @Override
  public String summary() {
    return "show each installed skill's trust, verdict and drift";
  }

  @Override
  public String details() {
    return """
    Lists the project's skills and then your own, with no network. Drift from the lock file is
    none, edited, missing, stale (another version), or unlocked (not in the file).

    example:
      skillmoat list --json
    """;
  }

  @Override
  public Options options() {
    return PolicyOptions.addTo(ScopeOptions.addTo(new Options()));
  }

  @Override
  public int run(Invocation call) {
    call.operands(0, 0);
    Installer nearest = ScopeOptions.installer(call);
    List<Listed> skills = new ArrayList<>(nearest.list());
    if (!nearest.scope().isGlobal()) {
      skills.addAll(ScopeOptions.installer(call, true).list());
    }
    if (call.has("json")) {
      call.terminal()
          .json(Json.object("schema", 1, "skills", skills.stream().map(ListView::json).toList()));
    } else {
      call.terminal().out().print(ListView.text(skills));
    }
    return 0;
  }
}
