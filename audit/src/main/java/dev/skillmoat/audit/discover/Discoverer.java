package dev.skillmoat.audit.discover;

import dev.skillmoat.audit.AuditRecord;
import dev.skillmoat.audit.Mode;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.FetchException;
import dev.skillmoat.registry.index.IndexEntry;
import dev.skillmoat.scan.Report;
import dev.skillmoat.skill.Skill;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Ranks listings.
 *
 * @param scanner scans what a listing says of a skill
 * @param auditor audits the skill itself
 */
public record Discoverer(
    Function<Skill, Report> scanner, BiFunction<Subject, Mode, AuditRecord> auditor) {
  static final String TOO_LARGE = "it is past the limit on size";

  /** The API's answer: the best {@code limit} of the listing's entries. */
  public Map<String, @Nullable Object> rank(Listing listing, Mode mode, int limit) {
    List<CompletableFuture<Candidate>> pending = new ArrayList<>();
    for (Listing.Entry entry : listing.entries()) {
      pending.add(
          CompletableFuture.supplyAsync(() -> examine(entry, mode), Thread::startVirtualThread));
    }
    List<Candidate> best =
        pending.stream()
            .map(CompletableFuture::join)
            .sorted(Candidate.BEST_FIRST)
            .limit(limit)
            .toList();
    List<Object> results = new ArrayList<>();
    best.forEach(candidate -> results.add(candidate.toJson(results.size() + 1)));
    return Json.object(
        "registry", listing.url(),
        "mode", mode,
        "total_in_registry", listing.total(),
        "matched", listing.matched(),
        "considered", pending.size(),
        "returned", best.size(),
        "audited", best.stream().filter(candidate -> candidate.record() != null).count(),
        "results", results);
  }

  private Candidate examine(Listing.Entry listed, Mode mode) {
    Listing.Entry entry = Candidate.trimmed(listed);
    Report words = null;
    try {
      words = scanner.apply(Candidate.wordsOf(entry));
      return new Candidate(entry, words, auditor.apply(entry.reader().get(), mode), null);
    } catch (RuntimeException e) {
      return new Candidate(entry, words, null, reason(e));
    }
  }

  // Exceptions' own messages quote URLs, file names and remote servers.
  private static String reason(RuntimeException failure) {
    return switch (failure) {
      case Listing.Unreadable e -> e.getMessage();
      case IndexEntry.DigestMismatch _ -> "its download does not match the digest in the index";
      case FetchException e ->
          switch (e.kind()) {
            case REFUSED -> "its URL is refused: it must be HTTPS on the public internet";
            case UNREACHABLE -> "its host could not be reached";
            case TIMED_OUT -> "its download timed out";
            case TOO_LARGE -> TOO_LARGE;
            case BAD_STATUS -> "its URL answers with an HTTP error";
          };
      case SkillmoatException _ -> "its archive is damaged, too large, or not of one skill";
      default -> "the audit failed";
    };
  }
}
