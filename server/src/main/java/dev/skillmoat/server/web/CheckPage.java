package dev.skillmoat.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.audit.AuditRecord;
import dev.skillmoat.audit.Mode;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.server.audit.AuditApi;
import dev.skillmoat.server.audit.Audits;
import dev.skillmoat.server.http.HttpFailure;
import io.javalin.http.Context;

/** Paste a {@code SKILL.md}, and read its audit. */
record CheckPage(Pages pages, Audits audits) {
  // A form may spell a byte in three, and a line's end in six.
  private static final int MAX_FORM_BYTES = 6 * Subject.MAX_TEXT_BYTES;

  void mount() {
    pages.get("/check", call -> pages.show(call, "check"));
    pages.post("/check", AuditApi.PER_MINUTE, this::audit);
  }

  private void audit(Context call) {
    // Browsers send every line's end as CRLF, whatever was pasted.
    byte[] text =
        Pages.form(call, MAX_FORM_BYTES).apply("skill").replace("\r\n", "\n").getBytes(UTF_8);
    if (text.length > Subject.MAX_TEXT_BYTES) {
      throw new HttpFailure(
          413, "this page takes up to 200 KB; 'skillmoat audit' takes a skill of any size");
    }
    Subject subject = Subject.text(text);
    AuditRecord record = audits.audit(subject, Mode.SAFE_STATIC).record();
    pages.show(
        call,
        "checked",
        "it",
        new Examined(subject.skill(), record.audit()),
        "certificate",
        requireNonNull(record.certificateId()));
  }
}
