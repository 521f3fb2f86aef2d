package dev.skillmoat.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Text;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real PostgreSQL on loopback, which starts at first use and ends with this JVM. */
public final class Postgres {
  private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");
  private static Postgres shared;

  private final Path programs = Needs.program("initdb").toRealPath().getParent();
  private final Path folder = Files.createTempDirectory("skillmoat-postgres");
  private final int port;
  private int databases;

  private Postgres() throws IOException, InterruptedException {
    if (IS_ROOT) {
      Files.setAttribute(folder, "unix:uid", 65534);
    }
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
    run(
        "initdb",
        "-D",
        "data",
        "-U",
        "skillmoat",
        "-A",
        "trust",
        "-E",
        "UTF8",
        "--no-locale",
        "--no-sync");
    run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", "-h 127.0.0.1 -k '' -p " + port);
  }

  /** The URL of a new, empty database. */
  public static synchronized String newDatabase() {
    try {
      if (shared == null) {
        shared = new Postgres();
      }
      String server = "postgresql://skillmoat@127.0.0.1:" + shared.port + "/";
      String name = "test" + shared.databases++;
      shared.run("createdb", "--maintenance-db", server + "postgres", name);
      return server + name;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError("cannot start PostgreSQL", e);
    }
  }

  /** The URL of a new database, restored from a dump of this one as the manual says. */
  public static String restoredCopy(String url) throws IOException, InterruptedException {
    String copy = newDatabase();
    shared.run("pg_dump", "--format=custom", "--file=backup", url);
    shared.run("pg_restore", "--dbname", copy, "backup");
    return copy;
  }

  private void run(String program, String... arguments) throws IOException, InterruptedException {
    // PostgreSQL refuses to run as root.
    List<String> command =
        new ArrayList<>(
            IS_ROOT
                ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
                : List.of());
    command.add(programs.resolve(program).toString());
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = Text.decode(process.getInputStream().readAllBytes());
    assertThat(process.waitFor()).as(output).isZero();
  }

  private void stop() {
    try {
      run("pg_ctl", "stop", "-D", "data", "-m", "immediate");
      new ProcessBuilder("rm", "-r", folder.toString()).start().waitFor();
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
