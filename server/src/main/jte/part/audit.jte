@import dev.skillmoat.audit.*
@import dev.skillmoat.server.web.Words
@param Audit audit
<section class="card panel">
  <h2>Token cost</h2>
  <dl>
    <dt>Always loaded</dt><dd>${Words.number(audit.cost().always())}</dd>
    <dt>When used</dt><dd>${Words.number(audit.cost().tokens())}</dd>
    <dt>On demand</dt><dd>${Words.number(audit.cost().onDemand())}</dd>
    <dt>Density</dt><dd>${audit.cost().density().toString()}</dd>
  </dl>
</section>
<section class="card panel">
  <h2>Audit score <b>${audit.score()}</b></h2>
  <p class="quiet">${Words.sentence(audit.verdict().name().toLowerCase(java.util.Locale.ROOT).replace("pass_", "passes_").replace('_', ' '))}</p>
  <dl>
    @for(var aspect : audit.scores().entrySet())
      @if(aspect.getValue().value() != null)
        <dt class="capital">${aspect.getKey().toString()}</dt>
        <dd class="score">
          <progress class="${aspect.getValue().check()}" max="100" value="${aspect.getValue().value()}" aria-hidden="true"></progress><span>${aspect.getValue().value()}</span>
        </dd>
      @endif
    @endfor
  </dl>
</section>
