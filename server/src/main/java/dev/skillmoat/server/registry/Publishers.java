package dev.skillmoat.server.registry;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.registry.store.Grant;
import dev.skillmoat.server.registry.store.Grants;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.trust.bundle.Signer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** Those who may publish through this server. By default, nobody. */
final class Publishers {
  private final Set<Grant> byOption = new HashSet<>();

  /** Records those that {@code --allow-publisher} names. */
  Publishers(Settings settings, Database database) {
    List<Grant> guessed = new ArrayList<>();
    for (String value : settings.values(Setting.ALLOW_PUBLISHER)) {
      Applicant applicant =
          Applicant.parse(value, file -> settings.path(Setting.ALLOW_PUBLISHER, file));
      byOption.add(applicant.grant(true));
      if (!applicant.chosen()) {
        guessed.add(applicant.grant(true));
      }
    }
    database.write(db -> {
      var grants = new Grants(db);
      List<Grant> before = grants.all();
      byOption.stream().sorted(Comparator.comparing(Grant::toString)).forEach(grants::add);
      guessed.removeIf(grant -> before.stream().anyMatch(grant::isSameAs));
      guessed.forEach(grant -> requireUnshared(grant, inForce(grants.all())));
      return true;
    });
  }

  /** Two files or addresses that merely have the same stem must not share a namespace. */
  static void requireUnshared(Grant grant, List<Grant> others) {
    for (Grant other : others) {
      if (other.namespace().equals(grant.namespace()) && !other.isSameAs(grant)) {
        throw new SkillmoatException(
            "the namespace "
                + grant.namespace()
                + " would belong to both "
                + other.signer()
                + " and "
                + grant.signer(),
            "write NAMESPACE= before the new publisher, to choose another or to share this one");
      }
    }
  }

  /** The namespaces of one who may publish. Anyone else is told how to get leave. */
  List<String> namespacesOf(Handle db, Signer signer) {
    List<String> namespaces =
        inForce(new Grants(db).covering(signer)).stream().map(Grant::namespace).distinct().toList();
    if (namespaces.isEmpty()) {
      String who = signer.isKey() ? "NAME.pub" : "'" + Text.printable(signer.toString()) + "'";
      throw new HttpFailure(
          403,
          signer + " may not publish to this registry",
          "its operator can run 'skillmoat admin publisher add "
              + who
              + "', or serve with --allow-publisher "
              + who);
    }
    return namespaces;
  }

  /** As {@link #namespacesOf}, for one who may change this namespace. */
  List<String> requireOwner(Handle db, Signer signer, String namespace) {
    List<String> own = namespacesOf(db, signer);
    if (!own.contains(namespace)) {
      throw new HttpFailure(
          403,
          "the namespace " + namespace + " is not yours; you have " + String.join(", ", own),
          "its operator can run 'skillmoat admin namespace add " + namespace + " PUBLISHER'");
    }
    return own;
  }

  private List<Grant> inForce(List<Grant> grants) {
    return grants.stream().filter(grant -> !grant.byOption() || byOption.contains(grant)).toList();
  }
}
