@import dev.skillmoat.scan.Finding
@import dev.skillmoat.server.web.*
@param Examined it
@param Examined.Shown one
@param dev.skillmoat.registry.Ref ref
!{Finding finding = one.finding();}
<article class="card finding">
  <header>
    <span class="pill ${finding.severity().toString()}">${finding.severity().toString()}</span>
    <h3>${finding.message()}</h3>
  </header>
  @for(Examined.Place place : one.places())
    <p class="place">
      @if(ref != null && it.skill().file(place.file()).isPresent())
        <a href="${Words.pageOf(ref, place.file())}#L${place.line()}">${place.file()}:${place.line()}</a>
      @else
        <code>${place.file()}:${place.line()}</code>
      @endif
      ${place.message()}
    </p>
    @template.part.code(lines = place.lines())
  @endfor
  <footer><span>${Words.sentence(finding.rule().advice())}</span><code>${finding.rule().id()}</code></footer>
</article>
