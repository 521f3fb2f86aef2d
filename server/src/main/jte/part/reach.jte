@import dev.skillmoat.scan.Capabilities
@import dev.skillmoat.server.web.Words
@param Capabilities capabilities
@param String prefix = ""
@param String style = null
@for(var kind : capabilities.byName().entrySet())
  @if(!kind.getValue().isEmpty())
    <dt>${prefix}${kind.getKey().equals("env") ? "variables" : kind.getKey()}</dt>
    <dd class="${style}">
      @for(String item : kind.getValue().stream().limit(100).toList())<code>${item}</code>@endfor
      @if(kind.getValue().size() > 100)<span class="quiet">and ${Words.number(kind.getValue().size() - 100)} more</span>@endif
    </dd>
  @endif
@endfor
