@import dev.skillmoat.registry.Ref
@import dev.skillmoat.scan.*
@import dev.skillmoat.server.web.*
@param Examined it
@param boolean inSource = true
@param Ref ref = null
!{Report report = it.report(); var shown = it.findings(inSource);}
!{var minor = shown.stream().filter(one -> !one.finding().severity().isAtLeast(Severity.MEDIUM)).toList();}
@if(!report.findings().isEmpty() || !report.unanalysed().isEmpty() || !report.suppressed().isEmpty())
  <section id="findings">
    <h2>Findings <span class="count">${report.findings().size()}</span></h2>
    @for(Examined.Shown one : shown)
      @if(!minor.contains(one))@template.part.finding(it = it, one = one, ref = inSource ? ref : null)@endif
    @endfor
    @if(!minor.isEmpty())
      <details class="minor">
        <summary>${Words.count(minor.size(), "minor finding")}</summary>
        @for(Examined.Shown one : minor)@template.part.finding(it = it, one = one, ref = inSource ? ref : null)@endfor
      </details>
    @endif
    @if(report.findings().size() > shown.size())
      <p class="quiet">${Words.count(report.findings().size() - shown.size(), "lesser finding")} not shown: <code>skillmoat scan</code> lists all.</p>
    @endif
    @if(!report.unanalysed().isEmpty() || !report.suppressed().isEmpty())
      <ul class="card notes">
        @for(Unanalysed gap : report.unanalysed().stream().limit(50).toList())
          <li><span class="pill ${gap.couldHide() ? "review" : "info"}">not analysed</span><span><code>${gap.file()}</code> ${gap.reason()}</span></li>
        @endfor
        @for(Report.Suppressed aside : report.suppressed().stream().limit(50).toList())
          <li><span class="pill info">set aside</span><span>${aside.finding().message()}: ${aside.reason()}</span></li>
        @endfor
      </ul>
    @endif
  </section>
@endif
