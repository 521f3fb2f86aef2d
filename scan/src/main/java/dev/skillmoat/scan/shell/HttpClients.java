package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Downloads;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * {@code curl}, {@code wget} and PowerShell's web cmdlets: what they send, where, and what they
 * save.
 */
final class HttpClients {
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

  private HttpClients() {}

  static Value run(Call call) {
    boolean wget = call.program().equals("wget");
    List<Value> urls = new ArrayList<>();
    List<Value> proxies = new ArrayList<>();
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
      } else if (option.equals("-x") || option.equals("--proxy")) {
        proxies.add(value);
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
    Value sent = call.effects().body(call.site(), body);
    Value signIn = Value.blend(login);
    boolean savesByName = wget || call.hasFlag('O') || call.has("--remote-name");
    proxies.forEach(proxy -> call.effects().request(call.site(), proxy, sent, signIn));
    List<Value> answers = new ArrayList<>();
    for (Value url : urls) {
      Value answer = call.effects().request(call.site(), url, sent, signIn);
      if (output != null && !output.text().equals("-")) {
        call.write(output, answer);
      } else if (output == null && savesByName) {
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
}
