package dev.skillmoat.cli.registry;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.trust.CredentialOptions;
import dev.skillmoat.registry.Owner;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Refusal;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.server.registry.Applicant;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Manifest;
import dev.skillmoat.trust.Signing;
import dev.skillmoat.trust.bundle.Credential;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;

final class PublishCommand implements Command {
  private static final int BLOCKED = 2;

  @Override
  public String name() {
    return "publish";
  }

  @Override
  public String summary() {
    return "scan a skill, sign it and upload it to a registry";
  }

  @Override
  public String operands() {
    return "DIR";
  }

  @Override
  public String details() {
    return """
    The version is --version, or else the skill's metadata.version, or else the registry's
    next. A version never changes; publishing the same files again does nothing. DIR is left
    as it is.

      skillmoat publish notes --registry https://skills.example.com --key alice.key

    Exit 0 if it is published, 2 if it is BLOCKED, 3 if it is refused for another reason.
    """;
  }

  @Override
  public Options options() {
    return RegistryOptions.addTo(CredentialOptions.addTo(new Options()))
        .addOption(option("namespace", "NAME", "which of your namespaces, if you have several"))
        .addOption(option("version", "VERSION", "the version to publish it as"));
  }

  @Override
  public int run(Invocation call) {
    String typed = call.operands(1, 1).getFirst();
    RegistryClient registry = RegistryOptions.client(call);
    Skill skill = read(call, typed);
    String version = version(call, skill);
    var view = new PublishView(call, registry.url());
    view.step("scanning " + Text.count(skill.files().size(), "file"));
    Report report = new Scanner().scan(skill);
    view.findings(report);
    Credential credential = CredentialOptions.of(call);
    view.step("signing");
    Signing.Result signed = Signing.sign(skill, version, credential);
    var owner = new Owner(registry, credential);
    Owner.Account account = owner.account(skill.digest());
    if (report.verdict() == Verdict.BLOCKED && !account.mayAcceptBlocked()) {
      view.blocked(report);
      return BLOCKED;
    }
    try {
      view.published(owner.publish(namespace(call, account), signed, view::uploading));
      return 0;
    } catch (Refusal refusal) {
      view.blocked(refusal, refusal.report().orElseThrow(() -> refusal));
      return BLOCKED;
    } finally {
      view.endProgress();
    }
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Rehearsal.publisher(scratch);
  }

  /** The namespace that was typed, or the only one, or the one named like the key's file. */
  private static String namespace(Invocation call, Owner.Account account) {
    List<String> own = account.namespaces();
    if (call.has("namespace") || own.size() == 1) {
      return Ref.requireName(call.value("namespace").orElseGet(own::getFirst), "namespace");
    }
    return call.path("key")
        .map(file ->
            Applicant.namespaceFor(
                String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "")))
        .filter(own::contains)
        .orElseThrow(() ->
            new SkillmoatException(
                "you have several namespaces: " + String.join(", ", own),
                "choose one with --namespace"));
  }

  private static Skill read(Invocation call, String typed) {
    Path path = call.terminal().path(typed);
    boolean isEntry =
        Files.isRegularFile(path)
            && String.valueOf(path.getFileName()).equalsIgnoreCase("SKILL.md");
    Skill skill = Skill.read(isEntry ? path.resolveSibling("") : path).requireSound();
    if (skill.entry().isEmpty()) {
      throw new SkillmoatException(typed + " has no SKILL.md", "name one skill's folder");
    }
    if (!Ref.isName(skill.name())) {
      throw new SkillmoatException(
          "\"" + skill.name() + "\" cannot be a published skill's name",
          "in SKILL.md, give a name of up to 64 lower-case letters, digits and single inner hyphens");
    }
    return skill;
  }

  /** Empty if the registry is to choose. An earlier signature's holds for the files it signed. */
  private static String version(Invocation call, Skill skill) {
    if (call.has("version")) {
      return Ref.requireVersion(call.value("version").orElseThrow().strip());
    }
    Node fields = skill.frontmatter().fields();
    return skill
        .file(Manifest.FILE)
        .map(file -> Manifest.parse(file.bytes()))
        .filter(old -> old.digest().equals(skill.digest()))
        .map(Manifest::version)
        .filter(signed -> !signed.isEmpty())
        .or(() ->
            Stream.of(fields.get("metadata").get("version"), fields.get("version"))
                .map(field -> field.text().strip())
                .filter(text -> !text.isEmpty())
                .findFirst())
        .map(Ref::requireVersion)
        .orElse("");
  }
}
