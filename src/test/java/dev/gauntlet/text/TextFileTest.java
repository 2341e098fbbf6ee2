package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TextFileTest {
  private static final String TEXT = "één 1\n\ntwee 2\n";

  private static TextFile file(byte[] bytes) {
    return new TextFile("a.txt", () -> new ByteArrayInputStream(bytes));
  }

  private static byte[] zipped(byte[] bytes) throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream stream = new GZIPOutputStream(zipped)) {
      stream.write(bytes);
    }
    return zipped.toByteArray();
  }

  static Stream<byte[]> savedForms() throws IOException {
    return Stream.of(
        TEXT.getBytes(UTF_8),
        ("\uFEFF" + TEXT).getBytes(UTF_8),
        ("\uFEFF" + TEXT).getBytes(UTF_16LE),
        ("\uFEFF" + TEXT).getBytes(UTF_16BE),
        TEXT.replace("\n", "\r\n").getBytes(UTF_8),
        TEXT.replace("\n", "\r").getBytes(UTF_8),
        TEXT.replace("\n", " \t\n\u00A0").getBytes(UTF_8),
        TEXT.strip().getBytes(UTF_8),
        zipped(TEXT.getBytes(UTF_8)),
        zipped(("\uFEFF" + TEXT).getBytes(UTF_16LE)));
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void givesTheSameLinesHoweverTheFileWasSaved(byte[] bytes) {
    assertThat(file(bytes).lines())
        .containsExactly(new Line("a.txt", 1, "één 1"), new Line("a.txt", 3, "twee 2"));
  }

  @Test
  void keepsBlankLinesOnRequest() {
    assertThat(TextFile.of("a", TEXT).linesWithBlanks())
        .extracting(Line::text)
        .containsExactly("één 1", "", "twee 2");
  }

  @Test
  void anEmptyFileHasNoLines() {
    assertThat(file(new byte[0]).lines()).isEmpty();
  }

  @Test
  void refusesAnotherEncodingAtItsLine() {
    assertThatThrownBy(() -> file("a\né\n".getBytes(ISO_8859_1)).lines().forEach(line -> {}))
        .hasMessage("a.txt:2: this is not UTF-8 text; save the file as UTF-8");
  }

  @Test
  void refusesCompressedDataThatIsCutShort() throws IOException {
    byte[] whole = zipped(TEXT.getBytes(UTF_8));
    for (int length = 2; length < whole.length; length++) {
      TextFile cut = file(Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> cut.lines().forEach(line -> {}))
          .isInstanceOf(InputException.class)
          .hasMessageEndingWith("the compressed data is damaged or cut short");
    }
  }

  @ParameterizedTest
  @CsvSource({"fd377a585a000004, xz", "89504e470d0a1a0a, an image", "504b03041400, zip"})
  void saysWhichBinaryFormatAFileHas(String start, String format) {
    assertThatThrownBy(() -> file(HexFormat.of().parseHex(start)).reader())
        .hasMessageStartingWith("a.txt: ")
        .hasMessageContaining(format);
  }

  @ParameterizedTest
  @CsvSource({"10, '100,000,000 lines'", "49, 128 MB"})
  void refusesAFileThatIsPastALimitOnceUnzipped(byte repeated, String limit) throws IOException {
    byte[] block = new byte[1 << 20];
    Arrays.fill(block, repeated);
    byte[] member = zipped(block);
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    IntStream.range(0, 130).forEach(index -> members.writeBytes(member));
    assertThatThrownBy(() -> file(members.toByteArray()).reader())
        .hasMessageContaining("limit of " + limit);
  }

  @Test
  void refusesADeviceThatNeverEnds() {
    assumeTrue(Files.exists(Path.of("/dev/zero")));
    assertThatThrownBy(() -> TextFile.at(Path.of("/dev/zero")).bytes())
        .hasMessageContaining("64 MB");
  }

  @Test
  void tomlKeepsTheIndentationOfAMultiLineString() {
    assertThat(
            new Toml(TextFile.of("a.toml", "build = '''\nfor n in x:\n    print(n)\n'''"))
                .root()
                .path("build")
                .asText())
        .isEqualTo("for n in x:\n    print(n)\n");
  }

  @Test
  void aTomlStringThatIsNeverClosedIsReportedWhereItBegins() {
    assertThatThrownBy(
            () -> new Toml(TextFile.of("a.toml", "a = 1\nb = \"\"\"\n" + "c = 2\n".repeat(50_000))))
        .hasMessageStartingWith("a.toml:2: ");
  }

  @Test
  void namesAMissingFile(@TempDir Path folder) {
    Path missing = folder.resolve("missing");
    assertThatThrownBy(() -> TextFile.at(missing).reader())
        .hasMessage(missing + ": there is no such file or folder");
  }

  @ParameterizedTest
  @CsvSource({
    "sets/a.txt, a",
    "sets/a.TXT.GZ, a",
    "a.gz, a",
    "bqp.250, bqp.250",
    ".hidden, .hidden"
  })
  void theStemLacksFolderAndExtension(String path, String stem) {
    assertThat(TextFile.of(path, "").stem()).isEqualTo(stem);
  }
}
