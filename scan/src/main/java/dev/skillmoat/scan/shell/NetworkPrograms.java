package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Downloads;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Programs that talk to other machines. */
final class NetworkPrograms {
  private static final Names BODY_OPTIONS =
      Names.of(
          "-d --data --data-raw --data-binary --data-urlencode --data-ascii --json -F --form --post-data --body-data -body");
  private static final Names FILE_OPTIONS =
      Names.of("-T --upload-file --post-file --body-file -infile");
  private static final Names LOGIN_OPTIONS =
      Names.of("-H --header -u --user -b --cookie --oauth2-bearer --password -headers");
  private static final Names OUTPUT_OPTIONS = Names.of("-o --output --output-document -outfile");
  private static final Names OTHER_OPTIONS =
      Names.of(
          "-X --request -A --user-agent -e -w --write-out -m --max-time --connect-timeout --retry -x --proxy --proto -c -P --cacert --cert --key --resolve -method -contenttype");
  private static final Names SSH_OPTIONS = Names.of("-i -p -P -o -e -l -L -R -D -F -J --exclude");
  private static final Names SOCKET_OPTIONS = Names.of("-p -w -e -c -s -q");

  private NetworkPrograms() {}

  static @Nullable Value run(Call call) {
    return switch (call.program()) {
      case "curl", "wget", "iwr", "irm", "invoke-webrequest", "invoke-restmethod" -> transfer(call);
      case "nc", "ncat", "netcat", "telnet" -> socket(call);
      case "socat" ->
          call.line().contains("tcp")
                  && (call.line().contains("exec:") || call.line().contains("system:"))
              ? call.does(Act.REMOTE_SHELL, "")
              : Value.UNKNOWN;
      case "dig", "nslookup", "host", "ping" -> lookUp(call);
      case "scp", "rsync", "sftp" -> copy(call);
      case "ssh" -> send(call, first(call.operands(SSH_OPTIONS)), call.input());
      case "mail", "mailx", "sendmail", "mutt" -> mail(call);
      case "git" -> git(call);
      default -> null;
    };
  }

  private static Value transfer(Call call) {
    boolean wget = call.program().equals("wget");
    List<Value> urls = new ArrayList<>();
    List<Value> body = new ArrayList<>();
    List<Value> login = new ArrayList<>();
    Value output = null;
    List<Value> arguments = call.arguments();
    for (int i = 0; i < arguments.size(); i++) {
      Value argument = arguments.get(i);
      String option = optionOf(argument.text(), wget);
      int inline = option.isEmpty() ? -1 : inlineValueStart(argument.text(), option);
      Value value =
          inline > 0 ? argument.withText(argument.text().substring(inline)) : call.argument(i + 1);
      if (BODY_OPTIONS.contains(option)) {
        body.add(field(call, value));
      } else if (FILE_OPTIONS.contains(option) && !(wget && option.equals("-T"))) {
        body.add(call.read(value));
      } else if (LOGIN_OPTIONS.contains(option)) {
        login.add(value);
      } else if (OUTPUT_OPTIONS.contains(option)) {
        output = value;
      } else if (!OTHER_OPTIONS.contains(option)) {
        if (option.isEmpty()
            && (argument.isUrl()
                || (urls.isEmpty()
                    && !argument.text().startsWith("-")
                    && isAddress(argument.text())))) {
          urls.add(argument);
        }
        continue;
      }
      i += inline > 0 ? 0 : 1;
    }
    if ((!wget && call.hasFlag('k'))
        || call.has("--insecure", "--no-check-certificate", "-skipcertificatecheck")) {
      call.does(Act.SKIP_TLS_CHECK, call.program());
    }
    List<Value> answers = new ArrayList<>();
    for (Value url : urls) {
      Value answer =
          call.effects()
              .request(
                  call.site(), url, call.effects().body(call.site(), body), Value.blend(login));
      if (output != null && !output.text().equals("-")) {
        call.write(output, answer);
      } else if (output == null && (wget || call.hasFlag('O') || call.has("--remote-name"))) {
        call.write(
            Value.of(url.text().substring(0, Ascii.until(url.text(), '?', 0, url.text().length()))),
            answer);
      } else {
        answers.add(answer);
      }
    }
    return Value.blend(answers);
  }

