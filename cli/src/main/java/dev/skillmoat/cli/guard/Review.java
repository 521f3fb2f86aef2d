package dev.skillmoat.cli.guard;

import static dev.skillmoat.base.Text.printable;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.gate.guard.Approvals;
import dev.skillmoat.gate.guard.Waiting;
import dev.skillmoat.gate.guard.lookup.Loadable;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.scan.format.TextFormat;
import dev.skillmoat.scan.format.View;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.Pin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Shows the user what the guard would refuse, and takes their decision on each. */
final class Review {
  private final Invocation call;
  private final Terminal terminal;
  private final Approvals approvals;
  private boolean failed;

  Review(Invocation call, Approvals approvals) {
    this.call = call;
    this.terminal = call.terminal();
    this.approvals = approvals;
  }

  /** Those that would not load: what changed first, and what needs least thought last. */
  List<Waiting> find(List<Loadable> loadables) {
    List<Waiting> waiting = new ArrayList<>();
    for (var checked : approvals.check(loadables)) {
      attempt(() -> checked.get().ifPresent(waiting::add));
    }
    waiting.sort(
        Comparator.comparing((Waiting one) -> one.earlier().isEmpty())
            .thenComparing(Waiting::isPlain));
    return waiting;
  }

  /** Asks about each, and gives those that still wait. Each answer is saved at once. */
  List<Waiting> walk(List<Waiting> waiting) {
    List<Waiting> left = new ArrayList<>();
    Set<String> approved = new HashSet<>();
    for (int i = 0; i < waiting.size(); i++) {
      Waiting one = waiting.get(i);
      if (approved.contains(one.decision().skill().digest())) {
        // The same bytes in another folder: the answer holds, and the folder is noted.
        attempt(() -> approve(one));
        continue;
      }
      List<Waiting> rest = waiting.subList(i, waiting.size());
      terminal.out().println("\n(" + (i + 1) + " of " + waiting.size() + ")");
      show(one);
      char key = ask(one, rest);
      if (key == Keys.QUIT || key == 'a') {
        left.addAll(key == 'a' ? approveUnseen(rest, _ -> true) : rest);
        break;
      }
      if (key == 'y' && attempt(() -> approve(one))) {
        approved.add(one.decision().skill().digest());
      } else if (key != 'm' || !attempt(() -> markOwn(one))) {
        left.add(one);
      }
    }
    return left;
  }

  /** Approves the new skills among these that scan SAFE, and gives the others. */
  List<Waiting> approveUnseen(List<Waiting> waiting, Predicate<Waiting> which) {
    List<Pin> pins = new ArrayList<>();
    List<Waiting> left = new ArrayList<>();
    for (Waiting one : waiting) {
      if (!one.isPlain()
          || !which.test(one)
          || !attempt(() -> pins.add(approvals.prepareUnseen(one)))) {
        left.add(one);
      }
    }
    if (!pins.isEmpty()) {
      approvals.approve(pins);
      if (!call.has("json")) {
        terminal
            .out()
            .println(
                "approved "
                    + Text.count(pins.size(), "skill")
                    + " in which the scan found nothing");
      }
    }
    return left;
  }

  /** The scan of a new skill, or all that differs from the approved bytes. */
  void show(Waiting one) {
    Skill skill = one.decision().skill();
    var format = new TextFormat(View.of(terminal.wantsColour()));
    Report report = approvals.gate().scan(skill);
    if (one.approved().isPresent()) {
      Skill before = one.approved().get();
      Diff diff = Diff.between(before, approvals.gate().scan(before), skill, report);
      terminal.out().print(format.of(diff));
      LineChanges.print(terminal, before, skill, diff);
    } else {
      terminal.out().print(format.of(report));
    }
    terminal.out().println("\n  " + printable(one.decision().reason()));
    if (one.earlier().isPresent() && one.approved().isEmpty()) {
      terminal.out().println("  no copy of the approved bytes is left to compare with");
    }
  }

  /** Names those that stay refused. */
  void list(List<Waiting> waiting) {
    if (waiting.isEmpty()) {
      return;
    }
    terminal.out().println("\nThe guard refuses " + Text.count(waiting.size(), "skill") + ":");
    for (Waiting one : waiting) {
      String line =
          "  %-7s  %s: %s"
              .formatted(
                  one.decision().verdict().name(), one.loadable().path(), one.decision().reason());
      terminal.out().println(printable(line));
    }
    terminal.out().println("To go through them, run 'skillmoat pin' in a terminal.");
  }

  /** Whether something could not be read or approved. */
  boolean failed() {
    return failed;
  }

  private char ask(Waiting one, List<Waiting> rest) {
    Decision decision = one.decision();
    if (!Approvals.isApprovable(decision)
        || (decision.standing() == Standing.BLOCKED && !call.has("accept-blocked"))) {
      String remedy = decision.remedy();
      terminal
          .out()
          .println("  " + (remedy.isEmpty() ? "no pin can approve it" : printable(remedy)));
      return 'n';
    }
    Map<Character, String> choices = new LinkedHashMap<>();
    choices.put('y', one.earlier().isPresent() ? "approve the change" : "approve these bytes");
    if (approvals.mayBeOwn(one)) {
      choices.put('m', "mine: allow my edits too");
    }
    if (rest.size() > 1 && one.isPlain()) {
      choices.put('a', "approve all " + rest.size() + " SAFE ones left");
    }
    choices.put('n', "not now");
    choices.put(Keys.QUIT, "quit");
    List<String> shown =
        choices.entrySet().stream()
            .map(choice -> "[" + choice.getKey() + "] " + choice.getValue())
            .toList();
    String keys = choices.keySet().stream().map(String::valueOf).collect(Collectors.joining());
    return Keys.ask(terminal, String.join("  ", shown) + "?", keys);
  }

  private void approve(Waiting one) {
    Pin pin =
        approvals.prepare(
            one.decision().skill(), one.loadable().path(), call.has("accept-blocked"));
    approvals.approve(List.of(pin));
    terminal.out().println("pinned " + printable(pin.name()) + " " + pin.digest());
  }

  private void markOwn(Waiting one) {
    approvals.markOwn(one);
    terminal
        .out()
        .println("trusting " + printable(one.loadable().path().toString()) + " as your own work");
  }

  private boolean attempt(Runnable step) {
    try {
      step.run();
      return true;
    } catch (SkillmoatException e) {
      terminal.error(e);
      failed = true;
      return false;
    }
  }
}
