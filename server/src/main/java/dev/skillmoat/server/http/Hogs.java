package dev.skillmoat.server.http;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.http.HttpParser;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.internal.HttpConnection;
import org.eclipse.jetty.util.NanoTime;
import org.eclipse.jetty.util.thread.Scheduler;

/** Drops connections that hold a place unfairly: too many from one address, or a dripped head. */
final class Hogs implements Connection.Listener {
  private static final int CONNECTIONS_AN_ADDRESS = 128;
  private static final Duration LOOK_AGAIN = Duration.ofSeconds(2);

  private final Set<HttpConnection> all = ConcurrentHashMap.newKeySet();
  private final Map<Connection, String> networks = new ConcurrentHashMap<>();
  private final Map<String, Integer> open = new ConcurrentHashMap<>();
  private final Scheduler scheduler;
  private final Callers callers;
  private final boolean limited;

  Hogs(Scheduler scheduler, Callers callers, boolean limited) {
    this.scheduler = scheduler;
    this.callers = callers;
    this.limited = limited;
  }

  @Override
  public void onOpened(Connection connection) {
    if (!(connection instanceof HttpConnection http)) {
      return;
    }
    all.add(http);
    watch(http, NanoTime.now());
    if (limited
        && http.getEndPoint().getRemoteSocketAddress() instanceof InetSocketAddress peer
        && !callers.isProxy(peer.getAddress())) {
      String network = Callers.network(peer.getAddress());
      networks.put(http, network);
      if (open.merge(network, 1, Integer::sum) > CONNECTIONS_AN_ADDRESS) {
        http.getEndPoint().close();
      }
    }
  }

  @Override
  public void onClosed(Connection connection) {
    all.remove(connection);
    String network = networks.remove(connection);
    if (network != null) {
      open.computeIfPresent(network, (_, count) -> count == 1 ? null : count - 1);
    }
  }

  /** Closes those that are between requests, which would otherwise keep a stop waiting. */
  void dropIdle() {
    all.stream()
        .filter(http -> http.getParser().isStart())
        .forEach(http -> http.getEndPoint().close());
  }

  // Jetty's idle timeout starts again at each byte, so it never ends a head that is dripped.
  private void watch(HttpConnection connection, long waitingSince) {
    long served = connection.getMessagesIn();
    scheduler.schedule(
        () -> {
          HttpParser parser = connection.getParser();
          boolean waiting = parser.inHeaderState() && connection.getMessagesIn() == served;
          if (waiting && NanoTime.since(waitingSince) > Listener.PATIENCE.toNanos()) {
            connection.getEndPoint().close();
          } else if (connection.getEndPoint().isOpen()) {
            watch(connection, waiting ? waitingSince : NanoTime.now());
          }
        },
        LOOK_AGAIN);
  }
}
