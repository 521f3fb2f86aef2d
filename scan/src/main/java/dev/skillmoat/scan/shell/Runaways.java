package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Notices shell that never stops: a fork bomb, or a loop with no condition that never waits. */
final class Runaways {
  private static final Names WAYS_OUT =
      Names.of("sleep break exit return read wait for while case inotifywait");
  private static final Names ALWAYS = Names.of("true :");

  private final Effects effects;
  private @Nullable Site openLoop;

  Runaways(Effects effects) {
    this.effects = effects;
  }

  void readFunction(Command definition, Site site) {
    List<Command> first = definition.body().isEmpty() ? List.of() : definition.body().getFirst();
    if (first.size() == 2
        && first.stream()
            .allMatch(stage ->
                stage.words().size() == 1
                    && stage.words().getFirst().prefix().equals(definition.function()))) {
      effects.note(Act.EXHAUST, site, "a fork bomb");
    }
  }

  void readCommand(List<Word> words, Site site) {
    String first = words.isEmpty() ? "" : words.getFirst().prefix();
    if (words.size() == 2 && first.equals("while") && ALWAYS.contains(words.getLast().prefix())) {
      openLoop = site;
    } else if (openLoop != null
        && words.stream().anyMatch(word -> WAYS_OUT.contains(word.prefix()))) {
      openLoop = null;
    } else if (openLoop != null && first.equals("done")) {
      effects.note(Act.EXHAUST, openLoop, "a loop that never ends or waits");
      openLoop = null;
    }
  }
}
