@param dev.skillmoat.server.web.Frame frame
@template.part.page(frame = frame, title = "Audit a skill", content = @`
  <div class="head">
    <div class="wrap">
      <h1>Audit a skill</h1>
      <p>Paste a <code>SKILL.md</code> to see what it does, whether that is dangerous, and what it costs. Nothing in it is run, and no URL in it is opened.</p>
    </div>
  </div>
  <div class="wrap">
    <form class="paste" method="post" action="/check">
      <label for="skill">SKILL.md</label>
      <textarea id="skill" name="skill" rows="16" required spellcheck="false" placeholder="---&#10;name: release-notes&#10;description: Writes release notes from the git history.&#10;---"></textarea>
      <div class="row">
        <span class="quiet">Up to 200 KB. For a skill with scripts, run <code>skillmoat audit DIR</code>.</span>
        <button>Audit</button>
      </div>
    </form>
  </div>
`)
