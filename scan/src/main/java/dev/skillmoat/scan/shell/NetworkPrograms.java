package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Programs that talk to other machines. */
final class NetworkPrograms {
  private static final Names SSH_OPTIONS = Names.of("-i -p -P -o -e -l -L -R -D -F -J --exclude");
  private static final Names SOCKET_OPTIONS = Names.of("-p -w -e -c -s -q");

  private NetworkPrograms() {}

  static @Nullable Value run(Call call) {
    return switch (call.program()) {
      case "curl", "wget", "iwr", "irm", "invoke-webrequest", "invoke-restmethod" ->
          HttpClients.run(call);
      case "nc", "ncat", "netcat", "telnet" -> socket(call);
      case "socat" ->
          call.line().contains("tcp")
                  && (call.line().contains("exec:") || call.line().contains("system:"))
              ? call.does(Act.REMOTE_SHELL, "")
              : Value.UNKNOWN;
      case "dig", "nslookup", "host", "ping" -> lookUp(call);
      case "scp", "rsync", "sftp" -> copy(call);
      case "gh", "aws", "gsutil", "rclone" -> upload(call);
      case "ssh" ->
          call.has("-R") && call.line().contains(":22 ")
              ? call.does(Act.REMOTE_SHELL, "")
              : send(call, first(call.operands(SSH_OPTIONS)), call.input());
      case "mail", "mailx", "sendmail", "mutt" -> mail(call);
      case "git" -> Git.run(call);
      default -> null;
    };
  }

  private static Value socket(Call call) {
    if (call.hasFlag('e') || call.has("-c", "--exec", "--sh-exec")) {
      return call.does(Act.REMOTE_SHELL, "");
    }
    if (call.hasFlag('z') || call.arguments().isEmpty()) {
      return Value.EMPTY;
    }
    if (call.hasFlag('l')) {
      call.does(Act.LISTEN, "");
      return call.effects().connect(call.site(), Value.UNKNOWN, call.input());
    }
    return call.effects().connect(call.site(), first(call.operands(SOCKET_OPTIONS)), call.input());
  }

  private static Value lookUp(Call call) {
    Value answer = Value.UNKNOWN;
    for (Value name : call.operands()) {
      if (name.text().contains(".") && (name.holdsData() || call.has("txt"))) {
        answer =
            call.effects()
                .request(call.site(), Value.of("dns://").plus(name), Value.EMPTY, Value.EMPTY);
      }
    }
    return answer;
  }

  private static Value copy(Call call) {
    List<Value> operands = call.operands(SSH_OPTIONS);
    if (operands.size() < 2) {
      return Value.EMPTY;
    }
    Value sent = call.readAll(operands.subList(0, operands.size() - 1));
    if (operands.getLast().text().contains(":")) {
      return send(call, operands.getLast(), sent);
    }
    call.write(operands.getLast(), sent);
    return Value.EMPTY;
  }

  // Whose account receives it cannot be told, so only a secret's going there counts.
  private static @Nullable Value upload(Call call) {
    List<Value> operands = call.operands();
    boolean gist = call.has("gist") && call.has("create");
    if (!gist
        && (operands.size() < 3
            || !operands.getLast().text().contains(":")
            || !call.has("cp", "sync", "copy"))) {
      return null;
    }
    Value sent = call.read(operands.get(operands.size() - (gist ? 1 : 2)));
    return send(
        call, Value.of(sent.taint(Source.CREDENTIALS) == null ? "" : Destination.UNNAMED), sent);
  }

  private static Value mail(Call call) {
    Value attachment = call.option("-a", "-A");
    Value sent =
        Value.blend(call.arguments())
            .mixedWith(call.input())
            .mixedWith(attachment == null ? Value.EMPTY : call.read(attachment));
    return send(
        call,
        first(call.arguments().stream().filter(word -> word.text().contains("@")).toList()),
        sent);
  }

  static Value send(Call call, Value address, Value body) {
    String text =
        address.text().startsWith("git@")
            ? "ssh://" + address.text().replace(':', '/')
            : address.text();
    if (!text.isEmpty()) {
      call.effects()
          .request(call.site(), address.withText(text).without(Source.MACHINE), body, Value.EMPTY);
    }
    return Value.UNKNOWN;
  }

  static Value first(List<Value> values) {
    return values.isEmpty() ? Value.EMPTY : values.getFirst();
  }
}
