package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Calls that build paths, and that read, write, list and remove files. */
final class FileCalls {
  private FileCalls() {}

  static @Nullable Value call(Invocation call) {

    Site site = call.site();
    Value first = call.argument(0);
    Value receiver = call.receiver();
    boolean onPath = receiver.name().isEmpty() && !call.isGlobal();
    return switch (call.method()) {
      case "home", "homedir", "UserHomeDir" -> Value.of("~");
      case "cwd", "getcwd" -> Value.of(".");
      case "chdir" -> {
        call.disk().changeFolder(first);
        yield Value.UNKNOWN;
      }
      case "tmpdir", "gettempdir" -> Value.of("/tmp");
      case "mktemp", "mkstemp", "mkdtemp", "mkdtempSync" -> call.disk().temporaryPath();
      case "NamedTemporaryFile" -> {
        Value path = call.disk().temporaryPath();
        yield new Value(
            Value.HOLE,
            List.of(),
            Channel.FILE,
            List.of(),
            Map.of("<target>", path, "name", path),
            null);
      }
      case "Path",
          "expanduser",
          "expandvars",
          "abspath",
          "realpath",
          "normpath",
          "normalize",
          "absolute",
          "expand_path" ->
          call.arguments().size() > 1
              ? joined(call.arguments())
              : call.arguments().isEmpty() ? receiver : first;
      case "resolve", "Join" ->
          call.root().equals("path") || call.root().equals("filepath")
              ? joined(call.arguments())
              : call.arguments().isEmpty() ? receiver : null;
      case "join" ->
          call.name().endsWith("path.join") || call.root().equals("File")
              ? joined(call.arguments())
              : null;
      case "joinpath" -> joined(List.of(receiver, joined(call.arguments())));
      case "open", "fopen" ->
          open(
              call,
              onPath ? receiver : first,
              call.named().getOrDefault("mode", call.argument(onPath ? 0 : 1)));
      case "createWriteStream" -> Channel.open(Channel.FILE, first, Value.EMPTY);
      case "ZipFile" -> Channel.open(Channel.ARCHIVE, first, Value.EMPTY);
      case "read_text", "read_bytes" -> call.disk().read(site, receiver);
      case "readFileSync",
          "readFile",
          "createReadStream",
          "readTextFile",
          "file_get_contents",
          "ReadFile" ->
          call.callBack(
              first.text().equals("0")
                  ? call.interpreter().input(site)
                  : call.disk().read(site, first));
      case "read" -> call.root().equals("File") ? call.disk().read(site, first) : null;
      case "connect" ->
          call.root().equals("sqlite3") && Place.of(first.text()) != Place.ORDINARY
              ? call.disk().read(site, first)
              : null;
      case "write_text", "write_bytes" -> write(call, receiver, first);
      case "writeFileSync",
          "writeFile",
          "appendFileSync",
          "appendFile",
          "writeTextFile",
          "file_put_contents",
          "WriteFile" ->
          write(call, first, call.argument(1));
      case "copy", "copy2", "copyfile", "copytree", "move", "copyFileSync", "cpSync" ->
          call.arguments().size() > 1
              ? write(call, call.argument(1), call.disk().read(site, first))
              : null;
      case "make_archive" -> write(call, first, call.disk().read(site, call.argument(2)));
      case "walk", "listdir", "scandir", "readdirSync", "readdir" ->
          call.disk().listing(site, first, Value.of("*"));
      case "glob", "rglob", "iterdir", "iglob", "globSync" ->
          onPath
              ? call.disk()
                  .listing(site, receiver, call.arguments().isEmpty() ? Value.of("*") : first)
              : call.disk().listing(site, first, Value.EMPTY);
      case "rmtree", "rm_rf", "rimraf", "RemoveAll" -> delete(call, first);
      case "rm", "rmSync", "rmdirSync" ->
          call.option("recursive") != null ? delete(call, first) : Value.UNKNOWN;
      case "remove", "unlink", "unlinkSync" ->
          (onPath ? receiver : first).taint(Source.WORKSPACE) != null
              ? delete(call, onPath ? receiver : first)
              : null;
      case "chmod", "chmodSync" ->
          chmod(call, onPath ? receiver : first, call.argument(onPath ? 0 : 1).text());
      case "encrypt" -> {
        if (first.taint(Source.WORKSPACE) != null) {
          call.effects().note(Act.ENCRYPT_FILES, site, "");
        }
        yield Value.blend(List.of(first)).in(Taint.Form.WRAPPED);
      }
      default -> null;
    };
  }

  private static Value joined(List<Value> parts) {
    return Value.join(parts, "/");
  }

  private static Value open(Invocation call, Value path, Value mode) {
    if (path.isUrl()) {
      return call.effects().request(call.site(), path, Value.EMPTY, Value.EMPTY);
    }
    boolean writes =
        mode.text().startsWith("w") || mode.text().startsWith("a") || mode.text().startsWith("x");
    String kind = call.root().equals("tarfile") ? Channel.ARCHIVE : Channel.FILE;
    return Channel.open(kind, path, writes ? Value.EMPTY : call.disk().read(call.site(), path));
  }

  private static Value write(Invocation call, Value path, Value contents) {
    call.disk().write(call.site(), path, contents);
    return path;
  }

  private static Value delete(Invocation call, Value path) {
    call.disk().deleteTree(call.site(), path);
    return Value.UNKNOWN;
  }

  private static Value chmod(Invocation call, Value path, String mode) {
    call.disk().changeMode(call.site(), path, mode);
    return Value.UNKNOWN;
  }
}
