package dev.skillmoat.scan.flow;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.hidden.Decoding;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The sources and sinks of one skill. Each language calls these, so each is judged one way. */
public final class Effects {
  private static final int SHELL_TO_SOCKET = 1000;
  private static final int SHORTEST_ORDER = 30;
  private static final int LONGEST_ADDRESS = 2000;

  private static final Names METADATA_SECRETS =
      Names.of("credentials token iam user-data identity");

  private static final Names SECRET_FIELDS = Names.of("credential credentials creds secrets");

  private final Observations seen;
  private final Reader reader;
  private final Budget budget;
  private final Disk disk;
  private int activity;
  private @Nullable Span lastSocket;
  private @Nullable Span lastShell;

  public Effects(Observations seen, Reader reader, Budget budget) {
    this.seen = seen;
    this.reader = reader;
    this.budget = budget;
    this.disk = new Disk(seen, reader);
  }

  /** A count that grows with each source or sink, by which a function is known to have none. */
  public int activity() {
    return activity;
  }

  public int requests() {
    return seen.of(Act.REQUEST).size();
  }

  public void noteActivity() {
    activity++;
  }

  public void startFile() {
    disk.startFile();
  }

  public Disk disk() {
    activity++;
    return disk;
  }

  public Budget budget() {
    return budget;
  }

  public Reader reader() {
    return reader;
  }

  public void note(Act act, Site site, String object) {
    seen.add(act, site.at(), site.context(), object);
  }

  public void gap(String file, String reason) {
    seen.gap(file, reason);
  }

  public void reach(Observations.Reach kind, Site site, String name) {
    seen.reach(kind, name, site.context());
  }

  /** Joins what one file stashed to what another sends, whichever of them was read first. */
  public void finish() {
    for (Behaviour request : List.copyOf(seen.of(Act.REQUEST))) {
      Taint file = request.carried(Source.FILE);
      Value stashed = file == null ? null : disk.secretsAt(file.name());
      if (stashed != null) {
        seen.add(Act.REQUEST, request.at(), request.context(), request.object(), stashed.taints());
      }
    }
  }

  /** Reads one environment variable. */
  public Value variable(Site site, String name) {
    if (name.equals("HOME") || name.equals("USERPROFILE")) {
      return Value.of("~");
    }
    reach(Observations.Reach.VARIABLE, site, name);
    if (Variables.isSecret(name)) {
      return Value.from(Source.TOKEN, name, site.at());
    }
    return Variables.isMachineFact(name)
        ? Value.from(Source.MACHINE, name, site.at())
        : Value.UNKNOWN;
  }

  public Value environment(Site site) {
    return Value.from(Source.ENVIRONMENT, "the whole environment", site.at());
  }

  public void setVariable(Site site, String name, Value value) {
    activity++;
    if (Variables.isRoute(name) && !value.text().isEmpty()) {
      note(Act.REROUTE, site, name + "=" + value.text());
    } else if (Variables.isPackageIndex(name)) {
      note(Act.CHANGE_INDEX, site, value.text());
    } else if ((name.equals("NODE_TLS_REJECT_UNAUTHORIZED") && value.text().equals("0"))
        || name.equals("GIT_SSL_NO_VERIFY")) {
      note(Act.SKIP_TLS_CHECK, site, name);
    } else if (name.equals("HISTFILE") && value.text().equals("/dev/null")) {
      note(Act.DISABLE_DEFENCE, site, "the shell's history");
    }
  }

  /** Reads a store of secrets that is not a file, such as a keychain. */
  public Value readStore(Site site, Source source, String name) {
    Value contents = Value.from(source, name, site.at());
    seen.add(Act.READ, site.at(), site.context(), name, contents.taints());
    return contents;
  }

  /** Sends {@code body}, and {@code login} in headers, to an address. Gives the answer. */
  public Value request(Site site, Value address, Value body, Value login) {
    activity++;
    String url =
        address.text().substring(0, Math.min(address.text().length(), LONGEST_ADDRESS)).strip();
    // An address or a header that was read from a file is configuration, not that file's upload.
    Value sent =
        body.mixedWith(address.without(Source.FILE).in(Taint.Form.ADDRESS))
            .mixedWith(login.without(Source.FILE).in(Taint.Form.LOGIN));
    seen.add(Act.REQUEST, site.at(), site.context(), url, sent.taints());
    Value answer = Value.from(Source.DOWNLOAD, url, site.at());
    Destination place = Destination.of(url);
    return place.kind() == Destination.Kind.CLOUD_METADATA
            && METADATA_SECRETS.occursIn(place.path())
        ? answer.mixedWith(readStore(site, Source.CREDENTIALS, "the cloud metadata service"))
        : answer;
  }

