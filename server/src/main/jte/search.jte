@import dev.skillmoat.registry.SearchPage
@import dev.skillmoat.server.web.*
@param Frame frame
@param String query
@param SearchPage found
@template.part.page(frame = frame, title = query.isEmpty() ? "Skills" : query, content = @`
  <div class="hero">
    <div class="wrap">
      <h1>Skills you can check before you trust</h1>
      <p>Each one is signed by its publisher, scanned, and recorded in a log that cannot change unseen.</p>
      <form class="search" action="/" role="search">
        <input type="search" name="q" value="${query}" maxlength="200" placeholder="Find a skill" aria-label="Search skills">
        <button>Search</button>
      </form>
    </div>
  </div>
  <div class="wrap">
    @if(found.total() > 0)
      <h2 class="tally">${Words.count(found.total(), "skill")} <span class="quiet">${query.isEmpty() ? "" : "for “" + query + "” "}· best first</span></h2>
      @template.part.hits(found = found, link = "/?q=" + Words.encoded(query) + "&")
    @elseif(query.isEmpty())
      <div class="notice">
        <h2>No skills yet</h2>
        <p>Make a key, have the operator allow it, and publish the first one.</p>
        @template.part.command(text = "skillmoat keygen alice")
        @template.part.command(text = "skillmoat admin publisher add alice.pub")
        @template.part.command(text = "skillmoat publish my-skill --key alice.key --registry " + frame.url())
      </div>
    @else
      <div class="notice">
        <h2>Nothing matches “${query}”</h2>
        <p>A skill must hold every word. Try fewer, or <a href="/">see all skills</a>.</p>
      </div>
    @endif
  </div>
`)
