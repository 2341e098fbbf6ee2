package dev.gauntlet.runner.match;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What an outside referee has printed on standard output.
 *
 * @param scores the numbers on the lines that hold nothing but numbers
 * @param moves the text after {@code moves:} on the lines that begin with it; empty if there is
 *     none
 */
record RefereeOutput(GameRow.Scores scores, String moves) {
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?+");
  private static final String MOVES = "moves:";

  /** Longer moves are stored as their beginning and their hash. */
  private static final int MAX_MOVES_CHARS = 4000;

  /**
   * Reads the output. Other lines are ignored, as the {@code seed=7} that CodinGame's referees
   * print behind the scores.
   *
   * @throws InputException unless there are exactly two scores
   */
  static RefereeOutput parse(String text) {
    List<String> numbers =
        text.lines()
            .map(String::strip)
            .filter(
                line ->
                    !line.isEmpty()
                        && SPACES.splitAsStream(line).allMatch(NUMBER.asMatchPredicate()))
            .flatMap(SPACES::splitAsStream)
            .limit(3)
            .toList();
    if (numbers.size() != 2) {
      throw new InputException(
          "expected two scores, on lines that hold nothing else, but found "
              + List.of("none", "one", "two", "more").get(numbers.size()));
    }
    String moves =
        text.lines()
            .map(String::strip)
            .filter(line -> line.startsWith(MOVES))
            .map(line -> Names.printable(line.substring(MOVES.length())))
            .collect(joining(" "));
    return new RefereeOutput(
        new GameRow.Scores(
            Numbers.parse(numbers.get(0), false), Numbers.parse(numbers.get(1), false)),
        moves.length() <= MAX_MOVES_CHARS
            ? moves
            : Names.shortened(moves) + " " + Hashes.shortHash(moves));
  }
}
