package dev.gauntlet.problems;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.TemporaryCache;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Cache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The catalogue against the real sets and their published scores. */
class PublicSetsTest extends TemporaryCache {
  @TempDir Path folder;

  private static List<Double> bestKnown(String... flags) {
    Settings settings = Plans.flags(flags);
    return scores(Selection.of(new SetLoader(new Registry()).load(settings), settings));
  }

  private static List<Double> scores(List<Instance> instances) {
    return instances.stream().map(Instance::bestKnown).toList();
  }

  private static List<Instance> planned(String experiment, String data) {
    Cli.ok("download --from %s", SharedData.file(data));
    return Plans.planner().plan(experiment, Plans.flags()).batches().get(0).instances();
  }

  @Test
  void everyAddressIsSecureAndNamesACommit() {
    assertThat(
            new Catalogue()
                .publicSets().stream()
                    .flatMap(set -> set.files().stream())
                    .flatMap(file -> file.parts().stream()))
        .isNotEmpty()
        .allMatch(part -> part.address().toString().matches("https://.+/[0-9a-f]{40}/.+"))
        .allMatch(part -> part.checksum().sha256().matches("[0-9a-f]{64}"));
  }

  @ParameterizedTest
  @CsvSource({
    "devquiz, slide, devquiz2011-best-known.csv, length, 0, 5000",
    "korf100, slide, korf100-optimal.csv, length, 0, 100",
    "record-large-cuts, qubo, best-known.csv, value, 64, 68",
    "gset, qubo, best-known.csv, value, 0, 7",
    "bqp, qubo, best-known.csv, value, 7, 57"
  })
  void eachInstanceOfAnExperimentHasItsPublishedScore(
      String experiment, String data, String table, String column, int from, int to)
      throws IOException {
    assertThat(scores(planned(experiment, data)))
        .isEqualTo(
            Cli.rows(SharedData.file(data + "/" + table)).subList(from, to).stream()
                .map(row -> Double.valueOf(row.get(column)))
                .toList());
  }

  @Test
  void theTwentyFourPuzzlesHaveTheLengthsOfThePaper() {
    assertThat(scores(planned("record-24-puzzle", "slide")))
        .containsExactly(81.0, 97.0, 96.0, 82.0, 93.0);
    assertThat(
            bestKnown("problems slide/korf-felner50").stream().mapToDouble(length -> length).sum())
        .isEqualTo(5039);
  }

  @Test
  void theWordListsHaveSelbysTotalsForEachModeAndNoneUnderOtherRules() {
    assertThat(scores(planned("wordle-nyt", "wordle"))).containsExactly(7883.0, 11219.0);
    assertThat(bestKnown("problems wordle/nyt", "problems wordle/nyt-3158", "with mode=hard"))
        .containsExactly(8097.0, 11627.0);
    assertThat(bestKnown("problems wordle/nyt", "with max-guesses=5")).containsExactly(Double.NaN);
  }

  @Test
  void everyQueryOnTheMapsHasItsLength() {
    assertThat(scores(planned("movingai", "grid"))).hasSize(16_457).doesNotContain(Double.NaN);
  }

  @Test
  void boardsAreKnownInAnyOrderAndEncodingAmongStrangers() throws IOException {
    List<String> lines = Files.readAllLines(SharedData.file("slide/devquiz2011-problems.txt"));
    Path copy = folder.resolve("mine.txt");
    Files.writeString(
        copy, String.join("\r\n", lines.get(3), "3,3,123456708", lines.get(2)), UTF_16);

    assertThat(bestKnown("domain slide", "problems " + copy))
        .containsExactly(50.0, Double.NaN, 63.0);
  }

  @Test
  void aGraphIsKnownWithItsEdgesInAnyOrder() throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(SharedData.file("qubo/gset/G11")));
    Collections.reverse(lines.subList(1, lines.size()));
    Path copy = Files.write(folder.resolve("graph.txt"), lines);

    assertThat(bestKnown("domain qubo", "problems " + copy)).containsExactly(564.0);
  }

  @Test
  void aQuboIsKnownInAnotherFormatButNotInAnotherSense() {
    String copy = "problems " + SharedData.file("qubo/qbsolv/bqp100_1.qubo");

    assertThat(bestKnown("domain qubo", copy, "with sense=max")).containsExactly(7970.0);
    assertThat(bestKnown("domain qubo", copy)).containsExactly(Double.NaN);
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, '', '', /home/me/.cache/gauntlet",
    "Linux, HOME, /other, /other/.cache/gauntlet",
    "Linux, XDG_CACHE_HOME, /big, /big/gauntlet",
    "Linux, XDG_CACHE_HOME, relative, /home/me/.cache/gauntlet",
    "Linux, GAUNTLET_CACHE, /shared, /shared",
    "Linux, GAUNTLET_CACHE, '', /home/me/.cache/gauntlet",
    "Mac OS X, '', '', /home/me/Library/Caches/gauntlet",
    "Windows 11, LOCALAPPDATA, /local, /local/gauntlet"
  })
  void theCacheIsWhereTheSystemKeepsCaches(String system, String key, String value, Path expected) {
    assertThat(
            Cache.folder(
                Map.of("os.name", system, "user.home", "/home/me")::get, Map.of(key, value)::get))
        .isEqualTo(expected);
  }
}
