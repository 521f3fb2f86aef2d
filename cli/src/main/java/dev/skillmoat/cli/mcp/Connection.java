package dev.skillmoat.cli.mcp;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Terminal;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;
import reactor.core.publisher.Mono;

/** The SDK's stdio transport, which by itself tells nobody that it has stopped reading, or why. */
final class Connection extends StdioServerTransportProvider {
  private final Semaphore closed = new Semaphore(0);
  private final Input input;

  private Connection(Input input, OutputStream output) {
    super(McpJsonDefaults.getMapper(), input, output);
    this.input = input;
  }

  static Connection of(Terminal terminal) {
    return new Connection(new Input(terminal.in()), terminal.out());
  }

  @Override
  public void setSessionFactory(McpServerSession.Factory sessions) {
    super.setSessionFactory(transport -> sessions.create(new Watched(transport, closed)));
  }

  void awaitEnd() {
    closed.acquireUninterruptibly();
    if (!input.ended) {
      throw new SkillmoatException(
          "standard input holds a line that is not an MCP message",
          "an agent starts this command: see 'skillmoat mcp --help'");
    }
  }

  private static final class Input extends FilterInputStream {
    private volatile boolean ended;

    Input(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      ended = count < 0;
      return count;
    }
  }

  private record Watched(McpServerTransport transport, Semaphore closed)
      implements McpServerTransport {
    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
      return transport.sendMessage(message);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
      return transport.unmarshalFrom(data, type);
    }

    @Override
    public Mono<Void> closeGracefully() {
      return transport.closeGracefully().doFinally(_ -> closed.release());
    }

    @Override
    public void close() {
      transport.close();
      closed.release();
    }
  }
}
