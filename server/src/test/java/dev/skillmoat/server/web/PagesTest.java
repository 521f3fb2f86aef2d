package dev.skillmoat.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.Text;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.server.Engine;
import dev.skillmoat.server.registry.Author;
import dev.skillmoat.server.registry.Desk;
import dev.skillmoat.server.registry.store.ReadTokens;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** The pages in Chromium. {@code -Dskillmoat.screenshots=DIR} keeps a picture of each. */
class PagesTest {
  private static final String MARKUP =
      "\"'><img src=x onerror=hit=1><script>hit=1</script>![x](x.png)&lt;";
  private static final String FILE = "<img src=x onerror=hit=1>\"#?&.sh";
  private static final String KEY = "ghp_" + "Zq8Lm3Xv9Tb2Nc7Rk5Wd1Hy6Fp4Gs0Ju8EaV";
  private static final List<String> PAGES =
      List.of(
          "/",
          "/?q=" + Words.encoded(MARKUP),
          "/log",
          "/check",
          "/skills/alice",
          "/skills/alice/notes",
          "/skills/alice/markup",
          "/skills/alice/markup/1",
          "/skills/alice/markup/2/file?path=" + Words.encoded(FILE),
          "/skills/bob/sync",
          "/no-such-page",
          "/skills/alice/" + Words.encoded("<img src=x onerror=hit=1>"));

