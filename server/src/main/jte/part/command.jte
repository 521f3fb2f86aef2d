@param String text
<div class="command"><code>@for(String word : text.splitWithDelimiters(" ", 0))<span>${word}</span>@endfor</code><button class="copy" type="button" hidden>Copy</button></div>
