package dev.skillmoat.scan.judge;

/**
 * The entries of the OWASP Top 10 for LLM Applications, and for Agentic Skills, that rules name.
 */
public final class Owasp {
  public static final String PROMPT_INJECTION = "LLM01 Prompt Injection";
  public static final String DISCLOSURE = "LLM02 Sensitive Information Disclosure";
  public static final String EXCESSIVE_AGENCY = "LLM06 Excessive Agency";
  public static final String PROMPT_LEAKAGE = "LLM07 System Prompt Leakage";
  public static final String MISINFORMATION = "LLM09 Misinformation";
  public static final String CONSUMPTION = "LLM10 Unbounded Consumption";
  public static final String MALICIOUS_SKILL = "AST01 Malicious Skills";
  public static final String SUPPLY_CHAIN = "AST02 Supply Chain Compromise";
  public static final String OVER_PRIVILEGED = "AST03 Over-Privileged Skills";
  public static final String METADATA = "AST04 Insecure Metadata";
  public static final String EXTERNAL_INSTRUCTIONS = "AST05 Untrusted External Instructions";
  public static final String WEAK_ISOLATION = "AST06 Weak Isolation";
  public static final String POOR_SCANNING = "AST08 Poor Scanning";

  private Owasp() {}
}
