package dev.skillmoat.cli.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.LogReview;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.registry.Untrustworthy;
import dev.skillmoat.registry.log.Checkpoint;
import java.util.List;
import org.apache.commons.cli.Options;

final class LogVerifyCommand implements Command {
  private static final int UNTRUSTWORTHY = 2;

  @Override
  public String name() {
    return "log verify";
  }

  @Override
  public String summary() {
    return "replay a registry's whole log, and check the registry against it";
  }

  @Override
  public String operands() {
    return "[URL]";
  }

  @Override
  public String details() {
    return """
    It checks that the log is signed by the key first seen, extends the last checkpoint seen,
    and hashes to its root; that no version ever moved; that each change was by a publisher of
    its namespace; and that the registry lists every version just as the log has it.

      skillmoat log verify --registry https://skills.example.com

    Exit 0 if all holds, 2 if it does not, 3 if it could not be checked.
    """;
  }

  @Override
  public Options options() {
    return RegistryOptions.addTo(new Options());
  }

  @Override
  public int run(Invocation call) {
    RegistryClient registry = RegistryOptions.clientOfOperand(call);
    var json = Json.object("registry", registry.url(), "verified", false);
    try {
      LogReview review = LogReview.of(registry);
      Checkpoint checkpoint = review.checkpoint();
      json.putAll(
          Json.object(
              "verified",
              true,
              "entries",
              checkpoint.size(),
              "root",
              checkpoint.root(),
              "key",
              review.key()));
      json.putAll(
          Json.object(
              "versions",
              review.versions(),
              "withdrawals",
              review.withdrawn(),
              "checkpoint",
              checkpoint.note()));
      Reply.print(
          call,
          List.of(
              "the log of " + registry.url() + " verifies",
              "  entries      " + checkpoint.size(),
              "  versions     " + review.versions(),
              "  withdrawals  " + review.withdrawn(),
              "  root         " + checkpoint.root(),
              "  key          " + review.key()),
          json);
      return 0;
    } catch (Untrustworthy fault) {
      json.put("reason", fault.getMessage());
      Reply.print(call, List.of(), json);
      call.terminal().error(fault);
      return UNTRUSTWORTHY;
    }
  }
}
