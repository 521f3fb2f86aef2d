package dev.skillmoat.cli.scan;

import static dev.skillmoat.cli.Invocation.flag;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Slips;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.batch.Opinion;
import dev.skillmoat.scan.format.RuleReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.Options;

final class RulesCommand implements Command {
  @Override
  public String name() {
    return "rules";
  }

  @Override
  public String summary() {
    return "list the scanner's rules, or explain one";
  }

  @Override
  public String operands() {
    return "[ID]";
  }

  @Override
  public String details() {
    return """
    examples:
      skillmoat rules
      skillmoat rules secret-exfiltration
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(flag("json", "print JSON"))
        .addOption(flag("markdown", "print Markdown, as in the rule reference"))
        .addOption(flag("no-color", "plain text, as with NO_COLOR"))
        .addOption(PolicyOptions.config());
  }

  @Override
  public int run(Invocation call) {
    List<String> asked = call.operands(0, 1);
    List<RuleInfo> all = new ArrayList<>(Scanner.rules());
    PolicyOptions.read(call).patternRules().forEach(own -> all.add(own.info()));
    if (!asked.isEmpty()) {
      all.add(Opinion.RULE);
    }
    List<RuleInfo> rules = asked.isEmpty() ? all : List.of(find(all, asked.getFirst()));
    Terminal terminal = call.terminal();
    if (call.has("json")) {
      List<Object> entries = rules.stream().map(RuleReference::json).toList();
      terminal.json(Json.object("schema", 1, "ruleset", Scanner.ruleset(), "rules", entries));
    } else if (call.has("markdown")) {
      terminal.out().print(RuleReference.page(rules));
    } else {
      boolean colour = !call.has("no-color") && terminal.wantsColour();
      terminal
          .out()
          .print(
              asked.isEmpty()
                  ? RuleReference.list(rules, colour)
                  : RuleReference.explain(rules.getFirst(), colour));
    }
    return 0;
  }

  private static RuleInfo find(List<RuleInfo> rules, String id) {
    List<String> near = new ArrayList<>();
    for (RuleInfo rule : rules) {
      if (rule.id().equalsIgnoreCase(id)) {
        return rule;
      } else if (Slips.isOneApart(rule.id(), id)
          || (!id.isEmpty() && rule.id().contains(id.toLowerCase(Locale.ROOT)))) {
        near.add(rule.id());
      }
    }
    throw new SkillmoatException(
        "unknown rule: " + id,
        near.isEmpty() ? "'skillmoat rules' lists them" : "try " + String.join(", ", near));
  }

  @Override
  public void rehearse(Terminal scratch) {
    Main.run(List.of("rules"), scratch);
    Main.run(List.of("rules", "--json"), scratch);
  }
}
