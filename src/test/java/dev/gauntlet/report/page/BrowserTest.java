package dev.gauntlet.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.report.Invented;
import dev.gauntlet.report.Invented.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The page in headless Chromium. Its own policy turns any request into an error on the console. */
@Timeout(120)
class BrowserTest {
  private static final String NASTY = "<img src=x onerror=alert(1)></script>";
  private static final List<Status> FAILURES =
      List.of(
          Status.TIMEOUT,
          Status.TIMEOUT,
          Status.CRASHED,
          Status.INVALID,
          Status.NODE_LIMIT,
          Status.OUT_OF_MEMORY,
          Status.GAVE_UP,
          Status.JUDGE_FAILED);
  private static final int DESKTOP = 1280;
  private static final int PHONE = 390;

  @TempDir static Path folder;
  private static Browser browser;
  private static Path page;

  /**
   * Writes a page on 40 instances. The solver "bfs" always has the best score. "bidirectional-bfs"
   * has a worse one on two instances and violations on one, and the third solver fails in every
   * way.
   */
  @BeforeAll
  static void start() throws IOException {
    SharedData.requireProgram("chromium");
    browser = new Browser(folder.resolve("profile"));
    Path results =
        Invented.write(
            folder.resolve("mixed"),
            Invented.numbers(40),
            1,
            List.of("bidirectional-bfs", "bfs", "NASTY"),
            (solver, number, seed) ->
                switch (solver) {
                  case 0 ->
                      number == 3
                          ? new Ending(Status.OK, 17, 10, 1, "desk")
                          : Ending.scoring(number == 7 ? 11 : number == 30 ? 15 : 10);
                  case 1 -> Ending.scoring(10);
                  default ->
                      new Ending(
                          FAILURES.get(number % FAILURES.size()),
                          Double.NaN,
                          Double.NaN,
                          1,
                          "desk");
                });
    for (String file : List.of("runs.csv", "manifest.json")) {
      Files.writeString(
          results.resolve(file), Files.readString(results.resolve(file)).replace("NASTY", NASTY));
    }
    page = report(results);
  }

  private static Path report(Path results) {
    Cli.ok("report %s --size 400x240 --charts lead", results);
    return results.resolve("report.html");
  }

  @AfterEach
  void theConsoleStaysEmpty() {
    assertThat(browser.faults()).isEmpty();
  }

  @AfterAll
  static void stop() throws IOException {
    if (browser != null) {
      browser.close();
    }
  }

  private static List<String> column(String name) throws IOException {
    return browser
        .value(
            "[...document.querySelectorAll('tr.run ."
                + name
                + "')].map(cell => cell.textContent).join('\\n')")
        .lines()
        .toList();
  }

  /** Follows the link with a text by keyboard. */
  private static void follow(String text) throws IOException {
    browser.value("[...document.links].find(link => link.textContent == '" + text + "').focus()");
    browser.press("Enter");
    browser.value("new Promise(requestAnimationFrame)");
  }

  private static void choose(String filter, String text) throws IOException {
    browser.value(
        "(select => { select.selectedIndex = [...select.options].findIndex(option => option.text == '%s'); select.dispatchEvent(new Event('input', { bubbles: true })); })(filters.elements.%s)"
            .formatted(text, filter));
  }

  private static String text(String selector) throws IOException {
    return browser.value("document.querySelector('" + selector + "')?.textContent");
  }

  private static void tabTo(String selector, int maxPresses) throws IOException {
    String hasFocus = "document.activeElement.matches('" + selector + "')";
    for (int presses = 0;
        presses < maxPresses && browser.value(hasFocus).equals("false");
        presses++) {
      browser.press("Tab");
    }
    assertThat(browser.value(hasFocus)).as("the focus is on %s", selector).isEqualTo("true");
  }

  @Test
  void thePageOpensWithTheWinnerAndOneChart() throws IOException {
    browser.open(page, DESKTOP);

    assertThat(text(".ranking tbody .name")).isEqualTo("bfs");
    assertThat(text(".verdict")).contains("bfs", "bidirectional-bfs");
    assertThat(
            browser.value(
                "[...document.images].filter(image => image.checkVisibility()).map(image => image.y < innerHeight && image.naturalWidth > 0)"))
        .isEqualTo("true");
    assertThat(browser.value("document.querySelectorAll('details[open]').length")).isEqualTo("0");
  }

