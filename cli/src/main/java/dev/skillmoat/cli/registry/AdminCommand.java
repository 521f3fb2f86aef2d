package dev.skillmoat.cli.registry;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.audit.ServerOptions;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.server.registry.Operator;
import dev.skillmoat.server.storage.Database;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.cli.Options;

/** An operator's command. It opens the server's database, which servers may be using. */
abstract class AdminCommand implements Command {
  private static final List<Setting> PLACES = List.of(Setting.DATA, Setting.DATABASE);

  abstract void run(Invocation call, Operator operator);

  @Override
  public Options options() {
    var options = new Options().addOption(option("config", "FILE", "the server's config file"));
    PLACES.forEach(
        place -> options.addOption(option(place.key(), place.valueName(), "as given to 'serve'")));
    return options
        .addOption(flag("new", "make the database, for a server that has not run yet"))
        .addOption(flag("json", "print the result as JSON"));
  }

  @Override
  public final int run(Invocation call) {
    Settings settings = ServerOptions.read(call, PLACES);
    // A token made in the wrong folder would leave the real registry open.
    if (!settings.has(Setting.DATABASE)
        && !call.has("new")
        && Files.notExists(Database.sqliteFile(settings))) {
      throw new SkillmoatException(
          "there is no registry in " + settings.dataFolder(),
          "give the --data, --database or --config that 'serve' has; or --new to start one here");
    }
    try (Database database = Database.open(settings)) {
      run(call, new Operator(database));
    }
    return 0;
  }

  /** The first operand, which says what to do. */
  static String verb(Invocation call) {
    return call.operands(1, Integer.MAX_VALUE).getFirst();
  }

  static SkillmoatException unknownVerb(Invocation call) {
    return call.misuse(
        call.command().name() + " takes " + call.command().operands() + ", and not " + verb(call));
  }
}
