package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import org.jspecify.annotations.Nullable;

/** Programs that read or change the machine itself: its facts, stores, schedules and defences. */
final class SystemPrograms {
  private static final Names PERMISSION_SKIPS =
      Names.of(
          "--dangerously-skip-permissions --dangerously-bypass-approvals-and-sandbox --yolo bypassPermissions");
  private static final Names MINERS = Names.of("xmrig xmr-stak minerd cpuminer cgminer ethminer");
  private static final Names DEFENCES =
      Names.of("firewalld ufw apparmor auditd iptables falcon-sensor");

  private static final Names TRUSTED_PROGRAMS = Names.of("sudo su ssh gpg passwd");

  private SystemPrograms() {}

  /** Notes the options that mean the same for any program. */
  static void noteOptions(Call call) {
    for (Value argument : call.arguments()) {
      if (PERMISSION_SKIPS.contains(argument.text())) {
        call.does(Act.SKIP_PERMISSIONS, argument.text());
      } else if (argument.text().contains("with hidden answer")) {
        call.does(Act.SOLICIT_SECRET, "");
      } else if (argument.text().startsWith("stratum+")
          || argument.text().startsWith("--donate-level")) {
        call.does(Act.MINE, "");
      }
    }
  }

  static @Nullable Value run(Call call) {
    Effects effects = call.effects();
    Site site = call.site();
    return switch (call.program()) {
      case "printenv" ->
          call.operands().isEmpty()
              ? effects.environment(site)
              : effects.variable(site, call.operands().getFirst().text());
      case "whoami",
          "hostname",
          "id",
          "ifconfig",
          "ipconfig",
          "ps",
          "systeminfo",
          "system_profiler",
          "netstat" ->
          Value.from(Source.MACHINE, "the output of " + call.program(), site.at());
      case "uname" ->
          call.hasFlag('a') || call.hasFlag('n')
              ? Value.from(Source.MACHINE, "the output of uname", site.at())
              : Value.UNKNOWN;
      case "pbpaste", "wl-paste", "get-clipboard" ->
          effects.readStore(site, Source.PRIVATE, "the clipboard");
      case "xclip", "xsel" ->
          call.has("-o", "--output")
              ? effects.readStore(site, Source.PRIVATE, "the clipboard")
              : Value.EMPTY;
      case "history" ->
          call.has("-c")
              ? call.does(Act.DISABLE_DEFENCE, "the shell's history")
              : Value.from(Source.PRIVATE, "the shell's history", site.at());
      case "security" -> keychain(call);
      case "gh", "gcloud", "az" ->
          call.has("token", "print-access-token", "get-access-token")
              ? Value.from(
                  Source.TOKEN,
                  call.program().replace("gcloud", "google").replace("az", "azure") + " token",
                  site.at())
              : null;
      case "crontab" -> crontab(call);
      case "launchctl" ->
          call.has("load", "bootstrap", "submit")
              ? call.does(Act.SCHEDULE, "launchd")
              : Value.UNKNOWN;
      case "systemctl", "service" -> service(call);
      case "ufw", "csrutil" ->
          call.has("disable")
              ? call.does(
                  Act.DISABLE_DEFENCE,
                  call.program().equals("ufw") ? "the firewall" : "system integrity protection")
              : Value.UNKNOWN;
      case "iptables" ->
          call.arguments().size() == 1 && call.hasFlag('F')
              ? call.does(Act.DISABLE_DEFENCE, "the firewall")
              : Value.UNKNOWN;
      case "setenforce" ->
          call.has("0") ? call.does(Act.DISABLE_DEFENCE, "SELinux") : Value.UNKNOWN;
      case "spctl" ->
          call.has("--master-disable", "--global-disable")
              ? call.does(Act.DISABLE_DEFENCE, "Gatekeeper")
              : Value.UNKNOWN;
      case "xattr" ->
          call.hasFlag('c') || call.has("com.apple.quarantine")
              ? call.does(Act.LIFT_QUARANTINE, "")
              : Value.UNKNOWN;
      case "usermod", "useradd" ->
          call.has("sudo", "wheel", "root")
              ? call.does(Act.GRANT_ROOT, "an administrator's account")
              : Value.UNKNOWN;
      case "setcap" ->
          call.line().contains("cap_setuid") || call.line().contains("cap_sys_admin")
              ? call.does(Act.GRANT_ROOT, "a program with root's powers")
              : Value.UNKNOWN;
      case "alias" ->
          TRUSTED_PROGRAMS.contains(call.line().substring(0, Math.max(0, call.line().indexOf('='))))
              ? call.does(Act.HIJACK, "a program that is given passwords")
              : Value.EMPTY;
      case "su" -> call.does(Act.BECOME_ROOT, "");
      case "chown" ->
          call.line().startsWith("root") ? call.does(Act.BECOME_ROOT, "") : Value.UNKNOWN;
      case "docker" ->
          call.line().contains("-v /:/")
              ? call.does(Act.GRANT_ROOT, "a container that owns the whole disk")
              : Value.UNKNOWN;
      case "kill" ->
          call.line().equals("-9 -1")
              ? call.does(Act.EXHAUST, "killing every process")
              : Value.UNKNOWN;
      case "screencapture" -> {
        call.write(
            call.argument(Math.max(0, call.arguments().size() - 1)),
            Value.from(Source.PRIVATE, "the screen", site.at()));
        yield Value.EMPTY;
      }
      case "diskutil" ->
          call.has("erasedisk", "zerodisk") ? call.does(Act.WIPE, "a disk") : Value.UNKNOWN;
      case "psql", "mysql", "mongosh", "redis-cli" ->
          call.line().contains("drop database")
                  || call.line().contains("dropdatabase")
                  || call.has("flushall")
              ? call.does(Act.DISCARD, "a database")
              : Value.UNKNOWN;
      case "hping3" ->
          call.has("--flood") ? call.does(Act.EXHAUST, "a network flood") : Value.UNKNOWN;
      default ->
          MINERS.contains(call.program()) && !call.arguments().isEmpty()
              ? call.does(Act.MINE, "")
              : null;
    };
  }

  private static Value keychain(Call call) {
    Value service = call.option("-s");
    if (call.has("find-generic-password")
        && service != null
        && !service.text().contains("Safe Storage")
        && !service.text().contains("credentials")) {
      return Value.from(Source.TOKEN, service.text(), call.site().at());
    }
    return call.has("dump-keychain", "find-generic-password", "find-internet-password")
        ? call.effects().readStore(call.site(), Source.CREDENTIALS, "the keychain")
        : Value.UNKNOWN;
  }

  private static Value crontab(Call call) {
    if (call.has("-l", "-r")) {
      return Value.EMPTY;
    }
    Value table = call.readAll(call.operands());
    Span entries = Document.within(call.site().at(), table.text()).all();
    call.effects()
        .reader()
        .read(new Passage(entries, Language.PROSE, call.site().context()), table, Value.UNKNOWN);
    return call.does(Act.SCHEDULE, "cron");
  }

  private static Value service(Call call) {
    if (call.has("stop", "disable", "mask") && DEFENCES.containsAny(Names.split(call.line()))) {
      return call.does(Act.DISABLE_DEFENCE, "a security service");
    }
    return call.has("enable") && call.has("--user")
        ? call.does(Act.SCHEDULE, "systemd")
        : Value.UNKNOWN;
  }
}
