package dev.skillmoat.server.registry;

import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.server.Engine;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.nio.file.Path;
import java.util.List;

/** A registry where Alice and Bob may publish, with a reader and the operator at hand. */
public final class Desk implements AutoCloseable {
  public final Author alice;
  public final Author bob;
  public final Settings settings;
  public Running running;

  public Desk(Engine engine, Path scratch) {
    alice = Author.named("alice", scratch);
    bob = Author.named("bob", scratch);
    settings =
        engine
            .settings(scratch)
            .with(Setting.ALLOW_PUBLISHER, alice.publicKeyFile(), bob.publicKeyFile());
    running = new Running(settings);
  }

  public String url() {
    return running.server.url();
  }

  public Database database() {
    return running.server.services().database();
  }

  public Operator operator() {
    return new Operator(database());
  }

  public RegistryClient reader() {
    return alice.client(url());
  }

  public Release resolve(String ref) {
    return reader().resolve(Ref.parse(ref));
  }

  public Release publish(
      Author author, String name, String version, String description, SkillFile... more) {
    return author.publish(url(), Author.skill(name, description, more), version).release();
  }

  /** Publishes whatever the scan says. */
  public Release publishApproved(Author author, Skill skill, String version) {
    operator().rule(LogEntry.Action.APPROVE, skill.digest(), "a sample");
    return author.publish(url(), skill, version).release();
  }

  public void restart(Settings changed) {
    running.close();
    running = new Running(changed);
  }

  /** The names in the well-known index under a path. */
  public List<String> indexed(String base) {
    return running.get(base + WellKnownIndex.PATH).json().get("skills").items().stream()
        .map(entry ->
            entry.get("url").text().replace(Api.ARCHIVES + "/", "").replace("/skill.tar.gz", ""))
        .toList();
  }

  public List<String> found(String words) {
    return reader().search(words, 1, 100).hits().stream()
        .map(hit -> hit.release().ref().toString())
        .toList();
  }

  public List<LogEntry> log() {
    return running.get(Api.ENTRIES).json().get("entries").items().stream()
        .map(item -> LogEntry.parse(item.text()))
        .toList();
  }

  public long rows(String table) {
    return database()
        .read(db -> db.select("SELECT COUNT(*) FROM " + table).mapTo(Long.class).one());
  }

  @Override
  public void close() {
    running.close();
  }
}
