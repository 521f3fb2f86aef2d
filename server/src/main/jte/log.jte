@import dev.skillmoat.registry.log.LogEntry
@import dev.skillmoat.server.web.*
@param Frame frame
@param dev.skillmoat.server.registry.catalog.Snapshot snapshot
@param java.util.List<ListPages.Logged> entries
@param String newer
@param String older
@template.part.page(frame = frame, title = "Transparency log", content = @`
  <div class="head">
    <div class="wrap">
      <h1>Transparency log</h1>
      <p>Every change to this registry, in order. Clients remember the last checkpoint and refuse a log that does not extend it. Replay it yourself:</p>
      @template.part.command(text = "skillmoat log verify --registry " + frame.url())
    </div>
  </div>
  <div class="wrap columns">
    <div>
      @if(entries.isEmpty())
        <p class="card empty">Nothing has happened yet.</p>
      @else
        <ol class="card log">
          @for(ListPages.Logged logged : entries)
            !{LogEntry entry = logged.entry();}
            <li>
              <a class="index" href="/api/v1/log/proof?index=${logged.index()}" aria-label="Proof of entry ${logged.index()}">${logged.index()}</a>
              <span class="pill ${entry.action().toString()}">${entry.action().toString().replace('-', ' ')}</span>
              <div>
                @if(!entry.name().isEmpty())
                  <a href="${Words.pageOf(entry.ref())}">${entry.ref().toString()}</a>
                  @if(entry.action() == LogEntry.Action.VERDICT) is now ${entry.verdict()}@endif
                @else
                  <code title="${entry.subject()}${entry.digest()}">${Words.brief(entry.subject() + entry.digest())}</code>
                  @if(!entry.namespace().isEmpty()) in ${entry.namespace()}@endif
                @endif
                <q>${entry.reason()}</q>
                <div class="facts">
                  <time datetime="${entry.time()}">${entry.time().replace("T", " ").replace("Z", " UTC")}</time>
                  <span title="${entry.by()}">by ${Words.brief(entry.by())}</span>
                </div>
              </div>
            </li>
          @endfor
        </ol>
      @endif
      <nav class="pager" aria-label="Pages">
        @if(!newer.isEmpty())<a rel="prev" href="${newer}">← Newer</a>@endif
        @if(!older.isEmpty())<a rel="next" href="${older}">Older →</a>@endif
      </nav>
    </div>
    <aside>
      <section class="card panel">
        <h2><a href="/api/v1/log/checkpoint">Checkpoint</a></h2>
        <dl class="stacked">
          <dt>Entries</dt><dd>${Words.number(snapshot.size())}</dd>
          <dt>Root</dt><dd><code>${snapshot.checkpoint().root()}</code></dd>
          <dt>Key</dt><dd><code>${snapshot.key().toString()}</code></dd>
        </dl>
      </section>
    </aside>
  </div>
`)
