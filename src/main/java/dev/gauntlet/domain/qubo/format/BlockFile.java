package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.Names;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Reads blocks of a line {@code n m} and m entries: G-set graphs, Biq Mac's sparse matrices, and
 * OR-Library's, which have their count in front.
 */
final class BlockFile {
  private final QuboReader reading;
  private final Format format;
  private final Entries entries;

  BlockFile(QuboReader reading, Format format) {
    this.reading = reading;
    this.format = format;
    entries = new Entries(reading.source());
  }

  void read() {
    Line first = entries.next(() -> "its header");
    if (first.words().size() == 1) {
      int count = first.integer(first.text(), "the number of instances", 1, Integer.MAX_VALUE);
      for (int number = 1; number <= count; number++) {
        String expected = "instance " + number + " of " + count;
        readBlock(entries.next(() -> expected));
      }
      entries.requireEnd();
      return;
    }
    readBlock(first);
    while (entries.hasNext()) {
      readBlock(entries.next(() -> "a header"));
    }
  }

  private void readBlock(Line header) {
    List<String> words = header.words();
    if (words.size() != 2) {
      throw header.error(
          "expected the numbers of variables and entries, not '%s'%s"
              .formatted(
                  Names.shortened(header.text()),
                  words.size() == 3 ? "; are there more entries than the header announces?" : ""));
    }
    int size = header.integer(words.get(0), "the number of variables", 1, Entries.MAX_VARIABLES);
    int count = header.integer(words.get(1), "the number of entries", 0, Entries.MOST_ENTRIES);
    boolean isGraph = format == Format.MAX_CUT;
    QuboBuilder builder =
        new QuboBuilder(
                isGraph ? Qubo.Vartype.SPIN : Qubo.Vartype.BINARY,
                reading.sense(format == Format.BIQ_MAC ? Sense.MIN : Sense.MAX))
            .atLeast(size);
    DoubleSummaryStatistics pairs = new DoubleSummaryStatistics();
    for (int index = 0; index < count; index++) {
      Entries.Entry entry = Entries.Entry.of(entries.nextEntry(index, count), 1, size);
      if (!entry.isDiagonal()) {
        pairs.accept(entry.weight());
        builder.add(entry.row(), entry.column(), (isGraph ? -0.5 : 2) * entry.weight());
      } else if (isGraph) {
        reading.remark("loops are never cut, and count for nothing");
      } else {
        builder.add(entry.row(), entry.weight());
      }
    }
    // An edge is cut when its spins differ, so it counts w (1 - s t) / 2.
    Qubo qubo = builder.add(isGraph ? pairs.getSum() / 2 : 0).build();
    reading.remarkOnRepeats(qubo, (int) pairs.getCount());
    reading.add(new Problem<>("", qubo));
  }
}
