package dev.skillmoat.cli.install;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.audit.cost.Tokens;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.scan.PolicyOptions;
import dev.skillmoat.install.Consent;
import dev.skillmoat.install.Installer;
import dev.skillmoat.install.Outcome;
import dev.skillmoat.install.source.Choice;
import dev.skillmoat.install.source.Notation;
import dev.skillmoat.install.source.Offer;
import dev.skillmoat.install.source.Source;
import dev.skillmoat.install.source.Sources;
import dev.skillmoat.install.source.Unacceptable;
import dev.skillmoat.skill.Agent;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.cli.Options;

final class InstallCommand implements Command {
  @Override
  public String name() {
    return "install";
  }

  @Override
  public String summary() {
    return "check a skill, then install and pin it; or restore the lock file";
  }

  @Override
  public String operands() {
    return "[SOURCE]";
  }

  @Override
  public String details() {
    return """
    A SOURCE is a folder or archive, OWNER/REPO, a git URL, the URL of an archive, a SKILL.md
    or a site with a skill index, or NAME[@VERSION] in a registry. With none, the skills of
    skillmoat.lock are restored: they need your trust, an answer at the prompt, or --approve.

    examples:
      skillmoat install acme/skills --skill notes
      skillmoat install 'git@git.example.com:team/skills.git#v2:skills/notes' --global
      skillmoat install notes@1.2.0 --registry https://skills.example.com --yes
      skillmoat install

    exit: 0 done, 1 waits for your approval, 2 refused, 3 the job could not be done
    """;
  }

  @Override
  public Options options() {
    var options =
        new Options()
            .addOption(option("agent", "NAME", "for claude-code, codex, ... or all; repeatable"))
            .addOption(option("skill", "NAME", "this skill of the source; repeatable"))
            .addOption(flag("all", "every skill of the source"))
            .addOption(option("ref", "REF", "a branch, tag or commit"))
            .addOption(option("path", "FOLDER", "a folder of the repository or archive"));
    return PolicyOptions.addTo(ScopeOptions.addTo(SourceOptions.addTo(Dialogue.addTo(options))));
  }

  @Override
  public int run(Invocation call) {
    List<String> typed = call.operands(0, 1);
    for (String option : List.of("skill", "all", "ref", "path")) {
      if (typed.isEmpty() && call.has(option)) {
        throw call.misuse("--" + option + " needs a SOURCE");
      }
    }
    if (call.has("skill") && call.has("all")) {
      throw call.misuse("give --skill or --all, not both");
    }
    var dialogue = new Dialogue(call);
    Consent consent = dialogue.consent();
    Set<Agent> agents = agents(call);
    Installer installer = ScopeOptions.installer(call);
    Notation notation = SourceOptions.notation(call);
    String registry = notation.usualRegistry();
    try (Sources sources = SourceOptions.open(call, installer.scope().root(), List.of())) {
      if (typed.isEmpty()) {
        return OutcomeView.print(call, installer.restore(agents, sources, registry, consent));
      }
      Tokens.preload();
      Source source =
          Notation.narrowed(
              notation.parse(typed.getFirst()),
              call.value("ref").orElse(""),
              call.value("path").orElse(""));
      var choice =
          new Choice(SourceOptions.fetch(call, sources, installer.scope().fromTop(source)));
      List<Offer> offers = dialogue.choose(choice);
      return OutcomeView.print(call, installer.install(offers, agents, sources, registry, consent));
    } catch (Unacceptable e) {
      return OutcomeView.print(call, List.of(Outcome.of(typed.getFirst(), e)));
    }
  }

  private static Set<Agent> agents(Invocation call) {
    Set<Agent> agents = EnumSet.noneOf(Agent.class);
    for (String name : Dialogue.listed(call, "agent")) {
      agents.addAll(name.equals("all") ? List.of(Agent.values()) : List.of(Agent.named(name)));
    }
    return agents;
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Rehearsal.run(scratch);
  }
}
