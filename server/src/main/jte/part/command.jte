@param String text
<div class="command"><code>@for(String word : text.split("(?<= )"))<span>${word}</span>@endfor</code><button class="copy" type="button" hidden>Copy</button></div>
