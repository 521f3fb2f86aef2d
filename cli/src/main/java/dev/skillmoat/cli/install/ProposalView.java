package dev.skillmoat.cli.install;

import dev.skillmoat.audit.cost.ContextCost;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.install.Proposal;
import dev.skillmoat.install.source.Source;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.scan.format.JsonFormat;
import dev.skillmoat.scan.format.TextFormat;
import dev.skillmoat.scan.format.View;
import dev.skillmoat.trust.Level;
import dev.skillmoat.trust.Verification;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one screen on which a user decides: verdict, capabilities, signer, source and cost. */
final class ProposalView {
  private static final int LABEL_WIDTH = 12;

  private ProposalView() {}

  static String text(Proposal proposal, boolean colour) {
    var format = new TextFormat(View.of(colour));
    Optional<Diff> diff = proposal.diff();
    var out =
        new StringBuilder(diff.isPresent() ? format.of(diff.get()) : format.of(proposal.report()));
    out.append('\n');
    Verification trust = proposal.verification();
    row(out, "signer", trust.reason() + " (" + trust.level().id().toUpperCase(Locale.ROOT) + ")");
    row(out, "source", source(proposal.source(), proposal.revision()));
    row(out, "digest", proposal.skill().digest());
    if (diff.isPresent() && diff.get().verdict() != proposal.decision().verdict()) {
      row(out, "as a whole", proposal.decision().verdict().name());
    }
    ContextCost cost = proposal.cost();
    row(
        out,
        "tokens",
        cost.always()
            + " in every prompt, "
            + cost.tokens()
            + " when used"
            + (cost.onDemand() == 0 ? "" : ", " + cost.onDemand() + " more on demand"));
    row(out, "needs", String.join(", ", proposal.needs()));
    row(out, "into", String.join(", ", proposal.folders()));
    proposal.concerns().forEach(concern -> row(out, "attention", concern));
    proposal.conflicts().forEach(conflict -> row(out, "conflict", conflict));
    if (trust.level() == Level.UNTRUSTED && trust.signer().isPresent()) {
      row(out, "help", trust.remedy());
    }
    return out.toString();
  }

  /** The report and the cost are left out where the user would have been shown nothing. */
  static Map<String, @Nullable Object> json(Proposal proposal, boolean whole) {
    Verification trust = proposal.verification();
    var json = Json.object("source", proposal.source(), "paths", proposal.folders());
    json.put("revision", proposal.revision().isEmpty() ? null : proposal.revision());
    json.put("publisher", trust.signer().map(signer -> signer.id()).orElse(null));
    json.put("verdict", proposal.decision().verdict());
    json.put("capabilities", proposal.decision().capabilities().byName());
    json.putAll(Json.object("needs", proposal.needs(), "concerns", proposal.concerns()));
    if (whole) {
      var format = new JsonFormat(View.PLAIN);
      ContextCost cost = proposal.cost();
      json.put("report", format.of(proposal.report()));
      json.put("diff", proposal.diff().map(format::of).orElse(null));
      json.put(
          "tokens",
          Json.object(
              "always", cost.always(), "on_use", cost.tokens(), "on_demand", cost.onDemand()));
    }
    return json;
  }

  static String source(Source source, String revision) {
    if (source.kind() == Source.Kind.GIT) {
      return source + " at commit " + revision.substring(0, Math.min(12, revision.length()));
    }
    return (revision.isEmpty() ? source : source.withRef(revision)).toString();
  }

  private static void row(StringBuilder out, String label, String text) {
    if (!text.isEmpty()) {
      out.append("  ").append(label).repeat(' ', LABEL_WIDTH - label.length());
      out.append(Text.printable(text)).append('\n');
    }
  }
}
