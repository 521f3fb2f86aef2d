@import dev.skillmoat.registry.*
@import dev.skillmoat.server.registry.store.Stored
@import dev.skillmoat.server.web.*
@import dev.skillmoat.skill.SkillFile
@param Frame frame
@param Stored version
@param Examined it
@param java.util.List<Release> versions
@param int total
@param java.util.Optional<Change> change
!{Release release = version.release(); Ref ref = release.ref(); boolean served = release.status().isServed();}
@template.part.page(frame = frame, title = ref.toString(), content = @`
  <div class="head">
    <div class="wrap">
      <div class="title">
        <h1><a href="/skills/${ref.namespace()}">${ref.namespace()}</a><span class="quiet">/</span>${ref.name()}</h1>
        <code>${ref.version()}</code>
        <span class="pill ${Words.state(release)}">${Words.state(release)}</span>
      </div>
      <p id="description">${release.description()}</p>
      @if(served)@template.part.command(text = "skillmoat install " + ref + " --registry " + frame.url())@endif
    </div>
  </div>
  <div class="wrap columns">
    <div>
      @if(release.status() == Release.Status.YANKED || release.status() == Release.Status.REVOKED)
        <div class="verdict ${release.status().toString()}">
          <b>${release.status().toString()}</b>
          <span>${served ? "This version is no longer offered." : "This version is no longer served. Remove it wherever it is installed."} <q>${release.reason()}</q></span>
        </div>
      @endif
      @if(release.status() != Release.Status.REVOKED)@template.part.verdict(report = it.report())@endif
      @if(version.approval() != null)
        <div class="verdict info"><b>approved</b><span>The operator accepts these exact files. <q>${version.approval()}</q></span></div>
      @endif
      @template.part.findings(it = it, inSource = served, ref = ref)
      @template.part.capabilities(capabilities = it.report().capabilities())
      @if(change.isPresent())@template.part.change(change = change.get(), release = release)@endif
      @if(served)
        <section id="files">
          <h2>Files <span class="count">${it.skill().files().size()}</span></h2>
          !{SkillFile entry = it.skill().entry().orElseThrow(); var lines = it.source(entry);}
          <details class="card" open="${lines.size() <= 200}">
            <summary class="file-head"><code>${entry.path()}</code><span class="quiet">${Words.size(entry.bytes().length)}</span></summary>
            @template.part.code(lines = lines)
          </details>
          @if(it.skill().files().size() > 1)
            <ul class="card files">
              @for(SkillFile file : it.skill().files())
                @if(!file.path().equals(entry.path()))
                  <li class="file-head"><a href="${Words.pageOf(ref, file.path())}">${file.path()}</a><span class="quiet">${file.isLink() ? "link" : Words.size(file.bytes().length)}</span></li>
                @endif
              @endfor
            </ul>
          @endif
        </section>
      @endif
      @if(served)@template.part.advice(issues = it.advice())@endif
    </div>
    <aside>
      <section class="card panel">
        <h2>Provenance</h2>
        <dl class="stacked">
          <dt>Signed by</dt><dd><code id="signer">${release.signer()}</code></dd>
          <dt>Digest</dt><dd><code>${ref.digest()}</code></dd>
          <dt>Published</dt>
          <dd><time datetime="${release.publishedAt()}">${Words.day(release.publishedAt())}</time> · <a href="/log?before=${release.logIndex() + 1}">log entry ${release.logIndex()}</a></dd>
          @if(!it.claim("author").isEmpty())<dt>Author, by its own word</dt><dd>${it.claim("author")}</dd>@endif
          @if(!it.claim("license").isEmpty())<dt>Licence</dt><dd>${it.claim("license")}</dd>@endif
          @if(served)<dt>Download</dt><dd><a href="${Api.archiveOf(ref)}">${ref.name()}-${ref.version()}.tar.gz</a></dd>@endif
        </dl>
      </section>
      @if(served)@template.part.audit(audit = it.audit())@endif
      <section class="card panel" id="versions">
        <h2>Versions <span class="count">${total}</span></h2>
        <ul class="versions">
          @for(Release other : versions)
            !{boolean current = other.ref().equals(ref);}
            <li>
              <a href="${Words.pageOf(other.ref())}" aria-current="${current ? "page" : null}">${other.ref().version()}</a>
              @if(!current)<a class="quiet" href="${Words.pageOf(ref)}?from=${Words.encoded(other.ref().version())}#changes" aria-label="Compare with ${other.ref().version()}">compare</a>@endif
              <span class="pill ${Words.state(other)}">${Words.state(other)}</span>
            </li>
          @endfor
        </ul>
      </section>
      <section class="card panel">
        <h2>Badge <img src="/badges/${ref.skill()}.svg" alt="The badge of the newest version" height="20"></h2>
        @template.part.command(text = "[![Skillmoat](" + frame.url() + "/badges/" + ref.skill() + ".svg)](" + frame.url() + "/skills/" + ref.skill() + ")")
      </section>
    </aside>
  </div>
`)
