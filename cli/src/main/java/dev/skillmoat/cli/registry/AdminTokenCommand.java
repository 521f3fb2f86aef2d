package dev.skillmoat.cli.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.server.registry.Operator;
import dev.skillmoat.server.registry.store.ReadTokens;
import java.util.ArrayList;
import java.util.List;

final class AdminTokenCommand extends AdminCommand {
  @Override
  public String name() {
    return "admin token";
  }

  @Override
  public String summary() {
    return "make your registry private, and hand out read tokens";
  }

  @Override
  public String operands() {
    return "create NAME | revoke NAME | list | off";
  }

  @Override
  public String details() {
    return """
    The first token makes the registry private at once. It stays private, even with every
    token revoked, until 'off'. A token is shown once: only its hash is kept.

      skillmoat admin token create ci
    """;
  }

  @Override
  void run(Invocation call, Operator operator) {
    switch (verb(call)) {
      case "create" -> {
        String name = Ref.requireName(call.operands(2, 2).getLast(), "token name");
        String token = operator.tokens(tokens -> tokens.create(name));
        call.terminal().err().println("the registry is private; this token is not shown again");
        Reply.print(call, token, Json.object("name", name, "token", token));
      }
      case "revoke" -> {
        String name = Ref.requireName(call.operands(2, 2).getLast(), "token name");
        if (!operator.tokens(tokens -> tokens.revoke(name))) {
          throw new SkillmoatException(
              "there is no token named " + name, "'skillmoat admin token list' lists them");
        }
        Reply.print(call, "revoked the token " + name, Json.object("name", name, "changed", true));
      }
      case "off" -> {
        call.operands(1, 1);
        boolean changed = operator.tokens(ReadTokens::makePublic);
        Reply.print(
            call,
            "the registry is public: reading it needs no token",
            Json.object("private", false, "changed", changed));
      }
      case "list" -> list(call, operator);
      default -> throw unknownVerb(call);
    }
  }

  private static void list(Invocation call, Operator operator) {
    call.operands(1, 1);
    List<ReadTokens.Issued> tokens = operator.tokens(ReadTokens::all);
    boolean isPrivate = operator.isPrivate();
    List<String> lines = new ArrayList<>();
    tokens.forEach(token -> lines.add(token.createdAt() + "  " + token.name()));
    lines.add(
        Text.count(tokens.size(), "token")
            + "; the registry is "
            + (isPrivate ? "private" : "public"));
    Object listed =
        tokens.stream()
            .map(token -> Json.object("name", token.name(), "created_at", token.createdAt()))
            .toList();
    Reply.print(call, lines, Json.object("private", isPrivate, "tokens", listed));
  }
}
