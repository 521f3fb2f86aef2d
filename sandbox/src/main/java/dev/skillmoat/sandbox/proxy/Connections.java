package dev.skillmoat.sandbox.proxy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** Serves a socket's connections, a bounded number at once: their cost falls outside the limits. */
final class Connections implements AutoCloseable {
  private static final int MOST = 128;

  /** What to do with one connection, which is closed afterwards. */
  interface Service {
    void serve(SocketChannel client) throws IOException;
  }

  private final ServerSocketChannel server;
  private final Semaphore room = new Semaphore(MOST);
  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  Connections(ServerSocketChannel server, Service service) {
    this.server = server;
    Thread.ofPlatform().daemon().start(() -> accept(service));
  }

  /** Copies both ways until the far end has said all. Reads the client through {@code from}. */
  static void splice(InputStream from, SocketChannel client, SocketChannel far) throws IOException {
    Thread.ofPlatform()
        .daemon()
        .start(() -> {
          try {
            from.transferTo(Channels.newOutputStream(far));
            far.shutdownOutput();
          } catch (IOException e) {
            // One end has closed, which the other direction finds too.
          }
        });
    Channels.newInputStream(far).transferTo(Channels.newOutputStream(client));
  }

  private void accept(Service service) {
    try {
      while (true) {
        room.acquireUninterruptibly();
        SocketChannel client = server.accept();
        Thread thread = Thread.ofPlatform().daemon().unstarted(() -> serve(client, service));
        threads.add(thread);
        thread.start();
      }
    } catch (IOException e) {
      // Closed: the run is over.
    }
  }

  private void serve(SocketChannel client, Service service) {
    try (client) {
      service.serve(client);
    } catch (IOException e) {
      // The client sees its connection close, as it would with no proxy.
    } finally {
      threads.remove(Thread.currentThread());
      room.release();
    }
  }

  /** An interrupt closes the channel that a thread waits on. */
  @Override
  public void close() throws IOException {
    server.close();
    threads.forEach(Thread::interrupt);
  }
}
