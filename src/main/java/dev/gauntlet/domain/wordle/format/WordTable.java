package dev.gauntlet.domain.wordle.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Table;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;

/** Reads the words in one column of a CSV file, and tells such a table from a plain list. */
final class WordTable {
  private static final int PEEKED_LINES = 30;
  private static final int PEEKED_CELLS = 100;
  private static final Column WORD =
      Column.of("word", "words", "answer", "answers", "guess", "guesses", "solution");

  private WordTable() {}

  /**
   * Whether a file is a table. That is hard to tell only if every cell could be a word of the list,
   * as "guess" can. The file's ending then decides, except that "words" alone is always a heading.
   */
  static boolean resembles(Source source) {
    List<List<String>> rows = firstRows(source);
    if (rows.isEmpty()) {
      return false;
    }
    List<String> cells = rows.stream().flatMap(List::stream).toList();
    boolean startsWithHeading = rows.get(0).stream().anyMatch(WORD.headings()::contains);
    boolean isTable;
    if (couldAllBeWords(cells)) {
      isTable =
          (isNamedLikeTable(source)
                  && ((startsWithHeading && rows.get(0).size() == 1) || isGrid(rows)))
              || (rows.size() > 1 && rows.get(0).equals(List.of("words")));
    } else {
      isTable =
          startsWithHeading
              || rows.stream().anyMatch(row -> row.contains("word") && row.size() > 1)
              || (rows.contains(List.of("word"))
                  && cells.get(cells.size() - 1).length() != "word".length())
              || (isNamedLikeTable(source) && isGrid(rows));
    }
    return isTable
        && WordFile.lines(source)
            .noneMatch(line -> line.text().equalsIgnoreCase(PuzzleReader.GUESSES_HEADING));
  }

  /** Warns if a file that was read as a plain list may have been meant as a table. */
  static Optional<String> doubtAboutPlainList(Source source) {
    List<List<String>> rows = firstRows(source);
    if (isGrid(rows)) {
      return Optional.of(
          "every word of every line is taken; if this is a table, head the words' column 'word'");
    }
    return rows.stream()
        .limit(1)
        .map(row -> row.contains("word") ? "word" : row.get(0))
        .filter(first -> WORD.headings().contains(first) || isNamedLikeTable(source))
        .map(
            first ->
                "'"
                    + first
                    + "' on the first line is taken as a word; if it is a heading, "
                    + (WORD.headings().contains(first)
                        ? "add --with format=csv"
                        : "change it to 'word'"))
        .findFirst();
  }

  private static List<List<String>> firstRows(Source source) {
    return source
        .lines()
        .limit(PEEKED_LINES)
        .filter(line -> !PlainWordFile.isComment(line))
        .map(
            line -> PlainWordFile.words(line).limit(PEEKED_CELLS).map(WordList::normalise).toList())
        .filter(row -> !row.isEmpty())
        .toList();
  }

  private static boolean couldAllBeWords(List<String> cells) {
    return cells.stream()
        .allMatch(cell -> WordList.hasOnlyLetters(cell) && cell.length() == cells.get(0).length());
  }

  /** Whether there are several rows, all with the same number of cells, and more than one. */
  private static boolean isGrid(List<List<String>> rows) {
    return rows.size() > 1
        && rows.get(0).size() > 1
        && rows.stream().allMatch(row -> row.size() == rows.get(0).size());
  }

  private static boolean isNamedLikeTable(Source source) {
    return source.path().matches("(?is).*\\.[ct]sv(\\.gz)?");
  }

  static WordFile read(Source source, OptionalInt letters) {
    if (firstRows(source).stream().flatMap(List::stream).noneMatch(WORD.headings()::contains)) {
      throw new Line(source.path(), 1, "")
          .error(
              "this table has no column 'word'; give the column of the words that heading, or add --with format=list to take every cell as a word");
    }
    WordFile file = WordFile.empty(letters);
    AtomicReference<Table.Row> lastRow = new AtomicReference<>();
    Table.read(
        source,
        List.of(WORD),
        row -> {
          file.secrets().add(row.text(WORD), row::error);
          lastRow.set(row);
        });
    Table.Row last = lastRow.get();
    if (last != null) {
      warnOfDoubts(last, file);
    }
    return file;
  }

  private static void warnOfDoubts(Table.Row lastRow, WordFile file) {
    List<String> wordHeadings =
        lastRow.header().stream()
            .map(WordList::normalise)
            .filter(WORD.headings()::contains)
            .toList();
    if (wordHeadings.size() > 1) {
      String used =
          WORD.headings().stream().filter(wordHeadings::contains).findFirst().orElseThrow();
      file.warnings()
          .add("of the columns " + String.join(", ", wordHeadings) + ", only " + used + " is read");
    }
    List<String> flags =
        lastRow.header().stream()
            .filter(
                heading ->
                    !WORD.headings().contains(WordList.normalise(heading))
                        && heading.matches("(?i).*(answer|solution|secret|guess).*"))
            .toList();
    if (!flags.isEmpty()) {
      file.warnings()
          .add(
              "every row is taken as a secret, whatever its column "
                  + String.join(", ", flags)
                  + " says");
    }
    if (lastRow.header().size() > 1 && lastRow.text(WORD).equalsIgnoreCase("total")) {
      file.warnings().add("the last row, 'total', is taken for a word");
    }
  }
}
