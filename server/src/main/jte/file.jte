@import dev.skillmoat.registry.Ref
@import dev.skillmoat.server.web.*
@param Frame frame
@param Ref ref
@param dev.skillmoat.skill.SkillFile file
@param Examined it
@template.part.page(frame = frame, title = file.path() + " · " + ref, content = @`
  <div class="head">
    <div class="wrap">
      <h1>${file.path()}</h1>
      <p>${file.isLink() ? "A link" : Words.size(file.bytes().length)} in <a href="${Words.pageOf(ref)}">${ref.toString()}</a></p>
    </div>
  </div>
  <div class="wrap"><div class="card whole">@template.part.code(lines = it.source(file), anchored = true)</div></div>
`)
