package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.flag;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.trust.bundle.SigningKey;
import org.apache.commons.cli.Options;

final class KeygenCommand implements Command {
  @Override
  public String name() {
    return "keygen";
  }

  @Override
  public String summary() {
    return "make a key pair, to sign with no network";
  }

  @Override
  public String operands() {
    return "NAME";
  }

  @Override
  public String details() {
    return """
    Writes NAME.key, which only you can read, and NAME.pub, which you hand out.
    It never overwrites a file.

      skillmoat keygen ~/.ssh/acme
      skillmoat sign my-skill --key ~/.ssh/acme.key
    """;
  }

  @Override
  public Options options() {
    return new Options().addOption(flag("json", "print the result as JSON"));
  }

  @Override
  public int run(Invocation call) {
    String typed = call.operands(1, 1).getFirst();
    String name = typed.endsWith(".key") ? typed.substring(0, typed.length() - 4) : typed;
    if (name.isBlank() || name.endsWith("/") || name.endsWith(".")) {
      throw call.misuse("keygen needs a name for the files, such as acme");
    }
    Terminal terminal = call.terminal();
    SigningKey key = SigningKey.generate();
    key.write(terminal.path(name + ".key"), terminal.path(name + ".pub"));
    if (call.has("json")) {
      terminal.json(
          Json.object(
              "private_key",
              name + ".key",
              "public_key",
              name + ".pub",
              "publisher",
              key.signer().id()));
    } else {
      terminal
          .out()
          .println(Text.printable("wrote " + name + ".key: keep it secret, and out of any skill"));
      terminal.out().println(Text.printable("wrote " + name + ".pub: " + key.signer()));
    }
    return 0;
  }
}
