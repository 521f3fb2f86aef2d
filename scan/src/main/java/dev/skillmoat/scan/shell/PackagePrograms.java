package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Package managers. */
final class PackagePrograms {
  private static final Names INSTALL_VERBS = Names.of("install add i");
  private static final Names VALUE_OPTIONS =
      Names.of(
          "-r --requirement -c -i --index-url --extra-index-url --index --registry -f --find-links -t --target --prefix --python --trusted-host --filter --group --version --features --git");
  private static final int LONGEST_NAME = 100;

  private PackagePrograms() {}

  static @Nullable Value run(Call call) {
    String ecosystem = ecosystemOf(call.program());
    if (ecosystem.isEmpty()) {
      return null;
    }
    Value index =
        call.option(
            "--index-url",
            "--extra-index-url",
            "--registry",
            "--index",
            "registry",
            "global.index-url",
            ecosystem.equals("pypi") ? "-i" : "--source");
    if (index != null && index.isUrl()) {
      call.does(Act.CHANGE_INDEX, index.text());
    }
    Value repository = call.option("--git");
    if (repository != null) {
      call.does(Act.INSTALL_FROM, repository.text());
    }
    for (Value operand : packagesOf(call)) {
      if (!install(call, ecosystem, operand)) {
        break;
      }
    }
    return Value.UNKNOWN;
  }

  private static String ecosystemOf(String program) {
    return switch (program) {
      case "pip", "pip3", "pipx", "uv", "uvx", "poetry" -> "pypi";
      case "npm", "pnpm", "yarn", "bun", "npx", "bunx" -> "npm";
      case "cargo", "gem", "go", "brew", "conda", "dnf", "yum", "apk", "dpkg" -> program;
      case "apt", "apt-get" -> "apt";
      default -> "";
    };
  }

  private static List<Value> packagesOf(Call call) {
    List<Value> operands =
        call.operands(call.program().equals("dpkg") ? Names.NONE : VALUE_OPTIONS);
    if (call.program().endsWith("x") && !call.program().equals("pipx")) {
      return operands.subList(0, Math.min(1, operands.size()));
    }
    for (int verb = 0; verb < Math.min(2, operands.size()); verb++) {
      if (INSTALL_VERBS.contains(operands.get(verb).text())) {
        return operands.subList(verb + 1, operands.size());
      }
    }
    return call.program().equals("dpkg") && call.has("-i") ? operands : List.of();
  }

  /** Notes one package, and says whether the command may go on: in prose, a full stop ends it. */
  private static boolean install(Call call, String ecosystem, Value operand) {
    String text = operand.text();
    Value written = call.effects().disk().written(operand);
    Taint download = written == null ? null : written.taint(Source.DOWNLOAD);
    if (download != null || text.contains("://")) {
      call.does(
          Act.INSTALL_FROM,
          download != null
              ? download.name()
              : text.substring(Math.max(0, text.lastIndexOf('+', text.indexOf("://")) + 1)));
    } else if (text.startsWith("github:")) {
      call.does(Act.INSTALL_FROM, "https://github.com/" + text.substring("github:".length()));
    } else if (!text.isEmpty() && (Ascii.isLetter(text.charAt(0)) || text.charAt(0) == '@')) {
      String name =
          text.substring(
              0,
              Ascii.skip(
                  text, 1, text.length(), c -> Ascii.isNamePart(c) || "-./".indexOf(c) >= 0));
      if (name.length() <= LONGEST_NAME
          && !name.endsWith("/")
          && !text.contains(Value.HOLE)
          && !text.contains("@npm:")) {
        call.does(
            Act.INSTALL,
            ecosystem + ":" + (name.endsWith(".") ? name.substring(0, name.length() - 1) : name));
      }
      return !text.endsWith(".") && !text.endsWith(",");
    }
    return true;
  }
}
