@import dev.skillmoat.server.web.*
@param Frame frame
@param int status
@param String message
@param String hint
!{String title = status == 404 ? "Not found" : status == 410 ? "Withdrawn" : "That did not work";}
@template.part.page(frame = frame, title = title, content = @`
  <div class="wrap">
    <div class="notice">
      <h1>${title}</h1>
      <p>${message.equalsIgnoreCase(title) ? "There is no page at this address." : Words.sentence(message)}</p>
      @if(!hint.isEmpty())<p>${Words.sentence(hint)}</p>@endif
      <p><a href="/">See all skills</a></p>
    </div>
  </div>
`)
