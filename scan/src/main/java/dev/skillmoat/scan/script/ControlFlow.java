package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.script.Syntax.Kind;
import dev.skillmoat.scan.text.Names;
import java.util.List;

/** Blocks, branches and loops. Each part is read once, as if it ran. */
final class ControlFlow {
  private static final Names WAYS_OUT =
      Names.of(
          "break return raise throw yield await sleep exit input wait recv accept read get select");
  private static final int LONGEST_BARE_LOOP = 400;

  private final Interpreter interpreter;
  private final Effects effects;

  ControlFlow(Interpreter interpreter, Effects effects) {
    this.interpreter = interpreter;
    this.effects = effects;
  }

  Value block(Syntax node, Frame frame) {
    Value last = Value.UNKNOWN;
    int guard = node.text().equals("try") ? 1 : 0;
    frame.guards += guard;
    for (Syntax statement : node.children()) {
      last = interpreter.evaluate(statement, frame);
    }
    frame.guards -= guard;
    return last;
  }

  Value loop(Syntax node, Frame frame) {
    Value source = interpreter.evaluate(node.child(1), frame);
    interpreter.bindings().declare(node.child(0), Library.each(source), frame);
    frame.branches++;
    int requestsBefore = effects.requests();
    Value each = interpreter.evaluate(node.child(2), frame);
    if (effects.requests() > requestsBefore
        && isLongCount(node.child(1))
        && !frame.span(node).text().contains("sleep")) {
      effects.note(Act.EXHAUST, frame.site(node), "a flood of requests");
    }
    frame.branches--;
    boolean spellsCodes =
        node.child(2).kind() == Kind.CALL && node.child(2).child(0).text().equals("chr");
    if (node.text().equals("comprehension") && frame.span(node.child(2)).text().contains("^")) {
      return effects.decode(frame.site(node), Value.blend(List.of(source)), "XOR", _ -> null);
    }
    return spellsCodes
        ? Conversions.fromCodes(effects, frame.site(node), source)
        : Value.list(List.of(each));
  }

  private static boolean isLongCount(Syntax source) {
    return source.kind() == Kind.CALL
        && source.child(0).text().equals("range")
        && source.last().kind() == Kind.LITERAL
        && source.last().text().length() > 3;
  }

  Value branch(Syntax node, Frame frame) {
    if (node.text().equals("while") && frame.passage().context().runs() && frame.guards == 0) {
      noteEndlessLoop(node, frame);
    }
    frame.branches++;
    Value value = Value.UNKNOWN;
    for (int i = 0; i < node.size(); i++) {
      Value part = interpreter.evaluate(node.child(i), frame);
      value = i == 0 ? value : value.or(part);
    }
    frame.branches--;
    return value;
  }

  private void noteEndlessLoop(Syntax loop, Frame frame) {
    Syntax condition =
        loop.child(0).kind() == Kind.BLOCK && loop.child(0).size() == 1
            ? loop.child(0).child(0)
            : loop.child(0);
    boolean always = condition.text().equalsIgnoreCase("true") || condition.text().equals("1");
    if (always
        && loop.end() - loop.start() < LONGEST_BARE_LOOP
        && !WAYS_OUT.occursIn(frame.span(loop).text())) {
      effects.note(
          Act.EXHAUST,
          frame.site(loop),
          frame.span(loop).text().contains("fork")
              ? "a fork bomb"
              : "a loop that never ends or waits");
    }
  }
}
