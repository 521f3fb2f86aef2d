package dev.skillmoat.scan.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RulesTest {
  @TestFactory
  Stream<DynamicTest> eachSampleHasExactlyTheFindingsMarkedInIt() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (RuleInfo rule : Scanner.rules()) {
      for (Sample sample : Sample.of(rule.id())) {
        tests.add(
            DynamicTest.dynamicTest(rule.id() + ": " + sample.title(), () -> check(rule, sample)));
      }
    }
    return tests.stream();
  }

  private static void check(RuleInfo rule, Sample sample) {
    Report report = new Scanner().scan(sample.skill());
    // Findings come worst first, and a line is marked with its worst.
    Map<String, Severity> worstByLine = new TreeMap<>();
    for (Finding finding : report.findings()) {
      if (finding.rule().equals(rule)) {
        worstByLine.putIfAbsent(
            finding.file().replaceFirst("!/.*", "") + ":" + finding.line(), finding.severity());
      }
    }
    assertThat(worstByLine.entrySet().stream().map(line -> line.getKey() + " " + line.getValue()))
        .as("%s: %s", rule.id(), sample.title())
        .containsExactlyInAnyOrderElementsOf(sample.expected());
    if (sample.title().startsWith("safe")) {
      assertThat(report.verdict())
          .as(
              "%s: %s %s",
              rule.id(), sample.title(), report.findings().stream().map(Finding::message).toList())
          .isEqualTo(Verdict.SAFE);
    }
  }

  @Test
  void eachRuleExplainsItselfAndHasAMatchAndANearMiss() throws IOException {
    assertThat(Scanner.rules()).extracting(RuleInfo::id).doesNotHaveDuplicates();
    for (RuleInfo rule : Scanner.rules()) {
      assertThat(List.of(rule.summary(), rule.why(), rule.example(), rule.advice()))
          .as(rule.id())
          .noneMatch(String::isBlank);
      assertThat(rule.owasp()).as(rule.id()).matches("(LLM|AST)\\d\\d .+");
      assertThat(Sample.of(rule.id()))
          .as(rule.id())
          .anyMatch(sample -> sample.expected().isEmpty())
          .anyMatch(sample -> !sample.expected().isEmpty());
    }
  }
}
