package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.TemporaryCache;
import dev.gauntlet.catalogue.Catalogue;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command. A set that exists is only ever named with {@code --from}, so none is fetched. */
class DownloadTest extends TemporaryCache {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "devquiz, slide/devquiz-2011",
    "korf100, slide/korf100",
    "wordle-nyt, wordle/nyt",
    "movingai, grid/movingai",
    "gset, qubo/gset",
    "bqp, qubo/bqp"
  })
  void anExperimentSaysHowToGetItsSetAndFetchesNothing(String experiment, String set) {
    assertThat(Cli.refused("run " + experiment + " --out %s", folder.resolve("out")))
        .contains("'gauntlet download " + set + "'");
    assertThat(cache).isEmptyDirectory();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void saysWhatIsWrongWithTheNamesOrTheFolder() {
    assertThat(Cli.refused("download")).contains("name the sets", "slide/korf100");
    assertThat(Cli.refused("download qubo/gsett --from %s", folder)).contains("'qubo/gset'");
    assertThat(Cli.refused("download slide/graded --from %s", folder)).contains("is bundled");
    assertThat(Cli.refused("download --from %s", folder)).contains("make up none of");
    assertThat(Cli.refused("download qubo/gset --from %s", folder)).contains("G1, G11");
    assertThat(Cli.refused("download --from %s", folder.resolve("absent")))
        .contains("absent: there is no such file or folder");
  }

  @Test
  void takesTheWholeSetsOfAFolderAndTellsOfThoseThatAreThereInPart() throws IOException {
    Files.copy(SharedData.file("slide/korf100.txt"), folder.resolve("boards"));
    Files.copy(SharedData.file("qubo/gset/G11"), folder.resolve("graph"));

    Cli ran = Cli.run("download --from %s", folder);

    assertThat(ran.code()).isZero();
    assertThat(ran.out()).contains("slide/korf100 is in " + cache, "R. E. Korf");
    assertThat(ran.err()).contains("qubo/gset is left out", "lacks G1, G14").hasLineCount(1);
    assertThat(Cli.ok("list")).containsOnlyOnce("Downloaded.");
  }

  @Test
  void aDownloadedSetRunsByNameWithItsBestKnownScoresUntilItIsDamaged() throws IOException {
    Cli.ok("download slide/devquiz-2011 --from %s", SharedData.file("slide"));
    String run =
        "run --problems slide/devquiz-2011 --only 1-2 --solver beam --node-limit 1k --jobs 1 --out %s";
    Cli.ok(run, folder);
    assertThat(Cli.rows(folder.resolve("runs.csv")))
        .extracting(row -> row.get("set") + " " + row.get("instance") + " " + row.get("best_known"))
        .containsExactlyInAnyOrder("slide/devquiz-2011 1 63", "slide/devquiz-2011 2 50");

    Files.writeString(cache.resolve("sets/slide/devquiz-2011/devquiz-2011.txt"), "3,3,123456708");
    assertThat(Cli.refused(run, folder))
        .contains("devquiz-2011.txt is missing or damaged", "gauntlet download slide/devquiz-2011");
  }

  @Test
  void progressEndsWithTheBytesReceivedAndIsSilentIfThereWereNone() {
    StringWriter err = new StringWriter();
    new DownloadProgress(new PrintWriter(err), false).close();
    assertThat(err.toString()).isEmpty();
    try (DownloadProgress progress = new DownloadProgress(new PrintWriter(err), false)) {
      progress.received(new Catalogue().publicSets().get(0), 2048, 2048);
    }
    assertThat(err.toString()).contains("2k of 2k");
  }
}
