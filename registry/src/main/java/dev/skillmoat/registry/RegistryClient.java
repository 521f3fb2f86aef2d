package dev.skillmoat.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.registry.log.Checkpoint;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Signatures;
import dev.skillmoat.trust.bundle.BadSignature;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads from one registry. Safe to share between threads, and free to make until it is used. */
public final class RegistryClient {
  /** The variable that stands in for {@code --registry}. */
  public static final String VARIABLE = "SKILLMOAT_REGISTRY";

  final Connection connection;
  final KnownLog known;
  private final UserDirs dirs;

  private RegistryClient(Http http, Request root, String token, UserDirs dirs) {
    this.connection = new Connection(http, root, token);
    this.known = new KnownLog(connection, dirs);
    this.dirs = dirs;
  }

  /** A registry that the user named. It gets {@code SKILLMOAT_TOKEN}, or else its saved token. */
  public static RegistryClient typed(String url, Http http, Map<String, String> environment) {
    UserDirs dirs = UserDirs.from(environment);
    String origin = originOf(url);
    String given = environment.getOrDefault(Logins.VARIABLE, "").strip();
    String token = given.isEmpty() ? Logins.of(dirs).token(origin) : given;
    return new RegistryClient(http, Request.typed(origin), token, dirs);
  }

  /**
   * A registry that a lock file names: public HTTPS, and no token. One that the user has logged in
   * to, or that {@code SKILLMOAT_REGISTRY} names, is the user's own choice.
   */
  public static RegistryClient fromStranger(
      String url, Http http, Map<String, String> environment) {
    UserDirs dirs = UserDirs.from(environment);
    String origin = originOf(url);
    String usual = environment.getOrDefault(VARIABLE, "");
    if (!usual.isBlank() && originOf(usual).equals(origin)) {
      return typed(origin, http, environment);
    }
    String saved = Logins.of(dirs).token(origin);
    Request root = saved.isEmpty() ? Request.fromStranger(origin) : Request.typed(origin);
    return new RegistryClient(http, root, saved, dirs);
  }

  /** A registry's URL in its one spelling. With no scheme it is HTTPS, except on this machine. */
  public static String originOf(String url) {
    String text = url.strip();
    boolean local =
        Stream.of("localhost", "127.0.0.1", "[::1]")
            .anyMatch(host -> (text + ":").startsWith(host + ":"));
    return Connection.originOf(
        Request.typed(text.contains("://") ? text : (local ? "http://" : "https://") + text));
  }

  public String url() {
    return connection.origin();
  }

  /**
   * The version that a reference means, proven to be in the log. With no version or digest, that is
   * the newest one on offer; otherwise it may have any status.
   */
  public Release resolve(Ref ref) {
    long since = known.size();
    return proven(connection.get(Api.RESOLVE, "ref", ref.inFull(), "since", since), ref, since);
  }

  /** A version's files with its signature, if they have its digest and its signer's signature. */
  public Skill download(Release release) {
    return download(release, StoreFile.of(dirs).read());
  }

  /** As {@link #download(Release)}, with the private Sigstore instances that this store knows. */
  public Skill download(Release release, TrustStore store) {
    List<SigstoreRoot> instances = new ArrayList<>(store.sigstoreRoots());
    instances.add(SigstoreRoot.current(dirs));
    Ref ref = release.ref();
    byte[] archive = connection.download(Api.archiveOf(ref));
    Skill skill = Skill.ofBytes(ref.toString(), archive, Limits.EXPANDED_BYTES).requireSound();
    if (!skill.digest().equals(ref.digest())) {
      throw untrue("sent other files for " + ref + " than its log records");
    }
    try {
      Signed signed = Signatures.require(skill, store.anchors(instances));
      if (signed.signer().toString().equals(release.signer())) {
        return skill;
      }
    } catch (BadSignature e) {
      throw untrue("sent " + ref + " with no good signature: " + e.getMessage());
    }
    throw untrue("sent " + ref + " with another signer than its log records");
  }

  public Withdrawals withdrawals() {
    var withdrawals = new Withdrawals();
    for (long start = 0; ; ) {
      long since = known.size();
      Node page = connection.get(Api.WITHDRAWALS, "start", start, "since", since);
      Checkpoint checkpoint = known.accept(page.get("log"), since);
      for (Node item : page.get("entries").asList()) {
        if (item.get("index").asLong() < start) {
          throw untrue("lists its yanks and revocations out of order");
        }
        withdrawals.add(entry(item, checkpoint));
        start = item.get("index").asLong() + 1;
      }
      if (!page.get("more").asBoolean() || page.get("entries").asList().isEmpty()) {
        return withdrawals;
      }
    }
  }

  /** Skills on offer that match every word, best first. Nothing in the answer is proven. */
  public SearchPage search(String words, int page, int limit) {
    return SearchPage.fromJson(
        connection.get(Api.SEARCH, "q", words, "page", page, "limit", limit));
  }

  /** The log's present state, checked against the last one seen. */
  public Checkpoint checkpoint() {
    long since = known.size();
    return known.accept(connection.get(Api.PROOF, "since", since).get("log"), since);
  }

  /** Forgets the registry's key and checkpoint, and says whether there were any. */
  public boolean forget() {
    return known.forget();
  }

  Release proven(Node answer, Ref wanted, long since) {
    Release release = Release.fromJson(answer.get("release"));
    Node proof = answer.get("inclusion");
    LogEntry entry = entry(proof, known.accept(answer.get("log"), since));
    if (!wanted.covers(release.ref())) {
      throw untrue("answered with " + release.ref() + " when asked for " + wanted.inFull());
    }
    if (entry.action() != LogEntry.Action.PUBLISH
        || !release.ref().covers(entry.ref())
        || !release.signer().equals(entry.by())
        || release.logIndex() != proof.get("index").asLong()) {
      throw untrue("describes " + release.ref() + " otherwise than its log does");
    }
    return release;
  }

  private LogEntry entry(Node proven, Checkpoint checkpoint) {
    String text = proven.get("entry").asString();
    long index = proven.get("index").asLong();
    if (!checkpoint.includes(index, text.getBytes(UTF_8), Api.decode(proven.get("proof")))) {
      throw untrue("cannot prove that entry " + index + " is in its log");
    }
    return LogEntry.parse(text);
  }

  Untrustworthy untrue(String what) {
    return new Untrustworthy(
        url() + " " + what, "do not use this registry until its operator explains it");
  }
}
