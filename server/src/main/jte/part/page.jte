@import dev.skillmoat.server.web.Frame
@param Frame frame
@param String title
@param gg.jte.Content content
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Skillmoat</title>
  <link rel="icon" href="/static/icon.svg">
  <link rel="stylesheet" href="/static/site.css">
  <script src="/static/site.js" defer></script>
</head>
<body>
<a class="skip" href="#main">Skip to content</a>
<header class="top">
  <div class="wrap">
    <a class="brand" href="/"><img src="/static/icon.svg" alt="" width="28" height="28">Skillmoat</a>
    <nav aria-label="Site">
      <a href="/" aria-current="${frame.section().equals("/") ? "page" : null}">Skills</a>
      <a href="/check" aria-current="${frame.section().equals("/check") ? "page" : null}">Audit</a>
      <a href="/log" aria-current="${frame.section().equals("/log") ? "page" : null}">Log</a>
      @if(frame.loggedIn())
        <form method="post" action="/logout"><button class="plain">Log out</button></form>
      @endif
    </nav>
  </div>
</header>
<main id="main">${content}</main>
<footer>
  <div class="wrap">
    <span>Safe means that nothing was found. It is not a guarantee.</span>
    <span><a href="/openapi.json">API</a> · <a href="/.well-known/agent-skills/index.json">Index</a></span>
  </div>
</footer>
</body>
</html>
