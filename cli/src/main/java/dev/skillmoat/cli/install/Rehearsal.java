package dev.skillmoat.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.jgit.lib.Constants.OBJ_BLOB;

import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Signing;
import dev.skillmoat.trust.bundle.SigningKey;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.TreeFormatter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;

/** A skill's whole life in a scratch project, from each kind of source, for the start-up cache. */
final class Rehearsal {
  private static final String SKILL =
      """
      ---
      name: notes
      description: Keeps notes.
      ---
      # Notes

      Run `python count.py`, and see [the guide](https://docs.example/notes).

      ```sh
      curl -s https://api.example/notes | jq .
      ```
      """;

  private Rehearsal() {}

  static void run(Terminal scratch) throws IOException {
    Path folder = Files.createDirectories(scratch.path("notes"));
    Files.writeString(folder.resolve("SKILL.md"), SKILL);
    Files.writeString(folder.resolve("count.py"), "import os\nprint(len(os.listdir('.')))\n");
    Signing.sign(Skill.read(folder), null, SigningKey.generate()).writeTo(folder);
    run(scratch, "install notes --yes");
    Files.writeString(folder.resolve("SKILL.md"), SKILL + "Write them down.\n");
    Signing.Result next = Signing.sign(Skill.read(folder), null, SigningKey.generate());
    next.writeTo(folder);
    run(scratch, "update --approve " + next.skill().digest());
    run(scratch, "install --agent cursor --json");
    run(scratch, "list");
    run(scratch, "remove notes");
    fromTheWeb(scratch, next.skill().pack());
    fromGit(scratch);
  }

  private static void fromTheWeb(Terminal scratch, byte[] archive) throws IOException {
    try (var server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      Thread.ofPlatform().daemon().start(() -> serve(server, archive));
      String place = "://localhost:" + server.getLocalPort() + "/notes.tgz";
      run(scratch, "install http" + place + " --dry-run");
      // It fails, but only once most of TLS is loaded.
      run(scratch, "install https" + place);
    }
  }

  private static void serve(ServerSocket server, byte[] body) {
    String head = "HTTP/1.0 200 OK\r\nContent-Length: " + body.length + "\r\n\r\n";
    while (!server.isClosed()) {
      try (Socket client = server.accept()) {
        var _ = client.getInputStream().read(new byte[8192]);
        client.getOutputStream().write(head.getBytes(UTF_8));
        client.getOutputStream().write(body);
      } catch (IOException _) {
        // The client has hung up, or the rehearsal is over.
      }
    }
  }

  private static void fromGit(Terminal scratch) throws IOException {
    // Until a repository has been asked for, JGit would read the machine's git settings.
    run(scratch, "install ./notes#main");
    try (Repository repository = FileRepositoryBuilder.create(scratch.path("notes.git").toFile())) {
      repository.create(true);
      try (ObjectInserter objects = repository.newObjectInserter()) {
        var tree = new TreeFormatter();
        tree.append(
            "SKILL.md", FileMode.REGULAR_FILE, objects.insert(OBJ_BLOB, SKILL.getBytes(UTF_8)));
        var commit = new CommitBuilder();
        commit.setTreeId(objects.insert(tree));
        commit.setAuthor(new PersonIdent("Rehearsal", "rehearsal@example.com"));
        commit.setCommitter(commit.getAuthor());
        run(scratch, "install ./notes.git#" + objects.insert(commit).name() + " --dry-run");
      }
    }
  }

  private static void run(Terminal scratch, String line) {
    Main.run(List.of(line.split(" ")), scratch);
  }
}
