@import dev.skillmoat.scan.Capabilities
@param Capabilities capabilities
<section id="capabilities">
  <h2>What it can reach</h2>
  @if(capabilities.equals(Capabilities.NONE))
    <p class="card empty">No host, secret, command, package, hook or tool was seen.</p>
  @else
    <dl class="card reach">@template.part.reach(capabilities = capabilities)</dl>
  @endif
</section>
