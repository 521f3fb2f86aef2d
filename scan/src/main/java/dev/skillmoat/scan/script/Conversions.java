package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Formats;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Decoding;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls that reshape data and keep it: encodings, serialisers and string methods. */
final class Conversions {
  private Conversions() {}

  static @Nullable Value call(Invocation call) {
    Effects effects = call.effects();
    Site site = call.site();
    Value first = call.argument(0);
    Value receiver = call.receiver();
    return switch (call.method()) {
      case "b64decode",
          "urlsafe_b64decode",
          "decodebytes",
          "atob",
          "base64_decode",
          "decode64",
          "decode_base64",
          "DecodeString" ->
          effects.decodeBase64(site, first);
      case "fromhex", "unhexlify", "hex2bin" -> effects.decodeHex(site, first);
      case "b85decode", "b32decode", "a85decode" ->
          effects.decode(site, first, call.method(), _ -> null);
      case "decompress", "inflateSync", "gunzipSync", "gzinflate" ->
          first.taint(Source.DECODED) != null
              ? first
              : effects.decode(site, first, "compression", _ -> null);
      case "from", "decode" -> decode(call, first, call.argument(1).text());
      case "fromCharCode" ->
          fromCodes(
              effects,
              site,
              call.arguments().size() == 1 && !first.items().isEmpty()
                  ? first
                  : Value.list(call.arguments()));
      case "chr" ->
          Ascii.all(first.text(), Ascii::isDigit)
              ? Value.of(character(first.text()))
              : Value.blend(List.of(first));
      case "bytes", "bytearray" ->
          first.items().isEmpty() ? first : fromCodes(effects, site, first);
      case "b64encode",
          "urlsafe_b64encode",
          "b32encode",
          "hexlify",
          "hex",
          "btoa",
          "base64_encode",
          "compress" ->
          call.everything().in(Taint.Form.WRAPPED);
      case "toString" ->
          first.text().equals("base64") || first.text().equals("hex")
              ? Value.blend(List.of(receiver)).in(Taint.Form.WRAPPED)
              : receiver;
      case "strip", "rstrip", "lstrip", "trim", "encode" ->
          call.root().equals("codecs")
              ? decode(call, first, call.argument(1).text())
              : receiver.name().isEmpty() ? receiver : call.everything();
      case "str", "String", "URL", "URI", "dedent", "quote", "quote_plus", "encodeURIComponent" ->
          first.named("");
      case "format" ->
          Formats.braces(
              receiver,
              call.named().isEmpty() ? call.arguments() : List.copyOf(call.named().values()));
      case "concat", "urljoin" ->
          call.method().equals("concat")
              ? Operators.add(receiver, first)
              : first.plus(call.argument(1));
      case "join" ->
          call.language() == Language.PYTHON
              ? join(first, receiver.text())
              : join(receiver, call.arguments().isEmpty() ? "," : first.text());
      case "split" ->
          split(
              call.root().equals("shlex") ? first : receiver,
              call.root().equals("shlex") || call.arguments().isEmpty() ? " " : first.text());
      case "reverse" ->
          receiver.text().length() > 1
              ? effects.decode(site, receiver, "reversal", Decoding::reversed)
              : Value.list(receiver.items().reversed()).mixedWith(receiver);
      case "replace", "replaceAll" ->
          first.isKnown()
                  && !first.text().isEmpty()
                  && call.argument(1).text().length() <= first.text().length()
              ? receiver
                  .withText(receiver.text().replace(first.text(), call.argument(1).text()))
                  .mixedWith(call.argument(1))
              : call.everything();
      case "load", "loads", "parse", "safe_load" -> OwnSettings.parse(effects, site, first);
      case "dumps", "stringify" -> {
        effects.serialise(site, first);
        yield call.everything();
      }
      case "urlencode",
          "repr",
          "URLSearchParams",
          "json_encode",
          "to_json",
          "slice",
          "substring",
          "lower",
          "upper",
          "MIMEText" ->
          call.everything();
      default -> null;
    };
  }

  /** The text that a list of character codes spells. */
  static Value fromCodes(Effects effects, Site site, Value codes) {
    var text = new StringBuilder();
    codes.items().forEach(code -> text.append(character(code.text())));
    return codes.items().size() < 2
        ? Value.blend(List.of(codes))
        : effects.decode(site, codes.withText(text.toString()), "character codes", plain -> plain);
  }

  private static String character(String code) {
    boolean hex = code.startsWith("0x") && Ascii.all(code.substring(2), HexFormat::isHexDigit);
    return code.length() <= 5 && (hex || Ascii.all(code, Ascii::isDigit))
        ? Character.toString(Integer.parseInt(hex ? code.substring(2) : code, hex ? 16 : 10))
        : Value.HOLE;
  }

  private static Value decode(Invocation call, Value data, String encoding) {
    return switch (encoding) {
      case "base64", "base64url" -> call.effects().decodeBase64(call.site(), data);
      case "hex" -> call.effects().decodeHex(call.site(), data);
      case "rot13", "rot_13" -> call.effects().decode(call.site(), data, "rot13", Decoding::rot13);
      default ->
          call.receiver().name().isEmpty()
              ? call.receiver()
              : call.method().equals("from") ? data : call.everything();
    };
  }

  private static Value join(Value list, String separator) {
    return list.items().isEmpty() ? list.named("") : Value.join(list.items(), separator);
  }

  // Splitting into characters keeps the text, which is all that a following reverse and join need.
  private static Value split(Value text, String separator) {
    if (separator.length() != 1 || text.text().length() == 1 || text.text().length() > 2000) {
      return separator.isEmpty() ? text : Value.blend(List.of(text));
    }
    return Value.list(
        Names.runs(text.text(), c -> c != separator.charAt(0)).stream()
            .map(text::withText)
            .toList());
  }
}
