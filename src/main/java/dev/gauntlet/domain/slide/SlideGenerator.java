package dev.gauntlet.domain.slide;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.domain.slide.beam.BeamWeights;
import dev.gauntlet.domain.slide.beam.BidirectionalBeam;
import dev.gauntlet.domain.slide.beam.VisitedTable;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.Notation;
import dev.gauntlet.domain.slide.board.RandomLayout;
import dev.gauntlet.domain.slide.board.Scramble;
import dev.gauntlet.domain.slide.board.StandardGoal;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * Generates DevQuiz files: a look-alike of the real set, or boards graded from easy to hard. The
 * budgets add up the moves of one answer to each board, so they are known to be enough.
 */
final class SlideGenerator implements Generator {
  private static final String LOOKALIKE = "lookalike";
  private static final String GRADED = "graded";
  private static final int MIN_GRADED_DEPTH = 4;
  private static final int MAX_GRADED_DEPTH = 90;

  /** A beam of this width gives answers about 14% too long, like the DevQuiz's own budgets. */
  private static final int BUDGET_BEAM_WIDTH = 30;

  private static final Parameter<String> KIND =
      Parameter.choice(
              "kind",
              List.of(LOOKALIKE, GRADED),
              "Boards drawn like the DevQuiz's, or ever larger and deeper ones.")
          .withDefault(LOOKALIKE);
  private static final Parameter<String> SIZE =
      Parameter.choice(
          "size",
          DevQuizDistribution.DEVQUIZ.stream()
              .map(distribution -> distribution.size().toString())
              .toList(),
          "The width and height of every board.");
  private static final Parameter<Integer> WALLS =
      Parameter.integer(
          "walls", 0, 8, "The walls on every board; fewer than a quarter of its cells.");
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 1, 10_000, "The random moves that scramble every board.");

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(KIND, SIZE, WALLS, DEPTH);
  }

  @Override
  public String generate(Options options, int count, long seed) {
    List<Kind> kinds = kinds(options);
    boolean graded = options.get(KIND).equals(GRADED);
    Random random = new Random(seed); // Random's algorithm is specified, so every JDK agrees.
    long[] budgets = new long[Layout.MOVES];
    VisitedTable visited = new VisitedTable();
    StringBuilder boards = new StringBuilder();
    for (int index = 0; index < count; index++) {
      double grade = (double) index / count;
      Kind kind =
          kinds.get(
              graded ? gradedIndex(grade, kinds.size(), random) : random.nextInt(kinds.size()));
      int depth =
          options.find(DEPTH).orElse(graded ? gradedDepth(grade) : kind.typicalDepth(random));
      Scramble scramble = kind.scramble(depth, random);
      knownAnswer(scramble, visited).forEach(move -> budgets[Layout.move(move)]++);
      boards.append(Notation.devQuizLine(scramble.puzzle())).append('\n');
    }
    String budgetLine = LongStream.of(budgets).mapToObj(Long::toString).collect(joining(" "));
    return budgetLine + "\n" + count + "\n" + boards;
  }

  /** Lists the kind of each DevQuiz board that the options allow, the smallest boards first. */
  private static List<Kind> kinds(Options options) {
    Optional<String> size = options.find(SIZE);
    Optional<Integer> wallCount = options.find(WALLS);
    List<Kind> kinds = new ArrayList<>();
    for (DevQuizDistribution distribution : DevQuizDistribution.DEVQUIZ) {
      for (int walls = 0; walls < distribution.byWalls().size(); walls++) {
        if (size.map(distribution.size().toString()::equals).orElse(true)
            && wallCount.orElse(walls) == walls) {
          kinds.addAll(
              Collections.nCopies(
                  distribution.byWalls().get(walls), new Kind(distribution, walls)));
        }
      }
    }
    if (kinds.isEmpty()) {
      throw new InputException(
          "walls must be fewer than a quarter of the cells of a "
              + size.orElseThrow()
              + " board, not "
              + wallCount.orElseThrow());
    }
    kinds.sort(comparingInt(kind -> kind.distribution().size().cells()));
    return kinds;
  }

  /** Returns an index that rises with the grade, less a random share of up to a fifth. */
  private static int gradedIndex(double grade, int kinds, Random random) {
    return (int) (grade * (0.8 + 0.2 * random.nextDouble()) * kinds);
  }

  private static int gradedDepth(double grade) {
    return MIN_GRADED_DEPTH + (int) ((MAX_GRADED_DEPTH - MIN_GRADED_DEPTH) * grade);
  }

  /** Returns the answer of a narrow beam search, or the reversed scramble if that is shorter. */
  private static List<Direction> knownAnswer(Scramble scramble, VisitedTable visited) {
    SearchStatistics statistics =
        new SearchStatistics(new Budget(Budget.UNLIMITED, Budget.UNLIMITED));
    BidirectionalBeam beam =
        new BidirectionalBeam(
            scramble.puzzle(), scramble.answer().size(), visited, statistics, length -> {});
    beam.pass(BUDGET_BEAM_WIDTH, BeamWeights.FITTED);
    return beam.incumbent().outcome().answer().map(Layout::directions).orElse(scramble.answer());
  }

  private record Kind(DevQuizDistribution distribution, int walls) {
    /** Draws a scramble length that differs from the mean by at most a third. */
    int typicalDepth(Random random) {
      int spread = distribution.depth() / 3;
      return distribution.depth() - spread + random.nextInt(2 * spread + 1);
    }

    /** Draws a board that does not start solved. */
    Scramble scramble(int depth, Random random) {
      while (true) {
        Layout layout = RandomLayout.of(distribution.size(), walls, random);
        Scramble scramble = Scramble.of(layout, StandardGoal.BLANK_LAST, depth, random);
        if (!Arrays.equals(scramble.puzzle().start(), scramble.puzzle().goal())) {
          return scramble;
        }
      }
    }
  }
}
