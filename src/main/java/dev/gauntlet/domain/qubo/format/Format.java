package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of problem file, and how to tell them apart. */
enum Format {
  MAX_CUT("a Max-Cut graph, numbered from 1"),
  BQP("OR-Library bqp, numbered from 1, each entry off the diagonal counted twice"),
  BIQ_MAC("a Biq Mac sparse matrix, numbered from 1, each entry off the diagonal counted twice"),
  QBSOLV("qbsolv, numbered from 0"),
  COO("dimod COO, numbered from 0"),
  JSON("dimod JSON"),
  POKEMON("opponents for the Pokémon model");

  private static final int OPENING_LINES = 40;
  private static final Pattern OPPONENTS =
      Pattern.compile("(?i)(?=.*\\btypes?\\b)(?=.*\\bmoves\\b)(?=.*[,;\\t]).*");

  private final String description;

  Format(String description) {
    this.description = description;
  }

  String description() {
    return description;
  }

  /** The format of a file, by its content. */
  static Format of(Source source, Options options) {
    if (source
        .lines()
        .limit(OPENING_LINES)
        .anyMatch(
            line ->
                !Entries.isComment(line)
                    && !line.text().startsWith("{")
                    && OPPONENTS.matcher(line.text()).matches())) {
      return POKEMON;
    }
    return source
        .lines()
        .filter(line -> CooFile.statesVartype(line) || !Entries.isComment(line))
        .findFirst()
        .map(line -> CooFile.statesVartype(line) ? COO : byFirstLine(line, source, options))
        .orElseThrow(() -> new InputException("the file holds no instance").at(source.path()));
  }

  private static Format byFirstLine(Line line, Source source, Options options) {
    List<String> words = line.words();
    if (line.text().startsWith("{")) {
      return JSON;
    }
    if (words.get(0).equalsIgnoreCase("p")) {
      return QBSOLV;
    }
    if (!Entries.isNumeric(line) || words.size() > 3) {
      throw line.error(
          "no known format begins with '%s'; name one with --with format=%s"
              .formatted(Names.shortened(line.text()), QuboReader.FORMAT.range()));
    }
    return words.size() == 1 ? BQP : words.size() == 2 ? graphOrMatrix(source, options) : COO;
  }

  /** A matrix alone does not tell its sense, unless it has the ending of Biq Mac's files. */
  private static Format graphOrMatrix(Source source, Options options) {
    Optional<Line> diagonal = source.lines().filter(Format::isDiagonal).findFirst();
    if (diagonal.isEmpty()) {
      return MAX_CUT;
    }
    if (source.path().matches("(?is).*\\.sparse(\\.gz)?")
        || options.find(QuboReader.SENSE).isPresent()) {
      return BIQ_MAC;
    }
    throw diagonal
        .get()
        .error(
            "a diagonal entry shows that this is no Max-Cut graph, but not which way to optimise; add --with format=biq-mac (minimised), --with format=bqp (maximised) or --with sense=min|max");
  }

  private static boolean isDiagonal(Line line) {
    List<String> words = line.words();
    return words.size() == 3 && Entries.isNumeric(line) && words.get(0).equals(words.get(1));
  }
}
