@param dev.skillmoat.server.web.Frame frame
@param String next
@param boolean refused
@template.part.page(frame = frame, title = "Log in", content = @`
  <div class="wrap">
    <form class="notice" method="post" action="/login">
      <h1>This registry is private</h1>
      <p>Enter a read token from its operator.</p>
      @if(refused)<p class="verdict blocked" role="alert">That token is not accepted.</p>@endif
      <input type="hidden" name="next" value="${next}">
      <div class="search">
        <input type="password" name="token" aria-label="Read token" placeholder="smt_…" autocomplete="current-password" required autofocus>
        <button>Log in</button>
      </div>
    </form>
  </div>
`)
