@import dev.skillmoat.registry.SearchPage
@import dev.skillmoat.server.web.*
@param Frame frame
@param String namespace
@param SearchPage found
@template.part.page(frame = frame, title = namespace, content = @`
  <div class="head">
    <div class="wrap">
      <h1>${namespace}</h1>
      <p>${Words.count(found.total(), "skill")}. Other installers can read this namespace's index:</p>
      @template.part.command(text = "npx skills add " + frame.url() + "/" + namespace)
    </div>
  </div>
  <div class="wrap">@template.part.hits(found = found, link = "?")</div>
`)
