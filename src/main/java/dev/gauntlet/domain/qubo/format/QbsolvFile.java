package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.Numbers;
import java.util.List;

/** Reads qbsolv's format: a line {@code p qubo topology variables nodes couplers}, then entries. */
final class QbsolvFile {
  private QbsolvFile() {}

  static boolean resembles(Source source) {
    return DataLines.peek(source, Comments::isDimacsComment, 1).stream()
        .anyMatch(QbsolvFile::isHeader);
  }

  static boolean isHeader(Line line) {
    return line.text().matches("(?is)p\\h+qubo\\b.*");
  }

  static void read(InstanceCollector file) {
    DataLines lines = new DataLines(file, Comments::isDimacsComment);
    Line header = lines.next(() -> "its header");
    List<String> words = header.words();
    if (words.size() != 6 || !isHeader(header)) {
      throw DataLines.unexpected(header, "'p qubo TOPOLOGY VARIABLES NODES COUPLERS'");
    }
    int size = QuboLimits.variables(header, words.get(3));
    int nodes = header.integer(words.get(4), "the number of nodes", 0, size);
    int couplers =
        header.integer(words.get(5), "the number of couplers", 0, QuboLimits.MAX_ENTRIES);
    QuboBuilder model = file.newModel(header, Qubo.Vartype.BINARY, Sense.MIN, size);
    int pairs = 0;
    for (int index = 0; index < nodes + couplers; index++) {
      MatrixEntry entry = MatrixEntry.parse(lines.nextEntry(index, nodes + couplers), 0, size);
      entry.addTo(model);
      pairs += entry.isDiagonal() ? 0 : 1;
    }
    lines.requireEnd();
    if (pairs != couplers) {
      throw header.error(
          "the header announces "
              + Numbers.counted(couplers, "coupler")
              + ", but the file has "
              + pairs);
    }
    Qubo qubo = model.add(lines.takeOffset()).build();
    file.noteRepeats(pairs, qubo.couplers());
    file.add(qubo);
  }
}
