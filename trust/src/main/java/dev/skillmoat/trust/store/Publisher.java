package dev.skillmoat.trust.store;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.keys.Certificates;
import dev.skillmoat.trust.keys.Pem;
import dev.skillmoat.trust.keys.PublicKeys;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A trusted signer.
 *
 * @param label what the user calls a key, or a root's subject; empty for an identity
 * @param material the key or root certificate, as base64 DER; empty for an identity
 * @param names the skill names it is trusted for, with {@code *} for any run; empty for all
 */
public record Publisher(Signer signer, String label, String material, List<String> names) {

  public static Publisher identity(String identity, @Nullable String issuer) {
    return new Publisher(Signer.identity(identity, issuer), "", "", List.of());
  }

  public static Publisher key(PublicKey key, String label) {
    byte[] der = key.getEncoded();
    return new Publisher(Signer.key(der), label, base64(der), List.of());
  }

  /** The public key in a PEM file, labelled with the file's stem. */
  public static Publisher key(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return key(PublicKeys.read(file), dot > 0 ? name.substring(0, dot) : name);
  }

  /** The root certificate in a PEM file. */
  public static Publisher root(Path file) {
    byte[] der = Pem.decode(Pem.read(file), Pem.CERTIFICATE, file.toString());
    try {
      X509Certificate root = Certificates.parse(der);
      if (!Certificates.isSelfIssued(root)) {
        throw new SkillmoatException(
            file + " is not a root certificate",
            "it was issued by " + root.getIssuerX500Principal().getName());
      }
      return new Publisher(Signer.root(der), Certificates.subject(root), base64(der), List.of());
    } catch (GeneralSecurityException e) {
      throw new SkillmoatException(file + ": its certificate is cut short or damaged");
    }
  }

  public Publisher limitedTo(List<String> patterns) {
    return new Publisher(signer, label, material, List.copyOf(patterns));
  }

  public boolean mayPublish(String name) {
    return names.isEmpty() || names.stream().anyMatch(pattern -> matches(pattern, name));
  }

  public byte[] der() {
    return Base64.getDecoder().decode(material);
  }

  @Override
  public String toString() {
    return label.isEmpty() ? signer.toString() : label + " (" + signer + ")";
  }

  static Publisher fromJson(Node json) {
    Publisher publisher;
    if (json.get("key").isPresent() || json.get("root_certificate").isPresent()) {
      boolean key = json.get("key").isPresent();
      String field = key ? "key" : "root_certificate";
      byte[] der = der(json.allowing(field, "label", "names").get(field));
      Signer signer = key ? Signer.key(der) : Signer.root(der);
      publisher = new Publisher(signer, json.get("label").text(), base64(der), List.of());
    } else {
      String identity = json.allowing("identity", "issuer", "names").get("identity").asString();
      String issuer = json.get("issuer").asStringOrNull();
      publisher = StoreFormat.at(json, () -> identity(identity, issuer));
    }
    List<String> names = StoreFormat.strings(json.get("names"));
    if (names.isEmpty() && json.get("names").isPresent()) {
      throw json.mistake("\"names\" is empty: leave it out to trust the publisher for every name");
    }
    return publisher.limitedTo(names);
  }

  public Map<String, @Nullable Object> toJson() {
    return StoreFormat.withoutEmpty(
        signer.isIdentity()
            ? Json.object("identity", signer.id(), "issuer", signer.issuer(), "names", names)
            : Json.object(
                signer.isKey() ? "key" : "root_certificate",
                material,
                "label",
                label,
                "names",
                names));
  }

  private static byte[] der(Node material) {
    String text = material.asString();
    try {
      String label = material.key().equals("key") ? Pem.PUBLIC_KEY : Pem.CERTIFICATE;
      return text.contains("-----")
          ? Pem.decode(text, label, "")
          : Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException | SkillmoatException e) {
      throw material.mistake("\"" + material.key() + "\" must be PEM text, or its base64 body");
    }
  }

  private static String base64(byte[] der) {
    return Base64.getEncoder().encodeToString(der);
  }

  private static boolean matches(String pattern, String name) {
    String[] parts = pattern.split("\\*", -1);
    if (parts.length == 1 || !name.startsWith(parts[0])) {
      return pattern.equals(name);
    }
    int at = parts[0].length();
    for (int i = 1; i < parts.length - 1; i++) {
      at = name.indexOf(parts[i], at);
      if (at < 0) {
        return false;
      }
      at += parts[i].length();
    }
    return name.substring(at).endsWith(parts[parts.length - 1]);
  }
}
