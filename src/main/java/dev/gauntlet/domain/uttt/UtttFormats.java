package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.text.FileFormat;
import dev.gauntlet.text.FileFormats;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** The formats of files of positions, and the options that they share. */
final class UtttFormats {
  static final Parameter<String> RULES =
      Parameter.choice(
              "rules",
              List.of("codingame", "standard"),
              "Decides a game with no line of boards: codingame counts the boards won, and standard calls it a draw.")
          .withDefault("codingame");

  private static final int MAX_POSITIONS = 1_000_000;

  /** Room for a header, titles and comments, beside the positions. */
  private static final int MAX_OTHER_LINES = 100;

  private static final FileFormats<List<Problem<UtttPosition>>> FORMATS =
      new FileFormats<>(
          List.of(
              new FileFormat<>(
                  "moves",
                  "a CSV file whose column 'moves' has each game so far, as in 44 33 00",
                  (source, options) -> MoveListReader.resembles(source),
                  MoveListReader::read),
              new FileFormat<>(
                  "cells",
                  "lines of 81 cells (X, O or .), the side to move, and the forced board or 'any'",
                  (source, options) -> CellLineReader.resembles(source),
                  CellLineReader::read)),
          List::equals);

  private UtttFormats() {}

  static List<Parameter<?>> parameters() {
    return List.of(RULES, CellLineReader.ORDER, FORMATS.parameter());
  }

  static boolean countsBoards(Options options) {
    return options.get(RULES).equals("codingame");
  }

  static ProblemSet<UtttPosition> read(Source source, Options options) {
    if (source.lines().skip(MAX_POSITIONS + MAX_OTHER_LINES).findFirst().isPresent()) {
      throw new InputException("a file may have at most " + MAX_POSITIONS + " positions")
          .at(source.path());
    }
    List<Problem<UtttPosition>> problems = FORMATS.read(source, options);
    return new ProblemSet<>(problems, notes(problems, source.path()));
  }

  /** Makes an instance of a position, in which the game must not be over. */
  static Problem<UtttPosition> problem(String name, UtttPosition position) {
    if (position.isOver()) {
      throw new InputException("this game is over, so there is no move to find");
    }
    return new Problem<>(name, position);
  }

  private static List<String> notes(List<Problem<UtttPosition>> problems, String path) {
    List<UtttPosition.Solution> solutions =
        problems.stream().flatMap(problem -> problem.instance().solution().stream()).toList();
    int withoutValue = problems.size() - solutions.size();
    long withoutBestMoves =
        solutions.stream()
            .filter(known -> known.value() >= 0 && known.bestMoves().isEmpty())
            .count();
    List<String> notes = new ArrayList<>();
    long withoutMoves =
        problems.stream()
            .filter(problem -> problem.instance().history().filter(List::isEmpty).isPresent())
            .count();
    if (withoutMoves > 0) {
      notes.add(
          "%s: the empty grid is the position of the %s with no moves"
              .formatted(path, Numbers.counted(withoutMoves, "row")));
    }
    if (withoutValue > 0) {
      notes.add(
          "%s: every legal move counts as solved, and scores 0, in the %s with no known value"
              .formatted(path, Numbers.counted(withoutValue, "position")));
    }
    if (withoutBestMoves > 0) {
      notes.add(
          "%s: the judge searches for the best moves of the %s with only a value; where that takes over %s positions, no move counts as solved"
              .formatted(
                  path,
                  Numbers.counted(withoutBestMoves, "position"),
                  BestMoveFinder.MAX_POSITIONS));
    }
    return notes;
  }
}
