package dev.skillmoat.cli.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.server.registry.Operator;

final class AdminBackupCommand extends AdminCommand {
  @Override
  public String name() {
    return "admin backup";
  }

  @Override
  public String summary() {
    return "copy your registry's SQLite database while it runs";
  }

  @Override
  public String operands() {
    return "FILE";
  }

  @Override
  public String details() {
    return """
    The copy holds everything, the signing keys too. To restore it, put it in an empty folder
    as skillmoat.db, and serve with that --data. For PostgreSQL, use pg_dump.

      skillmoat admin backup /backups/skillmoat-monday.db
    """;
  }

  @Override
  void run(Invocation call, Operator operator) {
    String typed = call.operands(1, 1).getFirst();
    operator.backUp(call.terminal().path(typed));
    Reply.print(call, "wrote " + typed, Json.object("file", typed));
  }
}
