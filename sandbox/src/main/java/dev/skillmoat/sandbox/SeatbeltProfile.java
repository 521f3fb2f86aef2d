package dev.skillmoat.sandbox;

import java.nio.file.Path;
import java.util.List;

/** A policy as a profile for {@code sandbox-exec}. Of two rules that fit, the later one decides. */
final class SeatbeltProfile {
  private static final String BASE =
      """
      (version 1)
      (deny default)
      (allow process-exec process-fork)
      (allow signal (target same-sandbox))
      (deny process-info* nvram* iokit-get-properties)
      (allow process-info* (target same-sandbox))
      (allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.")
        (sysctl-name-prefix "kern.os") (sysctl-name "kern.version" "kern.hostname" "kern.argmax"
        "kern.maxfilesperproc" "kern.usrstack64" "kern.secure_kernel" "vm.loadavg"))
      (allow ipc-posix-sem)
      (allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
      (allow file-read-metadata)
      (allow file-read* (literal "/" "/dev/random" "/dev/urandom") (subpath "/dev/fd"))
      (allow file-read* file-write-data (literal "/dev/null" "/dev/zero" "/dev/fd/1" "/dev/fd/2"))
      """;

  private static final String INTERNET =
      """
      (allow network-outbound (remote ip "*:*") (literal "/private/var/run/mDNSResponder"))
      (allow network-bind network-inbound (local ip "*:*"))
      (allow system-socket (socket-domain AF_SYSTEM))
      (allow mach-lookup (global-name "com.apple.SystemConfiguration.DNSConfiguration"
        "com.apple.SystemConfiguration.configd" "com.apple.trustd.agent"))
      """;

  private static final List<Path> SYSTEM =
      SystemFiles.paths(
          "/",
          "usr bin sbin nix/store opt/homebrew opt/local System/Library System/Cryptexes"
              + " System/Volumes/Preboot/Cryptexes Library/Apple Library/Frameworks"
              + " Library/Developer/CommandLineTools Applications/Xcode.app private/etc/ssl"
              + " private/etc/hosts private/etc/services private/etc/protocols"
              + " private/var/db/timezone private/var/db/dyld private/var/select");

  private static final String READ = "file-read* file-map-executable";

  private final StringBuilder text = new StringBuilder(BASE);

  private SeatbeltProfile() {}

  static String of(SandboxPolicy policy, Path skillCopy, Path scratch, int proxyPort) {
    var profile = new SeatbeltProfile();
    profile.rule("allow " + READ, "subpath", SYSTEM);
    profile.rule("deny file-read*", "subpath", policy.hidden());
    profile.rule("allow " + READ, "subpath", policy.interpreters());
    profile.rule("allow file-write* " + READ, "subpath", policy.writable());
    profile.rule("allow file-write* " + READ, "subpath", List.of(scratch));
    profile.rule("allow " + READ, "subpath", policy.readable());
    profile.rule("allow " + READ, "subpath", List.of(skillCopy));
    for (Path path : policy.readable()) {
      if (!RealPaths.holdsAny(path, policy.writable())) {
        profile.keep(path, policy);
      }
    }
    for (Path path : policy.readOnly()) {
      profile.keep(path, policy);
    }
    // The original may have changed since it was checked.
    profile.keep(policy.skillFolder(), policy);
    profile.rule("deny file-read-data", "subpath", List.of(policy.skillFolder()));
    if (policy.network() == Network.OPEN) {
      profile.text.append(INTERNET);
    } else if (policy.network() == Network.FILTERED) {
      profile.text.append("(allow network-outbound (remote ip \"localhost:" + proxyPort + "\"))\n");
    }
    return profile.text.toString();
  }

  /** Denies writing under a path, and renaming a folder above it. */
  private void keep(Path path, SandboxPolicy policy) {
    rule("deny file-write*", "subpath", List.of(path));
    for (Path parent = path.getParent();
        parent != null && RealPaths.isUnder(parent, policy.writable());
        parent = parent.getParent()) {
      rule("deny file-write-unlink", "literal", List.of(parent));
    }
    for (Path granted : policy.writable()) {
      if (granted.startsWith(path) && !granted.equals(path)) {
        rule("allow file-write*", "subpath", List.of(granted));
      }
    }
  }

  // A rule with no filter would apply to every file, so an empty list writes no rule.
  private void rule(String action, String filter, List<Path> paths) {
    for (Path path : paths) {
      String quoted = path.toString().replace("\\", "\\\\").replace("\"", "\\\"");
      String rule = "(" + action + " (" + filter + " \"" + quoted.replace("\n", "\\n") + "\"))\n";
      text.append(rule);
    }
  }
}
