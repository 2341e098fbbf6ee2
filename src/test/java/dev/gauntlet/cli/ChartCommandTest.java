package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.report.Invented;
import dev.gauntlet.report.Invented.Ending;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

/** The {@code chart} command, and the files that it writes. */
class ChartCommandTest {
  @TempDir static Path shared;
  private static Path results;
  @TempDir Path folder;

  /** The solver "new" is twice as quick as "old", and fails on the last of six instances. */
  @BeforeAll
  static void invent() throws IOException {
    results =
        Invented.write(
            shared,
            Invented.numbers(6),
            2,
            List.of("old", "new=trial:padding=5"),
            (solver, number, seed) ->
                solver == 1 && number == 6
                    ? Ending.TIMEOUT
                    : Ending.scoring(number).after((2.0 - solver) * number + seed));
  }

  private static List<String> texts(Path svg) throws Exception {
    NodeList nodes =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(svg.toFile())
            .getElementsByTagName("text");
    return IntStream.range(0, nodes.getLength())
        .mapToObj(index -> nodes.item(index).getTextContent())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cactus --y nodes",
        "profile --x nodes",
        "scatter --x old --y new --value nodes",
        "scatter --x status --y nodes",
        "line --x padding",
        "line --x instance --y nodes --y time --panel seed",
        "line --x elapsed_ms --y gap",
        "box --x name --y score",
        "bar --x seed --y nodes --statistic mean",
        "heat-map --x instance --y nodes"
      })
  void everyKindShowsTheFailuresAndListsEveryTrial(String kind) throws Exception {
    Cli.ok("chart %s --out %s --kind " + kind, results, folder.resolve("a.svg"));

    assertThat(texts(folder.resolve("a.svg")))
        .anyMatch(text -> text.contains("failed") || text.contains("2 unsolved"));
    List<Map<String, String>> rows = Cli.rows(folder.resolve("a.csv"));
    assertThat(rows).hasSize(24);
    assertThat(rows)
        .filteredOn(row -> row.get("failed").equals("1"))
        .hasSize(2)
        .allSatisfy(
            row ->
                assertThat(row)
                    .containsEntry("solver", "new")
                    .containsEntry("instance", "6")
                    .containsEntry("status", "timeout"));
  }

  @Test
  void theCsvHoldsTheMeasuredValuesOfTheChosenRuns() throws IOException {
    Cli.ok(
        "chart %s --kind box --y wall_ms --y relative --solver ne* --where instance=5..6 --out %s",
        results, folder.resolve("a.svg"));

    assertThat(Cli.rows(folder.resolve("a.csv")))
        .extracting(
            row ->
                String.join(
                    " ",
                    row.get("solver"),
                    row.get("instance"),
                    row.get("seed"),
                    row.get("wall_ms"),
                    row.get("relative")))
        .containsExactly("new 5 1 6 100", "new 5 2 7 100", "new 6 1 100 0", "new 6 2 100 0");
  }

  @Test
  void labelsAreLiveTextWhateverTheyHold() throws Exception {
    Cli.ok(
        "chart %s --kind cactus --title %s --x-label %s --y-label up --legend %s --out %s",
        results, "a < b & \"c\"", "探索", "old=w=1", folder.resolve("a.svg"));

    assertThat(texts(folder.resolve("a.svg")))
        .contains("a < b & \"c\"", "探索", "up", "w=1")
        .doesNotContain("old");
  }

  @Test
  void aPdfHasItsSizeAndEmbedsItsFontsAndAPngHas300DotsPerInch() throws IOException {
    Cli.ok(
        "chart %s --kind bar --size 3x2in --title %s --greyscale --out %s --out %s",
        results, "Größe α", folder.resolve("a.pdf"), folder.resolve("a.png"));

    try (PDDocument document = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
      assertThat(document.getPage(0).getMediaBox().getWidth()).isEqualTo(216);
      assertThat(new PDFTextStripper().getText(document)).contains("Größe α");
      PDResources resources = document.getPage(0).getResources();
      for (COSName font : resources.getFontNames()) {
        assertThat(resources.getFont(font).isEmbedded()).isTrue();
      }
    }
    BufferedImage picture = ImageIO.read(folder.resolve("a.png").toFile());
    assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(900, 600);
    assertThat(
            IntStream.of(picture.getRGB(0, 0, 900, 600, null, 0, 900))
                .distinct()
                .map(rgb -> (rgb >> 16 ^ rgb) & 0xFF))
        .containsOnly(0);
  }

  @Test
  void lettersThatNoFontHasGetANote() {
    Cli ran =
        Cli.run(
            "chart %s --kind bar --title %s --out %s",
            results, Character.toString(0x10FF00), folder.resolve("a.pdf"));

    assertThat(ran.code()).isZero();
    assertThat(ran.err()).contains("install fonts-");
  }

  @Test
  void aChartReplacesItsOwnDataButNoOtherFile() throws IOException {
    Cli.ok("chart %s --kind bar --out %s", results, folder.resolve("a.svg"));
    Cli.ok("chart %s --kind cactus --out %s", results, folder.resolve("a.svg"));
    Path mine = Files.writeString(folder.resolve("mine.csv"), "mine");

    assertThat(Cli.refused("chart %s --kind bar --out %s", results, folder.resolve("mine.svg")))
        .contains("mine.csv");
    assertThat(Cli.refused("chart %s --kind bar --out %s", results, results.resolve("runs.svg")))
        .contains("runs.csv");
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("mine.svg")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "pie | heat-map",
        "line | needs --x",
        "box --y nods | 'nodes'",
        "box --y status | is text",
        "bar --legend odd=A | old, new",
        "bar --size 8x6 | add a unit",
        "bar --panel status | depends on",
        "scatter --solver old | two solvers",
        "bar --y setup_ms --solver old | nothing to draw",
        "bar --size 3x3cm --font-size 30 | too small"
      })
  void aBadRequestIsRefusedWithItsCauseAndWritesNothing(String kind, String cause) {
    assertThat(Cli.refused("chart %s --out %s --kind " + kind, results, folder.resolve("a.png")))
        .contains(cause);
    assertThat(folder).isEmptyDirectory();
  }
}
