package dev.gauntlet.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.catalogue.Checksum;
import dev.gauntlet.catalogue.PublicFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Builds a file from its published parts. */
final class FileAssembler {
  private FileAssembler() {}

  /**
   * Builds the file. The parts have been checked, so the result can be wrong only if the catalogue
   * has a mistake.
   */
  static byte[] of(PublicFile file, List<byte[]> parts) throws IOException {
    byte[] content = parts.get(0);
    if (file.recipe() instanceof PublicFile.Member member) {
      content = unzipped(content, member.name());
    } else if (file.recipe() instanceof PublicFile.LineOfEach line) {
      content = numberedLines(parts, line.number());
    } else if (file.recipe() instanceof PublicFile.Rows rows) {
      content = firstNumbers(content, rows);
    }
    if (!Checksum.of(content).equals(file.checksum())) {
      throw new IOException("the catalogue's parts of " + file.name() + " give another file");
    }
    return content;
  }

  private static byte[] unzipped(byte[] archive, String member) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
      ZipEntry entry = zip.getNextEntry();
      while (entry != null && !entry.getName().equals(member)) {
        entry = zip.getNextEntry();
      }
      return zip.readAllBytes();
    }
  }

  private static byte[] numberedLines(List<byte[]> parts, int line) {
    return IntStream.range(0, parts.size())
        .mapToObj(
            index ->
                (index + 1)
                    + " "
                    + new String(parts.get(index), UTF_8).lines().toList().get(line - 1)
                    + "\n")
        .collect(joining())
        .getBytes(UTF_8);
  }

  private static byte[] firstNumbers(byte[] table, PublicFile.Rows rows) {
    return new String(table, UTF_8)
        .lines()
        .skip(rows.firstLine() - 1L)
        .map(
            line ->
                Stream.of(line.strip().split("[ ,]+", -1))
                    .limit(rows.numbers())
                    .collect(joining(" ", "", "\n")))
        .collect(joining())
        .getBytes(UTF_8);
  }
}
