package dev.skillmoat.fuzz;

import static dev.skillmoat.audit.Subject.MAX_TEXT_BYTES;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.skill.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Asks a server of its own, on loopback, for audits at and past the limits on size. */
final class RequestSizes {
  static final int HEAP_MIB = 256;

  private static final List<Integer> STATUSES = List.of(200, 422, 200, 413, 422);

  private RequestSizes() {}

  /** Gives what is wrong with the answers, or the empty string. */
  static String run(List<String> program, Path folder) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(program);
    words.addAll(List.of("serve", "--port", "0", "--fallback-listing", "none"));
    Process server =
        Trial.capped(words, HEAP_MIB, folder).redirectError(folder.resolve("log").toFile()).start();
    try {
      String url = server.inputReader(UTF_8).readLine().replace("listening on ", "");
      Request audit = Request.typed(url + "/audit").timeout(Duration.ofMinutes(4));
      Http http = Http.from(Map.of());
      List<Integer> statuses =
          List.of(
                  audit.post("application/json", text(MAX_TEXT_BYTES)),
                  audit.post("application/json", text(MAX_TEXT_BYTES + 1)),
                  audit.post("application/zip", archive((int) Limits.ANONYMOUS_BYTES)),
                  audit.post("application/zip", archive((int) Limits.ANONYMOUS_BYTES + 1)),
                  audit.post("application/zip", Bulk.zipBomb()))
              .stream()
              .map(request -> http.send(request).status())
              .toList();
      return statuses.equals(STATUSES) ? "" : statuses + " in place of " + STATUSES;
    } finally {
      // Under a program that measures it, the server is a child.
      server.children().findFirst().orElse(server.toHandle()).destroy();
      server.waitFor();
    }
  }

  private static byte[] text(int size) {
    return Json.compact(Map.of("skill_md", Trial.SKILL + new String(filling(size), UTF_8)));
  }

  private static byte[] archive(int size) throws IOException {
    return Bulk.zip(Map.of("SKILL.md", Trial.SKILL.getBytes(UTF_8), "a.txt", filling(size)));
  }

  private static byte[] filling(int size) {
    return Bulk.repeated("The notes are sorted by date.\n", size - Trial.SKILL.length());
  }
}
