package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.Names;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Reads blocks that have a header {@code n m} and then m entries: Max-Cut graphs as in the G-set,
 * Biq Mac's sparse matrices, and OR-Library's matrices, which have their count in front.
 */
final class BlockFile {
  /** The formats that share this layout. */
  enum Kind {
    MAX_CUT,
    BQP,
    BIQ_MAC
  }

  private BlockFile() {}

  static boolean resemblesMaxCut(Source source, Options options) {
    return startsWithHeader(source) && !resemblesBiqMac(source, options);
  }

  /**
   * A matrix differs from a graph by its diagonal. Its sense must come from its name or the user.
   */
  static boolean resemblesBiqMac(Source source, Options options) {
    boolean hasSense =
        source.path().matches("(?is).*\\.sparse(\\.gz)?")
            || options.find(InstanceCollector.SENSE).isPresent();
    return hasSense
        && startsWithHeader(source)
        && source.lines().limit(QuboLimits.MAX_ENTRIES).anyMatch(BlockFile::isDiagonalEntry);
  }

  static boolean resemblesBqp(Source source) {
    List<Line> start = DataLines.peek(source, Comments::isComment, 2);
    return !start.isEmpty()
        && start.get(0).text().matches("\\+?\\d+")
        && (start.size() == 1 || isHeader(start.get(1)));
  }

  private static boolean startsWithHeader(Source source) {
    return DataLines.peek(source, Comments::isComment, 1).stream().anyMatch(BlockFile::isHeader);
  }

  /** Accepts a header with stray text after it too, so that the error can name that text. */
  private static boolean isHeader(Line line) {
    List<String> words = line.words();
    return words.get(0).matches("\\+?\\d+")
        && (words.size() == 2 || (words.size() > 2 && !DataLines.startsWithNumber(words.get(2))));
  }

  private static boolean isDiagonalEntry(Line line) {
    List<String> words = line.words();
    return words.size() == 3
        && DataLines.startsWithNumber(line.text())
        && words.get(0).equals(words.get(1));
  }

  static void read(InstanceCollector file, Kind kind) {
    DataLines lines = new DataLines(file, Comments::isComment);
    Line first = lines.next(() -> "its header");
    if (first.words().size() == 1) {
      int count =
          first.integer(
              first.text(), "the number of instances", 1, QuboLimits.MAX_INSTANCES_PER_FILE);
      for (int number = 1; number <= count; number++) {
        String expected = "instance " + number + " of " + count;
        readBlock(file, kind, lines, lines.next(() -> expected));
      }
      lines.requireEnd();
    } else {
      readBlock(file, kind, lines, first);
      while (lines.hasNext()) {
        readBlock(file, kind, lines, lines.next(() -> "a header"));
      }
    }
    if (kind != Kind.MAX_CUT) {
      file.note("each entry off the diagonal is counted twice");
    }
  }

  private static void readBlock(InstanceCollector file, Kind kind, DataLines lines, Line header) {
    List<String> words = headerWords(header);
    int size = QuboLimits.variables(header, words.get(0));
    int count = QuboLimits.entries(header, words.get(1));
    boolean isGraph = kind == Kind.MAX_CUT;
    QuboBuilder model =
        file.newModel(
            header,
            isGraph ? Qubo.Vartype.SPIN : Qubo.Vartype.BINARY,
            kind == Kind.BIQ_MAC ? Sense.MIN : Sense.MAX,
            size);
    DoubleSummaryStatistics pairs = new DoubleSummaryStatistics();
    for (int index = 0; index < count; index++) {
      Line line = lines.nextEntry(index, count);
      MatrixEntry entry = MatrixEntry.parse(line, 1, size);
      if (!entry.isDiagonal()) {
        pairs.accept(entry.weight());
        model.add(entry.row(), entry.column(), (isGraph ? -0.5 : 2) * entry.weight());
      } else if (!isGraph) {
        model.add(entry.row(), entry.weight());
      } else if (file.isFormatNamed()) {
        file.note(SquareMatrix.LOOPS_NOTE);
      } else {
        throw line.error(
            "a diagonal entry shows that this is no Max-Cut graph, but not which way to optimise; add --with format=biq-mac (minimised), --with format=bqp (maximised) or --with sense=min|max");
      }
    }
    // An edge is cut when its spins s and t differ, so it adds w (1 - s t) / 2.
    Qubo qubo = model.add(isGraph ? pairs.getSum() / 2 : 0).add(lines.takeOffset()).build();
    file.noteRepeats((int) pairs.getCount(), qubo.couplers());
    file.add(qubo);
  }

  private static List<String> headerWords(Line header) {
    List<String> words = header.words();
    if (words.size() == 2) {
      return words;
    }
    if (isHeader(header)) {
      throw header.error(
          "unexpected '"
              + Names.shortened(words.get(2))
              + "' after the numbers of variables and entries");
    }
    throw header.error(
        "expected the numbers of variables and entries, not '%s'%s"
            .formatted(
                Names.shortened(header.text()),
                words.size() == 3 ? "; are there more entries than the header announces?" : ""));
  }
}