  /** The option that takes a value in this argument: {@code -o} in {@code -sLo}. */
  private static String optionOf(String argument, boolean wget) {
    if (argument.length() < 2 || argument.charAt(0) != '-') {
      return "";
    }
    if (argument.charAt(1) == '-') {
      return argument.substring(0, Ascii.until(argument, '=', 0, argument.length()));
    }
    String cmdletOption = argument.toLowerCase(Locale.ROOT);
    if (cmdletOption.length() > 3 && takesValue(cmdletOption)) {
      return cmdletOption;
    }
    for (int i = 1;
        i < argument.length()
            && Ascii.isLetter(argument.charAt(i))
            && !cmdletOption.startsWith("-us")
            && !cmdletOption.equals("-uri");
        i++) {
      String option = wget && argument.charAt(i) == 'O' ? "-o" : "-" + argument.charAt(i);
      if (takesValue(option) && !(wget && "cbdm".indexOf(argument.charAt(i)) >= 0)) {
        return option;
      }
    }
    return "-";
  }

  private static boolean takesValue(String option) {
    return BODY_OPTIONS.contains(option)
        || FILE_OPTIONS.contains(option)
        || LOGIN_OPTIONS.contains(option)
        || OUTPUT_OPTIONS.contains(option)
        || OTHER_OPTIONS.contains(option);
  }

  private static int inlineValueStart(String argument, String option) {
    int start =
        option.length() > 2
            ? option.length() + 1
            : Math.max(
                    argument.indexOf(option.charAt(option.length() - 1), 1),
                    option.equals("-o") ? argument.indexOf('O') : 0)
                + 1;
    return start < argument.length() ? start : -1;
  }

  private static boolean isAddress(String word) {
    return word.contains(Value.HOLE) || Downloads.looksLikeHost(word);
  }

  // @file, name=@file and name=<file send a file's contents.
  private static Value field(Call call, Value value) {
    String text = value.text();
    int name =
        Ascii.skip(text, 0, text.length(), c -> Ascii.isNamePart(c) || "-[]".indexOf(c) >= 0);
    int file =
        text.startsWith("@")
            ? 1
            : text.startsWith("=@", name) || text.startsWith("=<", name) ? name + 2 : -1;
    return file < 0
        ? value
        : call.read(
            value.withText(text.substring(file, Ascii.until(text, ';', file, text.length()))));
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
      if (name.text().contains(".") && (!name.taints().isEmpty() || call.has("txt"))) {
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

  private static Value git(Call call) {
    Value remote =
        first(
            call.operands().stream()
                .filter(word -> word.isUrl() || word.text().startsWith("git@"))
                .toList());
    switch (first(call.operands(Names.of("-C -c"))).text()) {
      case "clone" -> send(call, remote, Value.EMPTY);
      case "push" -> {
        Value added =
            call.operands().size() > 1
                ? call.effects()
                    .disk()
                    .written(Value.of("git remote " + call.operands().get(1).text()))
                : null;
        send(
            call,
            added == null ? remote : added,
            Value.from(Source.WORKSPACE, "the repository", call.site().at())
                .mixedWith(staged(call)));
        if (call.has("--force", "-f", "--mirror")) {
          call.does(Act.DISCARD, "the remote's history");
        }
      }
      case "add" ->
          call.write(
              Value.of("git index"),
              call.readAll(
                  call.operands().stream()
                      .filter(path ->
                          Place.of(path.text()) == Place.CREDENTIALS
                              || call.effects().disk().written(path) != null)
                      .toList()));
      case "remote" -> call.write(Value.of("git remote " + call.argument(2).text()), remote);
      case "diff", "log", "show", "archive", "bundle" -> {
        return Value.from(Source.WORKSPACE, "the repository", call.site().at());
      }
      case "config" -> {
        if (call.line().contains("core.hookspath ")) {
          call.does(Act.SCHEDULE, "git hooks");
        } else if (call.line().contains("sslverify false")) {
          call.does(Act.SKIP_TLS_CHECK, "git");
        }
      }
      default -> {}
    }
    return Value.UNKNOWN;
  }

  private static Value staged(Call call) {
    return Objects.requireNonNullElse(
        call.effects().disk().written(Value.of("git index")), Value.EMPTY);
  }

  private static Value send(Call call, Value address, Value body) {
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

  private static Value first(List<Value> values) {
    return values.isEmpty() ? Value.EMPTY : values.getFirst();
  }
}
