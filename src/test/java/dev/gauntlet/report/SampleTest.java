package dev.gauntlet.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The sample report in {@code results/sample}, which {@code scripts/make-sample} writes. */
class SampleTest {
  private static final Path SAMPLE = Path.of("results/sample");
  private static final long MAX_BYTES = 3_000_000;

  /** The first group of each match of a pattern in a file. */
  private static List<String> links(Path file, String regex) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(file))
        .results()
        .map(link -> link.group(1))
        .toList();
  }

  @Test
  void everyLinkOfThePageLeadsToAFileOrAnAnchor() throws IOException {
    Path page = SAMPLE.resolve("report.html");
    assertThat(links(page, "(?:href|src)=\"(?!#|data:)([^\"]+)\""))
        .isNotEmpty()
        .allSatisfy(link -> assertThat(SAMPLE.resolve(link)).isNotEmptyFile());
    assertThat(links(page, " id=\"([^\"]+)\"")).containsAll(links(page, "href=\"#([^\"?]+)"));
  }

  @Test
  void everyFileThatTheReadmeNamesIsThere() throws IOException {
    assertThat(links(Path.of("README.md"), "results/sample/([\\w./-]*\\w)"))
        .allSatisfy(link -> assertThat(SAMPLE.resolve(link)).exists());
  }

  @Test
  void itIsSmall() throws IOException {
    try (Stream<Path> files = Files.walk(SAMPLE)) {
      assertThat(files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum())
          .isLessThan(MAX_BYTES);
    }
  }
}
