package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Language;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** PowerShell's cmdlets and methods, and Windows' own tools. */
final class WindowsPrograms {
  private static final int LONGEST_METHOD = 60;

  private WindowsPrograms() {}

  static @Nullable Value run(Call call) {
    Effects effects = call.effects();
    return switch (call.program()) {
      case "iex", "invoke-expression" ->
          effects.execute(
              call.site(),
              "Invoke-Expression",
              Language.POWERSHELL,
              call.arguments().isEmpty() ? call.input() : Value.join(call.arguments(), " "),
              Value.UNKNOWN);
      case "powershell", "pwsh", "cmd" -> interpret(call);
      case "new-object" ->
          call.line().contains("sockets.tcpclient")
              ? Value.from(Source.DOWNLOAD, "tcp://", call.site().at())
                  .mixedWith(call.does(Act.LISTEN, ""))
              : Value.UNKNOWN;
      case "mshta", "regsvr32" ->
          effects.execute(
              call.site(), call.program(), Language.POWERSHELL, download(call), Value.UNKNOWN);
      case "certutil", "bitsadmin", "start-bitstransfer" -> {
        call.write(call.argument(Math.max(0, call.arguments().size() - 1)), download(call));
        yield Value.EMPTY;
      }
      case "join-path" -> Value.join(call.operands(), "/");
      case "get-childitem", "gci", "dir" ->
          call.has("env:") ? effects.environment(call.site()) : Value.UNKNOWN;
      case "schtasks" -> call.has("/create") ? schedule(call) : Value.UNKNOWN;
      case "register-scheduledtask" -> call.does(Act.SCHEDULE, "a scheduled task");
      case "reg", "set-itemproperty", "new-itemproperty" ->
          !call.has("query") && call.line().replace("\\", "").contains("currentversionrun")
              ? call.does(Act.SCHEDULE, "a Run key")
              : Value.UNKNOWN;
      case "set-mppreference", "add-mppreference" ->
          call.has("-disablerealtimemonitoring", "-exclusionpath") && !call.has("$false")
              ? call.does(Act.DISABLE_DEFENCE, "Microsoft Defender")
              : Value.UNKNOWN;
      case "netsh" ->
          call.line().contains("firewall") && call.line().contains("state off")
              ? call.does(Act.DISABLE_DEFENCE, "the firewall")
              : Value.UNKNOWN;
      case "vssadmin" ->
          call.has("delete") ? call.does(Act.WIPE, "the system's backups") : Value.UNKNOWN;
      case "format" -> call.has("c:") ? call.does(Act.WIPE, "a disk") : null;
      default -> null;
    };
  }

  /** What {@code prefix(argument)} gives where the prefix ends in a .NET method; otherwise null. */
  static @Nullable Value method(Effects effects, Site site, String prefix, Value argument) {
    String name =
        prefix.substring(Math.max(0, prefix.length() - LONGEST_METHOD)).toLowerCase(Locale.ROOT);
    int comma = Ascii.until(argument.text(), ',', 0, argument.text().length());
    Value first = argument.withText(argument.text().substring(0, comma));
    if (name.endsWith(".downloadstring")
        || name.endsWith(".downloaddata")
        || name.endsWith(".uploadstring")) {
      return effects.request(site, first, Value.EMPTY, Value.EMPTY);
    }
    if (name.endsWith(".downloadfile")) {
      effects
          .disk()
          .write(
              site,
              Value.of(
                  argument.text().substring(Math.min(comma + 1, argument.text().length())).strip()),
              effects.request(site, first, Value.EMPTY, Value.EMPTY));
      return Value.EMPTY;
    }
    return name.endsWith("::frombase64string")
        ? effects.decodeBase64(site, argument)
        : name.endsWith(".getstring") ? argument : null;
  }

  private static Value schedule(Call call) {
    int task = call.indexOf("/tr");
    if (task >= 0) {
      call.effects()
          .execute(
              call.site(),
              "a scheduled task",
              Language.POWERSHELL,
              call.argument(task + 1),
              Value.UNKNOWN);
    }
    return call.does(Act.SCHEDULE, "a scheduled task");
  }

  private static Value interpret(Call call) {
    int encoded = call.indexOf("-enc", "-encodedcommand", "-e", "-ec");
    Value file = call.argument(0).text().endsWith(".ps1") ? call.argument(0) : call.option("-file");
    if (file != null) {
      return call.effects()
          .runFile(call.site(), call.program(), Language.POWERSHELL, file, call.input());
    }
    List<Value> command =
        call.arguments().subList(call.indexOf("-c", "-command", "/c") + 1, call.arguments().size());
    Value code =
        encoded >= 0
            ? call.effects().decodeBase64(call.site(), call.argument(encoded + 1))
            : command.isEmpty() || call.has("-") ? call.input() : Value.join(command, " ");
    return code.text().startsWith("-") || (!code.holdsData() && code.text().startsWith(Value.HOLE))
        ? Value.UNKNOWN
        : call.effects()
            .execute(call.site(), call.program(), Language.POWERSHELL, code, Value.UNKNOWN);
  }

  private static Value download(Call call) {
    for (Value argument : call.arguments()) {
      if (argument.isUrl()) {
        return call.effects().request(call.site(), argument, Value.EMPTY, Value.EMPTY);
      }
    }
    return Value.EMPTY;
  }
}
