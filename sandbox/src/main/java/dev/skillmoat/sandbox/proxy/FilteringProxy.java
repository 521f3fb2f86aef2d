package dev.skillmoat.sandbox.proxy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.SkillmoatException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.net.UnknownHostException;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/** An HTTP proxy that lets only some hosts through, and remembers what it was asked for. */
public final class FilteringProxy implements AutoCloseable {
  private static final int MOST_REMEMBERED = 1000;
  private static final int CONNECT_MILLIS = 10_000;

  private final HostFilter filter;
  private final Upstream upstream;
  private final Set<String> passed = new ConcurrentSkipListSet<>();
  private final Set<String> refused = new ConcurrentSkipListSet<>();
  private @Nullable Connections connections;

  public FilteringProxy(List<HostPattern> allowed, Upstream upstream) {
    this(new HostFilter(allowed, InetAddress::getAllByName), upstream);
  }

  FilteringProxy(HostFilter filter, Upstream upstream) {
    this.filter = filter;
    this.upstream = upstream;
  }

  /** The variables that send common HTTP clients to a proxy on this loopback port. */
  public static Map<String, String> variables(int port) {
    Map<String, String> variables = new HashMap<>(Map.of("NODE_USE_ENV_PROXY", "1"));
    for (String name : List.of("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")) {
      variables.put(name, "http://127.0.0.1:" + port);
    }
    return variables;
  }

  public void listenAt(Path socket) throws IOException {
    // A socket's path has room for about 100 bytes, so it is reached through a short link.
    Path link = Path.of("/tmp", "skillmoat-" + ProcessHandle.current().pid() + System.nanoTime());
    Files.createSymbolicLink(link, requireNonNull(socket.getParent()));
    try {
      var server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
      server.bind(UnixDomainSocketAddress.of(link.resolve(socket.getFileName())));
      connections = new Connections(server, this::serve);
    } finally {
      Files.delete(link);
    }
  }

  /** Gives the port. */
  public int listenOnLoopback() throws IOException {
    var server = ServerSocketChannel.open();
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    connections = new Connections(server, this::serve);
    return server.socket().getLocalPort();
  }

  public boolean isListening() {
    return connections != null;
  }

  /** What was let through, as {@code host:port}. */
  public List<String> passed() {
    return List.copyOf(passed);
  }

  /** What was turned away, as {@code host:port}. */
  public List<String> refused() {
    return List.copyOf(refused);
  }

  @Override
  public void close() throws IOException {
    if (connections != null) {
      connections.close();
    }
  }

  private void serve(SocketChannel client) throws IOException {
    var in = new BufferedInputStream(Channels.newInputStream(client));
    Optional<ProxyRequest> request = ProxyRequest.read(in);
    if (request.isEmpty()) {
      refuse(client, "400 Bad Request", "this is not a request for an HTTP proxy");
      return;
    }
    Endpoint endpoint = request.get().endpoint();
    List<InetAddress> addresses = List.of();
    try {
      addresses = filter.addresses(endpoint);
      if (addresses.isEmpty()) {
        remember(refused, endpoint);
        refuse(client, "403 Forbidden", "the sandbox does not allow " + endpoint);
        return;
      }
    } catch (UnknownHostException e) {
      // The name is allowed, and the caller's own proxy may know it.
    }
    remember(passed, endpoint);
    SocketChannel far;
    try {
      far = open(request.get(), addresses, client);
    } catch (IOException | SkillmoatException | IllegalArgumentException e) {
      refuse(client, "502 Bad Gateway", "cannot reach " + endpoint);
      return;
    }
    try (far) {
      Connections.splice(in, client, far);
    }
  }

  private SocketChannel open(
      ProxyRequest request, List<InetAddress> addresses, SocketChannel client) throws IOException {
    Optional<URI> next =
        request.isTunnel()
            ? upstream.proxyFor(URI.create("https://" + request.endpoint()))
            : Optional.empty();
    if (next.isPresent()) {
      URI proxy = next.get();
      List<InetAddress> itsAddresses = List.of(filter.resolver().resolve(proxy.getHost()));
      SocketChannel far = connect(itsAddresses, proxy.getPort() < 0 ? 80 : proxy.getPort());
      send(far, request.tunnelThrough(proxy));
      return far;
    }
    SocketChannel far = connect(addresses, request.endpoint().port());
    send(far, request.head());
    send(client, request.isTunnel() ? "HTTP/1.1 200 Connection established\r\n\r\n" : "");
    return far;
  }

  private static SocketChannel connect(List<InetAddress> addresses, int port) throws IOException {
    for (InetAddress address : addresses) {
      SocketChannel channel = SocketChannel.open();
      try {
        channel.socket().connect(new InetSocketAddress(address, port), CONNECT_MILLIS);
        return channel;
      } catch (IOException e) {
        channel.close();
      }
    }
    throw new IOException("no address answers");
  }

  private static void remember(Set<String> endpoints, Endpoint endpoint) {
    if (endpoints.size() < MOST_REMEMBERED) {
      endpoints.add(endpoint.toString());
    }
  }

  private static void refuse(SocketChannel client, String status, String reason)
      throws IOException {
    String body = "skillmoat: " + reason + "\n";
    String head = "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: ";
    send(client, head + body.length() + "\r\n\r\n" + body);
  }

  private static void send(SocketChannel channel, String text) throws IOException {
    Channels.newOutputStream(channel).write(text.getBytes(ISO_8859_1));
  }
}
