package dev.skillmoat.install.source;

import dev.skillmoat.skill.Discovery;
import java.util.ArrayList;
import java.util.List;

/**
 * What a source holds now.
 *
 * @param source of a definite type
 * @param revision the commit or version that it was, or empty
 * @param sources for each of the discovery's entries, the source that leads to it alone
 */
public record Fetched(Source source, String revision, Discovery discovery, List<Source> sources) {
  /** Its skills, without the plugins and settings that a scan also reads. */
  public List<Offer> offers() {
    List<Offer> offers = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      Discovery.Entry entry = discovery.entries().get(i);
      if (entry.kind() == Discovery.Kind.SKILL || entry.kind() == Discovery.Kind.FILE) {
        offers.add(new Offer(sources.get(i), revision, entry));
      }
    }
    return offers;
  }
}
