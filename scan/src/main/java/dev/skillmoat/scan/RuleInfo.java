package dev.skillmoat.scan;

/**
 * What a rule is, written once for {@code skillmoat rules}, the reference and SARIF.
 *
 * @param severity that of the plain case; context and combination move it
 * @param owasp its entry in the OWASP LLM or Agentic Skills Top 10, or empty for a user's own rule
 * @param summary what it finds, in one line
 * @param why why that matters, and what moves the severity
 * @param example a line or two that it reports
 * @param advice what to do, in one line
 */
public record RuleInfo(
    String id,
    String category,
    Severity severity,
    String owasp,
    String summary,
    String why,
    String example,
    String advice) {}
