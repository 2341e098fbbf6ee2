package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;

/** Reads qbsolv's format: a line {@code p qubo topology variables nodes couplers}, then entries. */
final class QbsolvFile {
  private QbsolvFile() {}

  static void read(QuboReader reading) {
    Entries entries = new Entries(reading.source());
    Line header = entries.next(() -> "its header");
    List<String> words = header.words();
    if (words.size() != 6 || !(words.get(0) + " " + words.get(1)).equalsIgnoreCase("p qubo")) {
      throw header.error(
          "expected 'p qubo TOPOLOGY VARIABLES NODES COUPLERS', not '"
              + Names.shortened(header.text())
              + "'");
    }
    int size = header.integer(words.get(3), "the number of variables", 1, Entries.MAX_VARIABLES);
    int nodes = header.integer(words.get(4), "the number of nodes", 0, size);
    int couplers = header.integer(words.get(5), "the number of couplers", 0, Entries.MOST_ENTRIES);
    QuboBuilder builder =
        new QuboBuilder(Qubo.Vartype.BINARY, reading.sense(Sense.MIN)).atLeast(size);
    int pairs = 0;
    for (int index = 0; index < nodes + couplers; index++) {
      Entries.Entry entry = Entries.Entry.of(entries.nextEntry(index, nodes + couplers), 0, size);
      builder.add(entry.row(), entry.column(), entry.weight());
      pairs += entry.isDiagonal() ? 0 : 1;
    }
    entries.requireEnd();
    if (pairs != couplers) {
      throw header.error(
          "the header announces "
              + Numbers.counted(couplers, "coupler")
              + ", but the file has "
              + pairs);
    }
    Qubo qubo = builder.build();
    reading.remarkOnRepeats(qubo, pairs);
    reading.add(new Problem<>("", qubo));
  }
}
