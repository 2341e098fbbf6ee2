package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.Names;
import java.util.List;

/** Reads a line with the number of variables, and then entries to the end of the file. */
final class TriplesFile {
  private TriplesFile() {}

  static boolean resembles(Source source) {
    List<Line> start = DataLines.peek(source, Comments::isComment, 2);
    return start.size() == 2
        && start.get(0).text().matches("\\d+")
        && MatrixEntry.resembles(start.get(1));
  }

  static void read(InstanceCollector file) {
    DataLines lines = new DataLines(file, Comments::isComment);
    Line header = lines.next(() -> "the number of variables");
    int size = QuboLimits.variables(header, header.text());
    Qubo.Vartype vartype = file.givenVartype().orElse(Qubo.Vartype.BINARY);
    QuboBuilder model = file.newModel(header, vartype, Sense.MIN, size);
    int pairs = 0;
    while (lines.hasNext()) {
      MatrixEntry entry = MatrixEntry.parse(lines.next(() -> "an entry"), 0, size);
      entry.addTo(model);
      pairs += entry.isDiagonal() ? 0 : 1;
    }
    Qubo qubo = model.add(lines.takeOffset()).build();
    file.note("its variables are " + Names.typed(vartype) + ", and each entry is counted once");
    file.noteRepeats(pairs, qubo.couplers());
    file.add(qubo);
  }
}
