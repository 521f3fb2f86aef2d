package dev.skillmoat.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** How each engine is connected to. */
final class Connections {
  private static final int POOL_SIZE = 10;
  private static final int WAIT_MILLIS = 10_000;

  private Connections() {}

  static HikariConfig toSqlite(Path file) {
    createPrivately(file.toAbsolutePath());
    var pragmas = new SQLiteConfig();
    pragmas.setJournalMode(SQLiteConfig.JournalMode.WAL);
    pragmas.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    pragmas.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    pragmas.setBusyTimeout(WAIT_MILLIS);
    pragmas.enforceForeignKeys(true);
    pragmas.setGetGeneratedKeys(false);
    var source = new SQLiteDataSource(pragmas);
    source.setUrl("jdbc:sqlite:" + file.toUri());
    HikariConfig pool = pool();
    pool.setDataSource(source);
    return pool;
  }

  static HikariConfig toPostgres(Settings settings) {
    HikariConfig pool = pool();
    pool.setPassword(settings.environment().get("PGPASSWORD"));
    try {
      var url = new URI(settings.value(Setting.DATABASE).orElseThrow().replaceFirst("^jdbc:", ""));
      String authority = Objects.toString(url.getRawAuthority(), "");
      if (authority.isEmpty()
          || !List.of("postgresql", "postgres").contains(String.valueOf(url.getScheme()))) {
        throw new IllegalArgumentException();
      }
      int at = authority.lastIndexOf('@');
      String path = url.getRawPath().isEmpty() ? "/" : url.getRawPath();
      String query = url.getRawQuery() == null ? "" : "?" + url.getRawQuery();
      pool.setJdbcUrl("jdbc:postgresql://" + authority.substring(at + 1) + path + query);
      if (at >= 0) {
        String[] login = authority.substring(0, at).replace("+", "%2B").split(":", 2);
        pool.setUsername(URLDecoder.decode(login[0], UTF_8));
        if (login.length == 2) {
          pool.setPassword(URLDecoder.decode(login[1], UTF_8));
        }
      }
    } catch (URISyntaxException | IllegalArgumentException _) {
      throw settings.mistake(Setting.DATABASE, "must be like postgresql://USER:PASSWORD@HOST/NAME");
    }
    return pool;
  }

  private static HikariConfig pool() {
    var pool = new HikariConfig();
    pool.setMaximumPoolSize(POOL_SIZE);
    pool.setConnectionTimeout(WAIT_MILLIS);
    return pool;
  }

  // It holds the signing key. SQLite gives its other files the same permissions.
  private static void createPrivately(Path file) {
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      if (Files.notExists(file)) {
        var ownerOnly = PosixFilePermissions.fromString("rw-------");
        Files.createFile(file, PosixFilePermissions.asFileAttribute(ownerOnly));
      }
    } catch (FileAlreadyExistsException _) {
      if (!Files.exists(file)) {
        throw new SkillmoatException("cannot use " + file.getParent() + ": not a folder");
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("create " + file, e);
    }
  }
}
