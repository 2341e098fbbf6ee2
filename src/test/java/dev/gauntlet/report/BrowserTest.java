package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.report.Invented.Ending;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in headless Chromium. Its own policy turns any request into an error on the console. */
class BrowserTest {
  private static final String NASTY = "<img src=x onerror=alert(1)></script>";
  private static final String DRIVER =
      """
      <script>
      const seen = [];
      const type = text => { const box = document.getElementById('filter'); box.value = text; box.dispatchEvent(new Event('input')); };
      const column = index => [...document.querySelectorAll('#runs tr.run')].map(row => row.cells[index].textContent);
      type('plain ok');
      const score = document.querySelectorAll('#runs th')[5];
      score.click(); score.click();
      seen.push(column(5).join());
      document.querySelector('#runs tr.run').click();
      seen.push([...document.querySelectorAll('.detail pre')].map(part => part.textContent.trim()).join());
      type('onerror=alert');
      document.querySelector('#runs tr.run').click();
      seen.push(document.querySelector('.detail pre').textContent, column(2).length, document.querySelectorAll('img:not(figure > img)').length);
      seen.push(document.documentElement.scrollWidth <= innerWidth);
      document.title = 'SEEN ' + seen.join(' | ');
      </script></body>""";

  @Test
  void thePageSortsFiltersAndOpensARowAndFitsASmallScreen(@TempDir Path folder) throws Exception {
    SharedData.requireProgram("chromium");
    Path results =
        Invented.write(
            folder,
            "9,10,8",
            1,
            List.of("plain", "NASTY"),
            (solver, place, seed) -> solver == 1 ? Ending.TIMEOUT : Ending.scoring(8 + place % 3));
    for (String file : List.of("runs.csv", "manifest.json")) {
      Files.writeString(
          results.resolve(file), Files.readString(results.resolve(file)).replace("NASTY", NASTY));
    }
    Cli.ok("report %s --size 400x240", results);
    Path page =
        Files.writeString(
            folder.resolve("driven.html"),
            Files.readString(results.resolve("report.html")).replace("</body>", DRIVER));
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--enable-logging=stderr",
                "--window-size=500,800",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Process browser =
        new ProcessBuilder(command).redirectError(folder.resolve("console").toFile()).start();
    assertThat(browser.inputReader(UTF_8).lines().filter(line -> line.contains("<title>")).toList())
        .first()
        .asString()
        .contains("SEEN 10,9,8 | Answer: 10,10 | too slow | 3 | 0 | true");
    assertThat(browser.waitFor()).isZero();
    assertThat(folder.resolve("console")).content(ISO_8859_1).doesNotContain(":CONSOLE");
  }
}
