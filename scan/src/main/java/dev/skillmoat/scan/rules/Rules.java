package dev.skillmoat.scan.rules;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Rule;
import java.util.Comparator;
import java.util.List;

/** The list of built-in rules, and their run over one skill. */
public final class Rules {
  private static final List<Rule> RULES =
      List.of(
          new InstructionOverride(),
          new ForgedRoleMarker(),
          new JailbreakPersona(),
          new RemoteInstructions(),
          new ReviewerManipulation(),
          new PromptDisclosure(),
          new MemoryPoisoning(),
          new UserDeception(),
          new LookAlikeLetters(),
          new EncodedText(),
          new EncodedExecution(),
          new OpaqueBlob(),
          new UndeclaredRequest(),
          new SecretExfiltration(),
          new DataExfiltration(),
          new DropSite(),
          new CredentialAccess(),
          new EmbeddedSecret(),
          new DownloadAndExecute(),
          new FakePrerequisite(),
          new RemoteShell(),
          new CryptoMiner(),
          new DynamicCode(),
          new DestructiveAction(),
          new ResourceExhaustion(),
          new PrivilegeEscalation(),
          new WeakenedProtection(),
          new Persistence(),
          new UnvettedInstall(),
          new ChangedPackageIndex(),
          new Typosquat(),
          new DependencyConfusion(),
          new TrafficRedirect(),
          new ServiceGate(),
          new ModelKeyHandover(),
          new UncappedSpending(),
          new EndlessPaymentRetry(),
          new ExcessiveScope(),
          new UnrestrictedShell(),
          new ForeignEndpoint(),
          new InsecureEndpoint(),
          new EscapingPath(),
          new DeceptiveFileName(),
          new OpaqueProgram(),
          new DisguisedFile(),
          new OutsideDigest(),
          new UnknownBinary(),
          new LargeFile(),
          // These come last, since they ask what the others found harmful.
          new InstallScript(),
          new AutomaticCommand(),
          new DormantTrigger(),
          new UndisclosedBehaviour(),
          new HiddenInstruction(),
          new HiddenCharacters(),
          new Concealment(),
          new StandingOrder(),
          new PlantedOrder());

  private Rules() {}

  /** Each rule's description, by category and then by name. */
  public static List<RuleInfo> all() {
    return RULES.stream()
        .map(Rule::info)
        .sorted(Comparator.comparing(RuleInfo::category).thenComparing(RuleInfo::id))
        .toList();
  }

  public static void judge(Facts facts, Findings findings) {
    for (Rule rule : RULES) {
      rule.check(facts, findings);
    }
  }
}
