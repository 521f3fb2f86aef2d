package dev.skillmoat.sandbox.proxy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;

/**
 * A small program that runs in the sandbox's network but outside the sandbox. It passes connections
 * from loopback to the proxy's socket for as long as the command that it starts runs.
 */
public final class Relay {
  public static final int PORT = 3128;

  private Relay() {}

  /** The command line that starts it. The command to run follows. */
  public static List<String> command(String socket) {
    var code = Relay.class.getProtectionDomain().getCodeSource().getLocation();
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-XX:TieredStopAtLevel=1",
        "-Xmx32m",
        "-cp",
        Path.of(URI.create(code.toString())).toString(),
        Relay.class.getName(),
        socket);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    var server =
        ServerSocketChannel.open()
            .bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), PORT));
    int exitCode;
    try (var _ = new Connections(server, client -> pass(client, args[0]))) {
      List<String> command = List.of(args).subList(1, args.length);
      exitCode = new ProcessBuilder(command).inheritIO().start().waitFor();
    }
    System.exit(exitCode);
  }

  private static void pass(SocketChannel client, String socket) throws IOException {
    try (var proxy = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
      Connections.splice(Channels.newInputStream(client), client, proxy);
    }
  }
}
