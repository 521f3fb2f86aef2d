@import dev.skillmoat.scan.*
@import dev.skillmoat.server.web.Words
@param Report report
<div class="verdict ${report.verdict().toString()}">
  <b>${report.verdict().toString()}</b>
  <span>
    @if(report.verdict() == Verdict.BLOCKED)
      The scan found something dangerous. Do not load this skill.
    @elseif(report.verdict() == Verdict.REVIEW)
      Read what the scan found before you load this skill.
    @elseif(report.findings().isEmpty())
      The scan found nothing in ${Words.count(report.files(), "file")}.
    @else
      The scan found nothing serious in ${Words.count(report.files(), "file")}.
    @endif
  </span>
</div>
