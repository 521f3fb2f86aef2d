package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.trust.Manifest;
import dev.skillmoat.trust.Signing;
import dev.skillmoat.trust.bundle.Credential;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Options;

final class SignCommand implements Command {
  @Override
  public String name() {
    return "sign";
  }

  @Override
  public String summary() {
    return "sign a skill, as your identity or with a key";
  }

  @Override
  public String operands() {
    return "DIR...";
  }

  @Override
  public String details() {
    return """
    Writes skill.manifest.json and skill.sigstore.json into the skill. Its digest stays the same.
    With no key, it signs through Sigstore as a token's identity (--identity-token or
    SIGSTORE_ID_TOKEN), as the GitHub Actions workflow that runs it, or after a browser login.

      skillmoat sign my-skill
      skillmoat sign my-skill --key acme.key --version 1.2.0
    """;
  }

  @Override
  public Options options() {
    return CredentialOptions.addTo(new Options())
        .addOption(option("version", "VERSION", "the version, in place of metadata.version"))
        .addOption(flag("json", "print the result as JSON"));
  }

  @Override
  public int run(Invocation call) {
    Terminal terminal = call.terminal();
    List<Target> targets = new ArrayList<>();
    for (String typed : call.operands(1, Integer.MAX_VALUE)) {
      Target target = Target.one(terminal, typed, TrustStore.EMPTY);
      if (target.path() == null || !Files.isDirectory(target.path())) {
        throw new SkillmoatException(
            typed + " is not a folder", "a signature is kept in its skill's folder");
      }
      targets.add(target);
    }
    Credential credential = CredentialOptions.of(call);
    List<Object> results = new ArrayList<>();
    for (Target target : targets) {
      Signing.Result result =
          Signing.sign(target.read(), call.value("version").orElse(null), credential);
      result.writeTo(requireNonNull(target.path()));
      Manifest manifest = result.manifest();
      Signer signer = result.signed().signer();
      if (call.has("json")) {
        results.add(
            Json.object(
                "path", target.shown(),
                "name", manifest.name(),
                "version", manifest.version().isEmpty() ? null : manifest.version(),
                "digest", manifest.digest(),
                "publisher", signer.id(),
                "issuer", signer.isIdentity() ? signer.issuer() : null));
      } else {
        String title = (manifest.name() + " " + manifest.version()).strip();
        terminal
            .out()
            .println(
                Text.printable(
                    "signed " + title + ", " + Text.count(manifest.files().size(), "file")));
        terminal.out().println("  digest  " + manifest.digest());
        terminal.out().println("  signer  " + Text.printable(signer.toString()));
      }
    }
    if (call.has("json")) {
      terminal.json(Json.object("skills", results));
    }
    return 0;
  }
}
