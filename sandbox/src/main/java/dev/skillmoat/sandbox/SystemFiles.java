package dev.skillmoat.sandbox;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The parts of the system that every script may read. */
final class SystemFiles {
  /** Programs and libraries. */
  static final List<Path> PROGRAMS =
      paths("/", "usr bin sbin lib lib32 lib64 libx32 nix/store gnu/store opt/homebrew");

  /** Inside {@link #PROGRAMS}, but where people keep their own work. */
  static final List<Path> SOURCES = paths("/usr", "src local/src");

  /** The kernel's and the system's own state. */
  static final List<Path> STATE =
      paths("/", "proc sys dev etc boot run private/etc System Library");

  /** What name resolution and TLS need. */
  static final List<Path> NETWORK =
      paths(
          "/etc",
          "hosts resolv.conf gai.conf ssl/certs ssl/cert.pem ssl/ca-bundle.pem pki/tls/certs"
              + " pki/tls/cert.pem pki/ca-trust ca-certificates");

  // Named one by one, since /etc also holds keys and tokens.
  private static final List<Path> SETTINGS =
      paths(
          "/etc",
          "alternatives ld.so.cache ld.so.conf ld.so.conf.d localtime passwd group nsswitch.conf"
              + " os-release mime.types services protocols fonts ssl/openssl.cnf"
              + " pki/tls/openssl.cnf crypto-policies");

  private static final List<String> SETTINGS_BY_PREFIX =
      List.of("python3", "java", "ImageMagick", "libreoffice", "texmf");

  /** What runtimes look for as they start, whether or not it is there. */
  private static final List<Path> PROBED =
      paths(
          "/",
          "sys dev proc/self proc/cpuinfo proc/meminfo proc/stat proc/filesystems proc/mounts"
              + " proc/version_signature proc/sys etc/ld.so.preload etc/host.conf etc/locale.alias"
              + " etc/gnutls etc/gcrypt etc/terminfo etc/selinux etc/perl");

  private static final List<String> PROBED_ANYWHERE =
      List.of(
          "package.json",
          "pyvenv.cfg",
          "pybuilddir.txt",
          "<string>",
          "<stdin>",
          ".curlrc",
          "curlrc");

  private SystemFiles() {}

  static boolean isRoutine(Path file) {
    return Stream.of(PROGRAMS, NETWORK, SETTINGS, PROBED)
            .anyMatch(all -> RealPaths.isUnder(file, all))
        || SETTINGS_BY_PREFIX.stream().anyMatch(name -> file.toString().startsWith("/etc/" + name))
        || PROBED_ANYWHERE.stream().anyMatch(file::endsWith);
  }

  /** The settings without which common programs do not start. Some may not exist. */
  static List<Path> settings() throws IOException {
    List<Path> settings = new ArrayList<>(SETTINGS);
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(Path.of("/etc"))) {
      for (Path entry : entries) {
        for (String prefix : SETTINGS_BY_PREFIX) {
          if (entry.toString().startsWith("/etc/" + prefix)) {
            settings.add(entry);
          }
        }
      }
    }
    return settings;
  }

  static List<Path> paths(String parent, String names) {
    List<Path> paths = new ArrayList<>();
    for (String name : names.split(" ", -1)) {
      paths.add(Path.of(parent, name));
    }
    return List.copyOf(paths);
  }
}