  @Test
  void filtersMatchExactly() throws IOException {
    browser.open(page, DESKTOP);
    choose("solver", "bfs");
    assertThat(column("solver")).containsOnly("bfs");
    assertThat(text("#count")).startsWith("40 ");

    choose("solver", "all");
    browser.value("filters.elements.instance.focus()");
    browser.type("1");
    assertThat(column("instance")).hasSize(3).containsOnly("1");
  }

  @Test
  void eachKindOfLossLinksToItsRuns() throws IOException {
    browser.open(page, DESKTOP);
    for (Status status : EnumSet.copyOf(FAILURES)) {
      int count = 5 * Collections.frequency(FAILURES, status);
      follow(count + " " + status);
      assertThat(column("status")).hasSize(count).containsOnly(status.toString());
      assertThat(column("solver")).containsOnly(NASTY);
    }
    follow("2 short of the best score");
    assertThat(column("instance")).containsExactly("30", "7");
    assertThat(column("gap")).containsExactly("50", "10");
    assertThat(browser.value("document.querySelectorAll('img:not(figure > img)').length"))
        .isEqualTo("0");
  }

  @Test
  void theKeyboardReachesSortsAndOpensTheRuns() throws IOException {
    browser.open(page, DESKTOP);
    browser.press("Tab");
    browser.press("Enter");
    tabTo("th.score button", 15);
    browser.press("Enter");
    assertThat(column("score")).startsWith("15", "11", "10");

    tabTo("tr.run button", 6);
    String scrolled = browser.value("scrollY");
    browser.press(" ");
    assertThat(
            browser.value(
                "[...document.querySelectorAll('.detail pre')].map(part => part.textContent.trim())"))
        .isEqualTo("31,15");
    assertThat(browser.value("scrollY")).isEqualTo(scrolled);

    browser.value("more.focus()");
    browser.press("Enter");
    assertThat(
            browser.value(
                "[...document.querySelectorAll('tr.run button')].indexOf(document.activeElement)"))
        .isEqualTo("25");
  }

  @Test
  void afterGoingBackTheFiltersAndTheTableAgree() throws IOException {
    browser.open(page, DESKTOP);
    choose("status", "crashed");
    browser.leaveAndGoBack();

    assertThat(browser.value("filters.elements.status.value")).isEqualTo("crashed");
    assertThat(column("status")).hasSize(5).containsOnly("crashed");
  }

  @Test
  void onAPhoneAnOpenRunIsInViewAndSaysWhyItFailed() throws IOException {
    browser.open(page, PHONE);
    follow("1 with violations");
    tabTo("tr.run button", 15);
    browser.press("Enter");
    browser.value("document.querySelectorAll('details').forEach(fold => fold.open = true)");

    assertThat(text(".detail .reason")).contains("17");
    assertThat(
            browser.value(
                "[...document.querySelectorAll('tr.run td, .detail pre')].every(part => part.getBoundingClientRect().right <= innerWidth)"))
        .isEqualTo("true");
    assertThat(browser.value("document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo("true");
  }

  @Test
  void pastTheLimitOfRunsEveryStatusAndTheWorstGapsAreStillThere() throws IOException {
    int count = RunTable.MAX_ROWS + 1000;
    Path results =
        Invented.write(
            folder.resolve("large"),
            Invented.numbers(count / 2),
            1,
            List.of("steady", "shaky"),
            (solver, number, seed) -> {
              if (solver == 1 && number == 2999) {
                return new Ending(Status.CRASHED, Double.NaN, Double.NaN, 1, "desk");
              }
              return Ending.scoring(solver == 0 ? 100 : 100 + number);
            });
    browser.open(report(results), DESKTOP);
    assertThat(text("#count")).contains("6,000", "5,000");

    follow("1 crashed");
    assertThat(column("instance")).containsExactly("2999");
    follow("2,999 short of the best score");
    assertThat(column("instance")).startsWith("3000", "2998");
  }

  @Test
  void theGamesThatAPlayerLostAreListed() throws IOException {
    Path results = folder.resolve("match");
    Cli.ok(
        "match --domain uttt --solver random --solver alpha-beta --move-nodes 500 --games 4 --jobs 1 --out %s",
        results);
    List<String> lost =
        Cli.rows(results.resolve("games.csv")).stream()
            .filter(
                game ->
                    !game.get("winner").equals("draw")
                        && !game.get(game.get("winner")).equals("random"))
            .map(game -> "game " + game.get("game"))
            .toList();
    browser.open(results.resolve("report.html"), DESKTOP);
    choose("solver", "random");
    choose("status", "lost");

    assertThat(column("instance")).isNotEmpty().containsExactlyInAnyOrderElementsOf(lost);
  }
}
