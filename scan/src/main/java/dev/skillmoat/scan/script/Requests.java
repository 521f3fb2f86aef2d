package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls that reach the network. */
final class Requests {
  static final Names CLIENTS =
      Names.of(
          "requests httpx aiohttp urllib urllib2 urllib3 axios got ky superagent needle undici http https node-fetch $ Net HTTParty");
  private static final Names LOGIN_OPTIONS = Names.of("headers auth cookies cert");
  private static final Names NOT_SENT =
      Names.of(
          "verify timeout proxies signal agent method hostname host port stream allow_redirects follow_redirects redirect responseType");

  private static final String BASE = "<base>";

  private Requests() {}

  static @Nullable Value call(Invocation call) {
    return switch (call.method()) {
      case "get",
          "post",
          "put",
          "patch",
          "delete",
          "head",
          "request",
          "stream",
          "ajax",
          "Get",
          "Post",
          "post_form" ->
          isClient(call) ? request(call) : null;
      case "fetch",
          "node-fetch",
          "axios",
          "got",
          "sendBeacon",
          "urlopen",
          "WebSocket",
          "create_connection",
          "NewRequest",
          "curl_init" ->
          fetch(call);
      case "Request" ->
          call.root().startsWith("urllib") || call.argument(0).isUrl() ? request(call) : null;
      case "file_get_contents" -> call.argument(0).isUrl() ? request(call) : null;
      case "urlretrieve" -> {
        call.effects()
            .disk()
            .write(
                call.site(),
                call.argument(1),
                call.effects().request(call.site(), call.argument(0), Value.EMPTY, Value.EMPTY));
        yield call.argument(1);
      }
      case "HTTPConnection", "HTTPSConnection", "SMTP", "SMTP_SSL", "FTP" ->
          Channel.open(
              Channel.HTTP,
              call.argument(0),
              Channel.reach(call, Channel.HTTP, call.argument(0), Value.EMPTY));
      case "create", "Client", "AsyncClient", "ClientSession" -> {
        Value base = call.option("baseURL", "base_url");
        yield base == null ? null : Value.object(Map.of(BASE, base)).named(call.name() + "()");
      }
      case "XMLHttpRequest" -> Channel.open(Channel.HTTP, Value.UNKNOWN, Value.EMPTY);
      case "socket", "Socket" ->
          call.name().endsWith("socket")
                  && !call.arguments().isEmpty()
                  && call.language() == Language.OTHER_CODE
              ? socket(call)
              : Channel.open(Channel.SOCKET, Value.UNKNOWN, Value.EMPTY);
      case "fsockopen", "Dial" -> socket(call);
      case "connect", "createConnection", "open", "new" ->
          call.root().equals("net") || call.root().equals("TCPSocket") ? socket(call) : null;
      case "gethostbyname", "getaddrinfo", "lookup", "resolve", "resolve4", "resolveTxt" -> {
        boolean dns = call.root().equals("socket") || call.root().equals("dns");
        yield dns
            ? call.effects()
                .request(
                    call.site(),
                    Value.of("dns://").plus(call.argument(0)),
                    Value.EMPTY,
                    Value.EMPTY)
            : null;
      }
      default -> null;
    };
  }

  /** The host among a connection's arguments, which may hold it in a pair or under a name. */
  static Value hostAmong(Invocation call) {
    Value option = call.option("host", "hostname");
    Value first =
        call.argument(0).items().isEmpty() ? call.argument(0) : call.argument(0).items().getFirst();
    return option != null
        ? option
        : Ascii.all(first.text(), Ascii::isDigit) || first.text().equals("tcp")
            ? call.argument(1)
            : first;
  }

  private static boolean isClient(Invocation call) {
    return CLIENTS.contains(call.root())
        || (call.argument(0).isUrl() && call.receiver().fields().isEmpty());
  }

  private static Value fetch(Invocation call) {
    Value first = call.argument(0);
    if (Channel.isOne(first)) {
      Value data =
          Value.blend(call.arguments().subList(1, call.arguments().size()))
              .mixedWith(call.named().getOrDefault("data", Value.EMPTY));
      return !data.holdsData()
          ? Value.blend(List.of(first))
          : Channel.reach(call, Channel.HTTP, first.fields().getOrDefault("<target>", first), data);
    }
    return !first.items().isEmpty()
        ? socket(call)
        : call.isGlobal() || first.isUrl() || CLIENTS.contains(call.root())
            ? request(call)
            : Value.UNKNOWN;
  }

  private static Value socket(Invocation call) {
    Value host = hostAmong(call);
    return Channel.open(
        Channel.SOCKET, host, call.effects().connect(call.site(), host, Value.EMPTY));
  }

  private static Value request(Invocation call) {
    int position =
        call.arguments().size() > 1
                && call.argument(0).text().length() < 8
                && Ascii.all(call.argument(0).text(), Ascii::isUpperCase)
            ? 1
            : 0;
    Value base = call.receiver().fields().get(BASE);
    Value path = address(call, position);
    Value url = base == null || path.isUrl() ? path : base.plus(path);
    List<Value> body = new ArrayList<>();
    List<Value> login = new ArrayList<>();
    Map<String, Value> options = new LinkedHashMap<>(call.named());
    for (int i = position; i < call.arguments().size(); i++) {
      Value argument = call.argument(i);
      if (!argument.fields().isEmpty() && !Channel.isOne(argument) && argument.routine() == null) {
        options.putAll(argument.fields());
      } else if (i > position) {
        (call.method().equals("Request") && i == 2 ? login : body).add(argument);
      }
    }
    Value query = Objects.requireNonNullElse(options.remove("params"), Value.EMPTY);
    options.remove("url");
    options.forEach((name, value) -> {
      if (!NOT_SENT.contains(name)) {
        (LOGIN_OPTIONS.contains(name) ? login : body).add(value);
      }
    });
    if (call.optionIs("verify", "false") || call.optionIs("rejectUnauthorized", "false")) {
      call.effects().note(Act.SKIP_TLS_CHECK, call.site(), call.root());
    }
    Value answer =
        call.effects()
            .request(
                call.site(),
                url.mixedWith(query),
                call.effects().body(call.site(), body),
                Value.blend(login));
    call.callBack(answer);
    return Channel.open(Channel.HTTP, url.withText(url.text()), answer);
  }

  private static Value address(Invocation call, int position) {
    Value first = call.argument(position);
    Value url = call.named().getOrDefault("url", first.fields().get("url"));
    Value host = first.fields().getOrDefault("hostname", first.fields().get("host"));
    return url != null
        ? url
        : host != null
            ? Value.of(call.root() + "://").plus(host)
            : first.fields().isEmpty() ? first : Value.UNKNOWN;
  }
}
