package dev.skillmoat.server.bench;

import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.Auditor;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.server.registry.store.Changes;
import dev.skillmoat.server.registry.store.Grant;
import dev.skillmoat.server.registry.store.Grants;
import dev.skillmoat.server.registry.store.Parcel;
import dev.skillmoat.server.registry.store.Rating;
import dev.skillmoat.server.registry.store.Stored;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Signing;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.bundle.SigningKey;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Fills a registry with real skills under many names, as publishing does, but scanning each once.
 * Of each 100 versions, one is yanked and one is of the skill {@link #BUSY}; the rest come in
 * pairs. There is a namespace for each 100 too.
 */
final class Stock {
  static final String BUSY = "team-0/busy";

  /** How many of the first namespaces belong to {@link #key}. */
  static final int OWN_NAMESPACES = 100;

  private static final int SAMPLES = 600;

  /** A real skill, signed, packed and audited. */
  record Sample(Skill skill, Parcel parcel, Audit audit) {
    String description() {
      return skill.frontmatter().description().replaceAll("\\s+", " ");
    }
  }

  final SigningKey key = SigningKey.generate();
  final List<Sample> samples;
  final List<Ref> refs = new ArrayList<>();

  private final Auditor auditor = new Auditor();

  Stock(Path corpus) throws IOException {
    List<Discovery.Entry> entries =
        new ArrayList<>(Discovery.of(corpus, corpus.toString(), List.of()).entries());
    Collections.shuffle(entries, new Random(2));
    samples =
        entries.subList(0, SAMPLES).parallelStream()
            .map(this::sample)
            .filter(Objects::nonNull)
            .toList();
  }

  /** Adds versions until there are so many. */
  void growTo(int versions, Path scratch) {
    try (var database = Database.open(new Settings(Map.of(), scratch).with(Setting.DATA, "data"))) {
      database.write(db -> {
        for (int number = refs.size(); number < versions; number++) {
          if (number % 100 == 0) {
            new Grants(db).add(new Grant("team-" + number / 100, ownerOf(number / 100), false));
          }
          store(new Changes(db), number);
        }
        return true;
      });
    }
  }

  private void store(Changes changes, int number) {
    boolean busy = number % 100 == 99;
    Sample sample = samples.get((number / 2 + number % 2 * 7) % samples.size());
    String digest = sample.skill.digest();
    Ref ref =
        busy
            ? new Ref("team-0", "busy", "1." + number / 100 + ".0", digest)
            : new Ref("team-" + number / 100, "skill-" + number / 2, "1." + number % 2, digest);
    Rating rating = Rating.of(sample.audit, ref.name(), "rules " + Scanner.ruleset());
    String owner = ownerOf(busy ? 0 : number / 100).id();
    LogEntry entry =
        LogEntry.of(LogEntry.Action.PUBLISH, owner)
            .about(ref)
            .withVerdict(rating.verdict().toString());
    Stored stored = changes.publish(entry, sample.parcel, rating, sample.description(), true);
    if (number % 100 == 50) {
      changes.withdraw(stored, LogEntry.of(LogEntry.Action.YANK, owner).about(ref));
    }
    refs.add(ref);
  }

  private Signer ownerOf(int team) {
    return team < OWN_NAMESPACES
        ? key.signer()
        : Signer.key(BigInteger.valueOf(team).toByteArray());
  }

  private @Nullable Sample sample(Discovery.Entry entry) {
    try {
      Skill skill = Signing.sign(entry.load(), "1", key).skill();
      Audit audit = auditor.audit(Subject.whole(skill));
      boolean fit =
          skill.entry().isPresent()
              && Ref.isName(skill.name())
              && audit.report().verdict() != Verdict.BLOCKED;
      return fit ? new Sample(skill, new Parcel(skill), audit) : null;
    } catch (SkillmoatException _) {
      return null; // It cannot be packed or signed.
    }
  }
}
