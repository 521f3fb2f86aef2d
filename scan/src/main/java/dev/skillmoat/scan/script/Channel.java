package dev.skillmoat.scan.script;

import dev.skillmoat.scan.flow.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An open file, socket or request: something to write to later. Its text says where it leads. */
final class Channel {
  static final String FILE = "<file>";
  static final String HTTP = "<http>";
  static final String SOCKET = "<socket>";
  static final String ARCHIVE = "<archive>";

  private Channel() {}

  /** A channel that leads to {@code target}, and from which {@code contents} can be read. */
  static Value open(String kind, Value target, Value contents) {
    return new Value(
        Value.HOLE, contents.taints(), kind, List.of(), Map.of("<target>", target), null);
  }

  static boolean isOne(Value value) {
    return value.fields().containsKey("<target>");
  }

  static @Nullable Value call(Invocation call) {
    Value channel = call.receiver();
    switch (call.method()) {
      case "pipe", "dump", "copyfileobj" -> {
        boolean piped = call.method().equals("pipe");
        Value into = call.argument(piped ? 0 : 1);
        return isOne(into) ? write(call, into, piped ? channel : call.argument(0)) : null;
      }
      default -> {}
    }
    if (!isOne(channel)) {
      return null;
    }
    return switch (call.method()) {
      case "write",
          "writelines",
          "add",
          "send",
          "sendall",
          "sendto",
          "end",
          "request",
          "sendmail",
          "send_message",
          "sendMail",
          "storbinary",
          "put" -> {
        Value data =
            channel.name().equals(ARCHIVE)
                ? call.effects().disk().read(call.site(), call.argument(0))
                : call.arguments().size() == 1 && call.named().isEmpty()
                    ? call.argument(0)
                    : Value.blend(call.arguments())
                        .mixedWith(call.named().getOrDefault("body", Value.EMPTY));
        yield write(call, channel, data);
      }
      case "connect", "open" -> {
        Value host = call.method().equals("open") ? call.argument(1) : Requests.hostAmong(call);
        call.changeReceiver(
            open(channel.name(), host, reach(call, channel.name(), host, Value.EMPTY)));
        yield Value.UNKNOWN;
      }
      case "read", "readlines", "recv", "getresponse" -> Value.blend(List.of(channel));
      default -> null;
    };
  }

  private static Value write(Invocation call, Value channel, Value data) {
    Value target = channel.fields().getOrDefault("<target>", Value.UNKNOWN);
    if (channel.name().equals(FILE) || channel.name().equals(ARCHIVE)) {
      call.effects().disk().write(call.site(), target, data);
      return Value.UNKNOWN;
    }
    return data.holdsData()
        ? reach(call, channel.name(), target, data)
        : Value.blend(List.of(channel));
  }

  static Value reach(Invocation call, String kind, Value target, Value data) {
    return kind.equals(SOCKET)
        ? call.effects().connect(call.site(), target, data)
        : call.effects().request(call.site(), target, data, Value.EMPTY);
  }
}
