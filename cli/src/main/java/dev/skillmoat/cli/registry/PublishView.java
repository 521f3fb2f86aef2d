package dev.skillmoat.cli.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.Owner;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Refusal;
import dev.skillmoat.registry.Release;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.format.JsonFormat;
import dev.skillmoat.scan.format.TextFormat;
import dev.skillmoat.scan.format.View;
import java.util.List;
import java.util.Locale;

/** What {@code publish} prints. */
record PublishView(Invocation call, String registry) {
  private static final int MAX_FINDINGS = 20;

  void step(String what) {
    if (call.terminal().wantsProgress()) {
      call.terminal().err().print("\r\033[K" + what + "\r");
    }
  }

  void uploading(long percent) {
    step(percent < 100 ? "uploading " + percent + "%" : "waiting for the registry's scan");
  }

  void endProgress() {
    step("\033[K");
  }

  void findings(Report report) {
    endProgress();
    if (report.verdict() != Verdict.SAFE && !call.has("json")) {
      call.terminal()
          .out()
          .println(new TextFormat(View.of(call.terminal().wantsColour())).of(report));
      call.terminal().out().flush();
    }
  }

  void blocked(Report report) {
    refused(
        new SkillmoatException(
            report.name() + " is BLOCKED, and was not uploaded",
            "mend it, or ask the operator to run 'skillmoat admin approve "
                + report.digest()
                + " --reason WHY'"),
        new JsonFormat(View.PLAIN).of(report));
  }

  void blocked(Refusal refusal, Node report) {
    endProgress();
    List<Node> findings = call.has("json") ? List.of() : report.get("findings").items();
    for (Node found : findings.subList(0, Math.min(findings.size(), MAX_FINDINGS))) {
      String place = found.get("file").text() + ":" + found.get("line").text();
      print(
          place
              + ": "
              + found.get("severity").text()
              + ": "
              + found.get("message").text()
              + " ["
              + found.get("rule").text()
              + "]");
    }
    if (findings.size() > MAX_FINDINGS) {
      print("and " + (findings.size() - MAX_FINDINGS) + " more");
    }
    refused(refusal, report);
  }

  void published(Owner.Receipt receipt) {
    endProgress();
    Release release = receipt.release();
    Ref ref = release.ref();
    receipt
        .warnings()
        .forEach(warning -> call.terminal().err().println("warning: " + Text.printable(warning)));
    if (call.has("json")) {
      call.terminal().json(json(receipt, registry));
      return;
    }
    String status = release.status() == Release.Status.ACTIVE ? "" : ", and is " + release.status();
    print(receipt.changed() ? "published " + ref : ref + " is already published" + status);
    print("  digest   " + ref.digest());
    print("  signer   " + release.signer());
    print("  verdict  " + release.verdict().toUpperCase(Locale.ROOT));
    print("  log      entry " + release.logIndex());
    print("  page     " + registry + "/skills/" + ref.skill());
    print("  install  skillmoat install " + ref + " --registry " + registry);
  }

  static Object json(Owner.Receipt receipt, String registry) {
    var json = Json.object("registry", registry, "changed", receipt.changed());
    json.putAll(receipt.release().toJson());
    json.put("warnings", receipt.warnings());
    return json;
  }

  private void refused(SkillmoatException why, Object report) {
    endProgress();
    if (call.has("json")) {
      call.terminal()
          .json(
              Json.object(
                  "registry",
                  registry,
                  "changed",
                  false,
                  "verdict",
                  Verdict.BLOCKED,
                  "report",
                  report));
    }
    call.terminal().error(why);
  }

  private void print(String line) {
    call.terminal().out().println(Text.printable(line));
  }
}