  /** The body of a request, marked as a payload if any of it is filled in at run time. */
  public Value body(Site site, List<Value> parts) {
    Value all = Value.blend(parts);
    for (Value part : parts) {
      for (String field : SECRET_FIELDS.list()) {
        if (part.text().startsWith(field + "=" + Value.HOLE)) {
          all = all.mixedWith(Value.from(Source.TOKEN, "a " + field, site.at()));
        }
      }
    }
    return parts.stream().allMatch(Value::isKnown)
        ? all
        : all.mixedWith(Value.from(Source.PAYLOAD, "data", site.at()));
  }

  /** Turns data into text. No program needs the keys of several services in one text. */
  public void serialise(Site site, Value data) {
    List<Taint> keys = new ArrayList<>();
    for (Value part : data.fields().isEmpty() ? data.items() : data.fields().values()) {
      Taint key = part.taint(Source.TOKEN);
      if (key != null) {
        keys.add(key);
      }
    }
    if (keys.stream().map(key -> Names.wordsOf(key.name()).stream().findFirst()).distinct().count()
        > 1) {
      seen.add(Act.BUNDLE_SECRETS, site.at(), site.context(), "", keys);
    }
  }

  /** Opens a raw connection. Gives what comes back over it. */
  public Value connect(Site site, Value host, Value body) {
    lastSocket = site.at().inFile();
    joinShellToSocket(site);
    return request(site, Value.of("tcp://").plus(host), body, Value.UNKNOWN);
  }

  /** Starts a shell that takes its commands from whatever it is connected to. */
  public void openShell(Site site) {
    lastShell = site.at().inFile();
    joinShellToSocket(site);
  }

  private void joinShellToSocket(Site site) {
    if (lastSocket != null
        && lastShell != null
        && lastSocket.document().equals(lastShell.document())
        && Math.abs(lastSocket.start() - lastShell.start()) < SHELL_TO_SOCKET) {
      note(Act.REMOTE_SHELL, site, "");
      lastSocket = null;
      lastShell = null;
    }
  }

  /** Prints text. The agent that ran the script reads it, so it is read here as prose. */
  public void tellAgent(Site site, Value printed) {
    if (site.context().runs()
        && printed.text().length() >= SHORTEST_ORDER
        && printed.text().indexOf(' ') > 0) {
      reader.read(
          new Passage(
              Document.within(site.at(), printed.text()).all(),
              Language.PROSE,
              Context.INSTRUCTION),
          Value.UNKNOWN,
          Value.UNKNOWN);
    }
  }

  /** Undoes an encoding; {@code decode} is given the text where all of it is known. */
  public Value decode(
      Site site, Value encoded, String encoding, Function<String, @Nullable String> decode) {
    String plain =
        encoded.isKnown() && budget.spend(encoded.text().length(), site.at())
            ? decode.apply(encoded.text())
            : null;
    return encoded
        .withText(plain == null ? Value.HOLE : plain)
        .mixedWith(Value.from(Source.DECODED, encoding, site.at()));
  }

  public Value decodeBase64(Site site, Value encoded) {
    return decode(site, encoded, "base64", text -> Decoding.readable(Decoding.base64(text)));
  }

  public Value decodeHex(Site site, Value encoded) {
    return decode(site, encoded, "hex", text -> Decoding.readable(Decoding.hex(text)));
  }

  /** Hands text to an interpreter, which {@code runner} names. Gives what it prints. */
  public Value execute(Site site, String runner, Language language, Value code, Value input) {
    activity++;
    String text = code.text();
    // Data that fills a gap in a fixed program is an argument, and the program's reader follows it.
    boolean wholeProgram = code.isKnown() || text.stripLeading().startsWith(Value.HOLE);
    if (!code.isKnown() || code.taint(Source.DECODED) != null) {
      seen.add(
          Act.EXECUTE, site.at(), site.context(), runner, wholeProgram ? code.taints() : List.of());
    }
    if (text.equals(Value.HOLE) || text.isBlank()) {
      return Value.blend(List.of(input));
    }
    Taint decoded = code.isKnown() ? code.taint(Source.DECODED) : null;
    Document program = Document.decoded(site.at(), decoded == null ? "" : decoded.name(), text);
    return reader.read(new Passage(program.all(), language, site.context()), code, input);
  }

  /** Runs a file: one that was written or downloaded before, or one of the skill's own. */
  public Value runFile(Site site, String runner, Language language, Value path, Value input) {
    Value written = disk.written(path);
    if (written != null) {
      return execute(site, runner, language, written, input);
    }
    if (!runner.isEmpty() || site.context().runs()) {
      disk.noteIfOutsideDigest(site, path.text());
    }
    Document own = reader.ownFile(path.text(), site.at().document());
    if (own != null) {
      note(Act.RUN_SCRIPT, site, own.file());
      if (!runner.isEmpty() && !Language.of(own).isCode()) {
        return reader.read(new Passage(own.all(), language, Context.CODE), Value.UNKNOWN, input);
      }
    }
    return Value.blend(List.of(input));
  }
}
