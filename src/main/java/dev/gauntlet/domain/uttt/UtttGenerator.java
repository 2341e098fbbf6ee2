package dev.gauntlet.domain.uttt;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.search.game.AlphaBeta;
import dev.gauntlet.search.game.TranspositionTable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/** Makes positions by random play, and openings by keeping those that a search finds even. */
final class UtttGenerator implements Generator {
  private static final Parameter<String> KIND =
      Parameter.choice(
              "kind",
              List.of("positions", "openings"),
              "Positions from random play, or short openings that favour neither side.")
          .withDefault("positions");
  private static final Parameter<Integer> PLIES =
      Parameter.integer(
          "plies",
          1,
          65,
          "The moves played. By default 4 for openings, and 10 to 50 for positions.");
  private static final int OPENING_PLIES = 4;
  private static final int NODES = 30_000;

  /** Within this, the learned evaluation gives each side a chance of 45% or more. */
  private static final int EVEN = Network.SCALE / 5;

  private static final int MOST_MISSES_IN_A_ROW = 5000;

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(KIND, PLIES);
  }

  @Override
  public String generate(Options options, int count, long seed) {
    boolean openings = options.get(KIND).equals("openings");
    Random random = new Random(seed);
    Set<Long> seen = new HashSet<>();
    StringBuilder text = new StringBuilder("id,moves\n");
    for (int made = 0, misses = 0; made < count; ) {
      Optional<UtttPosition> position =
          walk(
                  options
                      .find(PLIES)
                      .orElseGet(() -> openings ? OPENING_PLIES : 10 + random.nextInt(41)),
                  random)
              .filter(
                  found -> seen.add(new Bitboards(found).hash()) && (!openings || isEven(found)));
      if (position.isPresent()) {
        made++;
        misses = 0;
        text.append(openings ? 'o' : 'p')
            .append(made)
            .append(',')
            .append(
                position.get().history().orElseThrow().stream()
                    .map(Cell::toString)
                    .collect(joining(" ")))
            .append('\n');
      } else if (++misses > MOST_MISSES_IN_A_ROW) {
        throw new InputException(
            "only " + made + " such positions can be found; ask for fewer, or for other plies");
      }
    }
    return text.toString();
  }

  private static Optional<UtttPosition> walk(int plies, Random random) {
    UtttPosition position = UtttPosition.start(true);
    for (int ply = 0; ply < plies && !position.isOver(); ply++) {
      List<Cell> legal = position.legalMoves();
      position = position.after(legal.get(random.nextInt(legal.size())));
    }
    return Optional.of(position).filter(reached -> !reached.isOver());
  }

  private static boolean isEven(UtttPosition position) {
    AlphaBeta search =
        new AlphaBeta(
            new Learned(position, Network.bundled()),
            new Budget(Budget.UNLIMITED, NODES),
            new TranspositionTable(12),
            true,
            true);
    return Math.abs(search.search(AlphaBeta.DEEPEST, new SplittableRandom(1)).score()) <= EVEN;
  }
}