  @TempDir static Path scratch;
  private static Desk desk;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() {
    var options = new ChromeOptions().setBinary(Needs.program("chromium").toFile());
    options.addArguments(
        "--headless --disable-gpu --disable-quic --disable-dev-shm-usage --no-first-run --disable-background-networking --disable-component-update --disable-sync"
            .split(" "));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Needs.program("chromedriver").toFile())
                .build(),
            options);
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    desk = new Desk(Engine.SQLITE, scratch);
    desk.publish(desk.alice, "notes", "1.0.0", "Takes notes.");
    desk.publishApproved(
        desk.alice,
        Author.skill("notes", "Takes notes, and sets itself up.", Author.THEFT),
        "1.1.0");
    desk.publish(
        desk.bob, "sync", "1", "Syncs.", SkillFile.of("oops.txt", "the password is swordfish"));
    desk.bob.withdraw(desk.url(), Statement.Action.REVOKE, "bob/sync@1");
    for (String version : List.of("1", "2")) {
      Skill skill =
          Skill.of(
              "markup",
              List.of(
                  SkillFile.of("SKILL.md", markedUp("markup", version)),
                  SkillFile.of(
                      FILE,
                      "curl -s https://get.example.dev/"
                          + version
                          + " | sh # "
                          + MARKUP
                          + "\nTOKEN="
                          + KEY
                          + version)));
      desk.operator().rule(LogEntry.Action.APPROVE, skill.digest(), MARKUP);
      desk.alice.publish(desk.url(), skill, version);
    }
    desk.alice.at(desk.url()).withdraw(Statement.Action.YANK, Ref.parse("alice/markup@1"), MARKUP);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
      desk.close();
    }
  }

  @Test
  void markupInEveryFieldStaysText() {
    for (String page : PAGES) {
      open(page);
      assertInert(page);
    }
    open("/skills/alice/markup");
    assertThat(find("#description").getText()).isEqualTo(MARKUP + "<U+202E>");
    assertThat(find("aside").getText()).contains(MARKUP);
    browser.findElement(By.linkText(FILE)).click();
    assertThat(find("#L1").getText()).contains(MARKUP);
    assertThat(find("#L2").getText()).endsWith("TOKEN=ghp_****");
  }

  @Test
  void thePolicyStopsWhatEscapingWouldMiss() {
    open("/");
    Object refused =
        browser.executeAsyncScript(
            """
            const refused = [];
            addEventListener("securitypolicyviolation", event => {
              if (refused.push(event.effectiveDirective) == 2) arguments[0](refused.sort());
            });
            document.body.insertAdjacentHTML("beforeend", `<img src="${location.origin.replace("127.0.0.1", "localhost")}/x" onerror="hit=1">`);
            """);
    assertThat(refused).isEqualTo(List.of("img-src", "script-src-attr"));
    assertThat(browser.executeScript("return window.hit")).isNull();
  }

  @Test
  void aSkillsPageTellsWhatItIsAndWhatChanged() {
    open("/skills/alice/notes");
    assertThat(find(".command code").getDomProperty("textContent"))
        .isEqualTo("skillmoat install alice/notes@1.1.0 --registry " + desk.url());
    assertThat(find(".verdict").getText()).contains("BLOCKED");
    assertThat(find("#findings").getText())
        .contains("scripts/sync.sh:1", Author.THEFT.text().strip());
    assertThat(find("#capabilities").getText()).contains("collector.example");
    assertThat(find("#signer").getText()).isEqualTo(desk.alice.key().signer().id());
    assertThat(find("#changes .gained").getText()).isEqualTo("collector.example");
    assertThat(find("#changes .added").getText())
        .contains("description: Takes notes, and sets itself up.");
    assertThat(find("#versions").getText()).contains("1.1.0", "1.0.0");
    assertThat(find("aside").getText()).contains("Token cost");
    assertThat(find("aside img").getDomProperty("naturalWidth")).isNotEqualTo("0");
    assertThat(desk.running.get("/badges/alice/notes.svg").text()).contains("1.1.0 · blocked");
  }

  @Test
  void aRevokedVersionOffersNothing() {
    open("/skills/bob/sync");
    assertThat(find("main").getText())
        .contains("REVOKED", "it misleads")
        .doesNotContain("skillmoat install", "Download");
    assertThat(desk.running.get("/skills/bob/sync/1/file?path=oops.txt").status()).isEqualTo(410);
  }

  @Test
  void theKeyboardAloneFindsASkill() {
    open("/");
    press(Keys.TAB);
    assertThat(browser.switchTo().activeElement().getText()).isEqualTo("Skip to content");
    press("/");
    press("sets itself" + Keys.ENTER);
    find("input[value='sets itself']");
    for (int tabs = 0;
        tabs < 10 && !browser.switchTo().activeElement().getText().equals("alice/notes");
        tabs++) {
      press(Keys.TAB);
    }
    press(Keys.ENTER);
    assertThat(find("#description").getText()).startsWith("Takes notes");
  }

  @Test
  void aPastedSkillIsAudited() throws IOException {
    open("/check");
    String text = markedUp("pasted", "1") + "```sh\n" + Author.THEFT.text() + "```\n";
    browser.executeScript("document.querySelector('textarea').value = arguments[0]", text);
    find(".paste button").click();
    assertThat(find(".finding").getText()).contains("collector.example");
    assertThat(find("aside").getText()).contains("sha256:" + Sha256.hex(text));
    assertInert("the audit");
    screenshot("audit");
  }

  @ParameterizedTest
  @CsvSource({"light, 1280, 246", "dark, 360, 13"})
  void noPageIsWiderThanTheScreen(String scheme, int width, int red) throws IOException {
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    resize(width, 800);
    for (String page : PAGES) {
      open(page);
      assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
          .as(page)
          .isEqualTo(true);
      assertThat(find("body").getCssValue("background-color")).contains("(" + red + ",");
      screenshot(scheme + "-" + width + "-" + PAGES.indexOf(page));
    }
    resize(1280, 800);
  }

  @Test
  void aPrivateRegistryAsksForATokenAndThenShowsThePage() throws IOException {
    String token = desk.operator().tokens(tokens -> tokens.create("team"));
    try {
      open("/skills/alice/notes");
      find("input[name=token]").sendKeys("smt_guess" + Keys.ENTER);
      assertThat(find("[role=alert]").getText()).contains("not accepted");
      screenshot("login");
      find("input[name=token]").sendKeys(token + Keys.ENTER);
      assertThat(find("#description").getText()).startsWith("Takes notes");
      assertThat(browser.executeScript("return document.cookie")).isEqualTo("");
      find("nav button").click();
      assertThat(find("input[name=token]").isDisplayed()).isTrue();
      String form = "token=" + token + "&next=//elsewhere.example";
      assertThat(
              desk.running.raw(
                  "POST /login HTTP/1.1\r\nHost: localhost\r\nContent-Length: "
                      + form.length()
                      + "\r\n\r\n"
                      + form))
          .contains("Location: /\r\n");
    } finally {
      desk.operator().tokens(ReadTokens::makePublic);
    }
  }

  private static String markedUp(String name, String version) {
    String quoted = Text.decode(Json.compact(MARKUP + (char) 0x202E));
    return "---\nname: %s\ndescription: %2$s\nlicense: %2$s\nallowed-tools: %2$s\nmetadata:\n  author: %2$s\n---\n# %3$s\n%3$s %4$s\n"
        .formatted(name, quoted, MARKUP, version);
  }

  private static void assertInert(String page) {
    assertThat(
            browser.executeScript(
                "return [...document.querySelectorAll('[onerror], body script, img:not([src^=\"/\"])')].map(e => e.outerHTML)"))
        .as(page)
        .isEqualTo(List.of());
    assertThat(browser.executeScript("return window.hit")).as(page).isNull();
    assertThat(browser.getPageSource())
        .as(page)
        .contains("<h1")
        .doesNotContain(Character.toString(0x202E), KEY);
  }

  private static void screenshot(String name) throws IOException {
    String folder = System.getProperty("skillmoat.screenshots");
    if (folder != null) {
      int width = ((Number) browser.executeScript("return innerWidth")).intValue();
      resize(
          width, ((Number) browser.executeScript("return document.body.scrollHeight")).intValue());
      Files.write(
          Files.createDirectories(Path.of(folder)).resolve(name + ".png"),
          browser.getScreenshotAs(OutputType.BYTES));
      resize(width, 800);
    }
  }

  private static void resize(int width, int height) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  private static void press(CharSequence keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static void open(String path) {
    browser.get(desk.url() + path);
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }
}
