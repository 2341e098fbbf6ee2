package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import java.util.List;

/**
 * Reads a DIMACS graph as a Max-Cut instance: {@code p edge n m}, then m lines {@code e i j
 * [weight]}.
 */
final class DimacsFile {
  private DimacsFile() {}

  static boolean resembles(Source source) {
    return DataLines.peek(source, Comments::isDimacsComment, 1).stream()
        .anyMatch(DimacsFile::isHeader);
  }

  private static boolean isHeader(Line line) {
    return line.text().matches("(?is)p\\h+(edges?|col)\\b.*");
  }

  static void read(InstanceCollector file) {
    DataLines lines = new DataLines(file, Comments::isDimacsComment);
    Line header = lines.next(() -> "its header");
    if (header.words().size() != 4 || !isHeader(header)) {
      throw DataLines.unexpected(header, "the DIMACS header 'p edge VERTICES EDGES'");
    }
    int size = QuboLimits.variables(header, header.words().get(2));
    int count = QuboLimits.entries(header, header.words().get(3));
    SquareMatrix graph = new SquareMatrix(file, header, size, SquareMatrix.Meaning.MAX_CUT, true);
    for (int index = 0; index < count; index++) {
      Line line = lines.nextEntry(index, count);
      List<String> words = line.words();
      if (!words.get(0).equalsIgnoreCase("e") || words.size() < 3 || words.size() > 4) {
        throw DataLines.unexpected(line, "a DIMACS edge 'e i j' or 'e i j weight'");
      }
      graph.add(MatrixEntry.parse(line, words.subList(1, words.size()), 1, size));
    }
    lines.requireEnd();
    graph.finish(lines.takeOffset());
  }
}
