@import dev.skillmoat.server.web.*
@param Frame frame
@param Examined it
@param String certificate
@template.part.page(frame = frame, title = "Audit", content = @`
  <div class="head">
    <div class="wrap">
      <h1>Audit of ${it.audit().name() == null ? "the pasted text" : it.audit().name()}</h1>
      <p>It covers this text only, and no script beside it. <a href="/check">Audit another</a></p>
    </div>
  </div>
  <div class="wrap columns">
    <div>
      @template.part.verdict(report = it.report())
      @template.part.findings(it = it)
      @template.part.capabilities(capabilities = it.report().capabilities())
      @template.part.advice(issues = it.advice())
    </div>
    <aside>
      @template.part.audit(audit = it.audit())
      <section class="card panel">
        <h2>Certificate</h2>
        <dl class="stacked">
          <dt>Signed by this server</dt><dd><a href="/certificate/${certificate}"><code>${certificate}</code></a></dd>
          <dt>Hash of the text</dt><dd><code>${it.audit().skillHash()}</code></dd>
        </dl>
      </section>
    </aside>
  </div>
`)
