package dev.gauntlet.domain.uttt;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.domain.uttt.bitboard.BitboardPosition;
import dev.gauntlet.domain.uttt.network.Network;
import dev.gauntlet.domain.uttt.network.NetworkPosition;
import dev.gauntlet.search.game.AlphaBeta;
import dev.gauntlet.search.game.MoveChoice;
import dev.gauntlet.search.game.TranspositionTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Makes positions by random play. Openings are those that a search finds even, and puzzles are
 * those in which it proves that few moves keep a win or a draw.
 */
final class UtttGenerator implements Generator {
  private static final Parameter<String> KIND =
      Parameter.choice(
              "kind",
              List.of("positions", "openings", "puzzles"),
              "Positions from random play, short openings that favour neither side, or proved positions with few right moves.")
          .withDefault("positions");
  private static final Parameter<Integer> PLIES =
      Parameter.integer(
          "plies",
          1,
          65,
          "The moves played. By default 10 to 50 for positions, 4 for openings, and 46 to 56 for puzzles.");

  private static final int OPENING_NODES = 30_000;

  /** Within this score, the learned evaluation gives each side a chance of 45% or more. */
  private static final int MAX_EVEN_SCORE = Network.SCALE / 5;

  /** The proofs of all moves of a puzzle may take this many nodes together. */
  private static final int MAX_PUZZLE_NODES = 100_000;

  /** A position whose value is proved at a smaller depth is too easy for a puzzle. */
  private static final int MIN_PUZZLE_DEPTH = 7;

  private static final int MIN_LEGAL_MOVES_PER_BEST_MOVE = 6;
  private static final int MAX_REJECTIONS_IN_A_ROW = 5000;

  private enum Kind {
    POSITIONS("p", "id,moves"),
    OPENINGS("o", "id,moves"),
    PUZZLES("z", "id,moves,codingame_value,codingame_best");

    final String idPrefix;
    final String header;

    Kind(String idPrefix, String header) {
      this.idPrefix = idPrefix;
      this.header = header;
    }

    int defaultPlies(Random random) {
      return switch (this) {
        case POSITIONS -> 10 + random.nextInt(41);
        case OPENINGS -> 4;
        case PUZZLES -> 46 + random.nextInt(11);
      };
    }

    /** Returns the position as an instance of this kind, if it qualifies. */
    Optional<UtttPosition> accept(UtttPosition position) {
      return switch (this) {
        case POSITIONS -> Optional.of(position);
        case OPENINGS -> Optional.of(position).filter(UtttGenerator::isEven);
        case PUZZLES -> asPuzzle(position);
      };
    }
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(KIND, PLIES);
  }

  @Override
  public String generate(Options options, int count, long seed) {
    Kind kind = Kind.valueOf(options.get(KIND).toUpperCase(Locale.ROOT));
    Random random = new Random(seed);
    Set<Long> seen = new HashSet<>();
    StringBuilder text = new StringBuilder(kind.header).append('\n');
    for (int made = 0, rejections = 0; made < count; ) {
      int plies = options.find(PLIES).orElseGet(() -> kind.defaultPlies(random));
      Optional<UtttPosition> position =
          playRandomly(plies, random)
              .filter(found -> seen.add(new BitboardPosition(found).hash()))
              .flatMap(kind::accept);
      if (position.isPresent()) {
        made++;
        rejections = 0;
        text.append(kind.idPrefix)
            .append(made)
            .append(',')
            .append(csvCells(position.get()))
            .append('\n');
      } else if (++rejections > MAX_REJECTIONS_IN_A_ROW) {
        throw new InputException(
            "only " + made + " such positions can be found; ask for fewer, or for other plies");
      }
    }
    return text.toString();
  }

  private static String csvCells(UtttPosition position) {
    return moveList(position.history().orElseThrow())
        + position
            .solution()
            .map(known -> "," + Notation.word(known.value()) + "," + moveList(known.bestMoves()))
            .orElse("");
  }

  private static String moveList(List<Cell> moves) {
    return moves.stream().map(Cell::toString).collect(joining(" "));
  }

  /** Returns the position after some random moves, unless they end the game. */
  private static Optional<UtttPosition> playRandomly(int plies, Random random) {
    UtttPosition position = UtttPosition.start(true);
    for (int ply = 0; ply < plies && !position.isOver(); ply++) {
      List<Cell> legal = position.legalMoves();
      position = position.after(legal.get(random.nextInt(legal.size())));
    }
    return Optional.of(position).filter(reached -> !reached.isOver());
  }

  private static boolean isEven(UtttPosition position) {
    MoveChoice choice =
        search(position, new Budget(Budget.UNLIMITED, OPENING_NODES), new TranspositionTable(12));
    return Math.abs(choice.score()) <= MAX_EVEN_SCORE;
  }

  /**
   * Returns the position with its value and all its best moves, if it makes a puzzle. Alpha-beta
   * and the judge's plain search must both find those moves.
   */
  private static Optional<UtttPosition> asPuzzle(UtttPosition position) {
    List<Cell> legal = position.legalMoves();
    if (legal.size() < MIN_LEGAL_MOVES_PER_BEST_MOVE) {
      return Optional.empty();
    }
    Budget budget = new Budget(Budget.UNLIMITED, MAX_PUZZLE_NODES);
    TranspositionTable table = new TranspositionTable(14);
    MoveChoice root = search(position, budget, table);
    if (root.proved().isEmpty()
        || root.proved().getAsInt() < 0
        || root.depth() < MIN_PUZZLE_DEPTH) {
      return Optional.empty();
    }
    int value = root.proved().getAsInt();
    List<Cell> bestMoves = new ArrayList<>();
    for (Cell move : legal) {
      UtttPosition next = position.after(move);
      OptionalInt opponentValue =
          next.isOver()
              ? OptionalInt.of(new PlainGame(next).result())
              : search(next, budget, table).proved();
      if (opponentValue.isEmpty()) {
        return Optional.empty();
      }
      if (-opponentValue.getAsInt() == value) {
        bestMoves.add(move);
      }
    }
    return MIN_LEGAL_MOVES_PER_BEST_MOVE * bestMoves.size() <= legal.size()
            && bestMoves.equals(BestMoveFinder.bestMoves(position, value))
        ? Optional.of(position.with(Optional.of(new UtttPosition.Solution(value, bestMoves))))
        : Optional.empty();
  }

  private static MoveChoice search(UtttPosition position, Budget budget, TranspositionTable table) {
    return new AlphaBeta(
            new NetworkPosition(position, Network.bundled()), budget, table, true, true)
        .search(AlphaBeta.MAX_DEPTH, new SplittableRandom(1));
  }
}
