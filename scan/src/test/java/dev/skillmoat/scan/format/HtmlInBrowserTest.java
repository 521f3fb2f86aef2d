package dev.skillmoat.scan.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.scan.batch.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

class HtmlInBrowserTest {
  private static final String MARKUP =
      "\"'><img src=x onerror=hit=1></pre><script>hit=1</script>$&lt;";

  private static ChromeDriver browser;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    var options = new ChromeOptions().setBinary(Needs.program("chromium").toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    var driver = Needs.program("chromedriver").toFile();
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void markupInEveryFieldStaysText() throws IOException {
    String structure = "return [...document.all].map(e => e.tagName + e.getAttributeNames())";
    open(page(Samples.everywhere("plain")));
    Object plain = browser.executeScript(structure);
    open(page(Samples.everywhere(MARKUP)));
    assertThat(browser.executeScript(structure)).isEqualTo(plain);
    assertThat(browser.executeScript("return window.hit")).isNull();
    assertThat(texts("pre")).isNotEmpty().containsOnly(MARKUP);
  }

  @Test
  void thePolicyAdmitsThePagesOwnStyleAndScriptAndNoOther() throws IOException {
    String slipped = "<script>hit=1</script><style>main{display:none}</style><main>";
    open(page(Samples.tree()).replace("<main>", slipped));
    assertThat(browser.executeScript("return window.hit")).isNull();
    assertThat(find("main").isDisplayed()).isTrue();
    assertThat(find(".tally").getCssValue("display")).isEqualTo("flex");
    assertThat(find("#shown").getText()).isEqualTo("3 of 3 shown");
  }

  @Test
  void filtersByVerdictWordsSeverityAndRule() throws IOException {
    open(page(Samples.tree()));
    assertThat(skills()).containsExactly("notes", "my café", "commit");
    find("#review").click();
    assertThat(skills()).containsExactly("notes", "commit");
    find("#words").sendKeys("Collector.example");
    assertThat(skills()).containsExactly("notes");

    open(page(Samples.tree()));
    find("#severity option[value='7']").click();
    assertThat(skills()).containsExactly("notes");
    assertThat(texts(".finding:not([hidden]) .severity")).containsExactly("critical");
    find("#rule option:last-child").click();
    assertThat(find("#shown").getText()).isEqualTo("0 of 3 shown");
  }

  private static List<String> skills() {
    return texts(".skill:not([hidden]) .title b");
  }

  private static List<String> texts(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(element -> element.getDomProperty("textContent"))
        .toList();
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static String page(Run run) {
    return new String(Format.HTML.write(run, View.PLAIN, Path.of("")), UTF_8);
  }

  private void open(String page) throws IOException {
    Path file = Files.createTempFile(folder, "report", ".html");
    browser.get(Files.writeString(file, page).toUri().toString());
  }
}
