@import dev.skillmoat.registry.Release
@import dev.skillmoat.scan.*
@import dev.skillmoat.server.web.*
@param Change change
@param Release release
!{var diff = change.diff();}
<section id="changes">
  <h2>Changes since <a href="${Words.pageOf(change.from().ref())}">${change.from().ref().version()}</a></h2>
  <dl class="card reach">
    @if(change.newSigner())
      <dt>new signer</dt><dd class="gained"><code>${Words.brief(release.signer())}</code><span class="quiet">was ${Words.brief(change.from().signer())}</span></dd>
    @endif
    @template.part.reach(capabilities = diff.gained(), prefix = "new ", style = "gained")
    @template.part.reach(capabilities = diff.lost(), prefix = "dropped ", style = "lost")
    @if(!diff.report().findings().isEmpty())
      <dt>new findings</dt>
      <dd class="gained">@for(String rule : diff.report().findings().stream().map(found -> found.rule().id()).distinct().toList())<code>${rule}</code>@endfor</dd>
    @endif
    @if(!diff.resolved().isEmpty())
      <dt>resolved</dt>
      <dd class="lost">@for(String rule : diff.resolved().stream().map(found -> found.rule().id()).distinct().toList())<code>${rule}</code>@endfor</dd>
    @endif
    <dt>files</dt>
    <dd>${change.patches().isEmpty() ? "the same" : Words.count(change.patches().size(), "file") + " added, changed or removed"}</dd>
  </dl>
  @for(Change.Patch patch : change.patches())
    @if(patch.lines().isEmpty())
      <p class="card file-head">
        @if(patch.kind().equals("added") && release.status().isServed())
          <a href="${Words.pageOf(release.ref(), patch.path())}">${patch.path()}</a>
        @else
          <code>${patch.path()}</code>
        @endif
        <span class="quiet">${patch.kind()}</span>
      </p>
    @else
      <details class="card" open="${change.patches().size() <= 5}">
        <summary class="file-head"><code>${patch.path()}</code><span class="quiet">${patch.kind()}</span></summary>
        @template.part.code(lines = patch.lines())
      </details>
    @endif
  @endfor
</section>
