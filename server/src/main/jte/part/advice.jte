@import dev.skillmoat.audit.Issue
@import dev.skillmoat.server.web.Words
@param java.util.List<Issue> issues
@if(!issues.isEmpty())
  <section id="advice">
    <h2>What would raise its score</h2>
    <ul class="card notes">
      @for(Issue issue : issues)
        <li><span class="pill ${issue.severity().toString()}">${issue.severity().toString()}</span><span>${Words.sentence(issue.message())}</span></li>
      @endfor
    </ul>
  </section>
@endif
