@import dev.skillmoat.registry.*
@import dev.skillmoat.server.web.Words
@param SearchPage found
@param String link
<ul class="hits">
  @for(SearchPage.Hit hit : found.hits())
    !{Release release = hit.release();}
    <li>
      <div class="row">
        <a href="/skills/${release.ref().skill()}"><span class="quiet">${release.ref().namespace()}/</span>${release.ref().name()}</a>
        <span class="pill ${Words.state(release)}">${Words.state(release)}</span>
      </div>
      <p>${release.description()}</p>
      <div class="facts">
        <code>${release.ref().version()}</code>
        <span title="${hit.why()}">score ${hit.score()}</span>
        <span>${Words.count(hit.tokens(), "token")}</span>
        <time datetime="${release.publishedAt()}">${Words.day(release.publishedAt())}</time>
      </div>
    </li>
  @endfor
</ul>
@if(found.pages() > 1)
  <nav class="pager" aria-label="Pages">
    @if(found.page() > 1)<a rel="prev" href="${link}page=${Math.min(found.pages(), found.page() - 1)}">← Previous</a>@endif
    <span>Page ${found.page()} of ${found.pages()}</span>
    @if(found.page() < found.pages())<a rel="next" href="${link}page=${found.page() + 1}">Next →</a>@endif
  </nav>
@endif
