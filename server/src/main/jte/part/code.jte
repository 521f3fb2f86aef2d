@import dev.skillmoat.server.web.Line
@param java.util.List<Line> lines
@param boolean anchored = false
<div class="code">
  @for(Line line : lines)
    <div class="${line.style().isEmpty() ? null : "toned " + line.style()}" id="${anchored && line.number() > 0 ? "L" + line.number() : null}"><span aria-hidden="true">${line.number() > 0 ? "" + line.number() : ""}</span><code>${line.text()}</code></div>
  @endfor
</div>
