package dev.gauntlet.domain.slide;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.HasContest;
import dev.gauntlet.api.HasGenerator;
import dev.gauntlet.api.HasIdentity;
import dev.gauntlet.api.HasSolvabilityCheck;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.BoardSize;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.Notation;
import dev.gauntlet.domain.slide.board.Scramble;
import dev.gauntlet.domain.slide.board.SolvabilityCheck;
import dev.gauntlet.domain.slide.board.StandardGoal;
import dev.gauntlet.domain.slide.format.SlideReader;
import dev.gauntlet.domain.slide.heuristic.Estimator;
import dev.gauntlet.domain.slide.heuristic.InversionDistance;
import dev.gauntlet.domain.slide.heuristic.LinearConflicts;
import dev.gauntlet.domain.slide.heuristic.PatternHeuristic;
import dev.gauntlet.domain.slide.heuristic.SlideSpace;
import dev.gauntlet.domain.slide.heuristic.TileDistances;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The domain {@code slide}. An answer lists the moves of the blank, and fewer moves are better. */
public final class SlideDomain
    implements SearchDomain<SlidePuzzle, List<Direction>>,
        HasIdentity<SlidePuzzle>,
        HasContest<SlidePuzzle>,
        HasSolvabilityCheck<SlidePuzzle>,
        HasGenerator {

  private static final int STAND_IN_MOVES = 80;

  /** Makes the domain, which holds no state. */
  public SlideDomain() {}

  @Override
  public String name() {
    return "slide";
  }

  @Override
  public String description() {
    return "Sliding-tile puzzles from 3x3 to 6x6, with walls and with move budgets for a whole set.";
  }

  @Override
  public String scoreUnit() {
    return "moves";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return SlideReader.PARAMETERS;
  }

  @Override
  public ProblemSet<SlidePuzzle> read(Source source, Options options) {
    return SlideReader.read(source, options);
  }

  @Override
  public String instanceText(SlidePuzzle puzzle) {
    if (StandardGoal.BLANK_LAST.isGoalOf(puzzle)) {
      return Notation.devQuizLine(puzzle);
    }
    boolean korfStyle =
        StandardGoal.BLANK_FIRST.isGoalOf(puzzle)
            && puzzle.width() == puzzle.height()
            && (puzzle.width() == 4 || puzzle.width() == 5)
            && new Board(puzzle).layout().wallCount() == 0;
    return korfStyle ? Notation.korfLine(puzzle) : Notation.devQuizLineWithGoal(puzzle);
  }

  @Override
  public String identity(SlidePuzzle puzzle) {
    return Notation.devQuizLineWithGoal(puzzle);
  }

  @Override
  public String answerText(List<Direction> answer) {
    return Notation.letters(answer);
  }

  @Override
  public Verdict judge(SlidePuzzle puzzle, String answer) {
    return SlideJudge.judge(puzzle, answer);
  }

  @Override
  public Map<String, String> features(SlidePuzzle puzzle) {
    Board board = new Board(puzzle);

    Map<String, String> features = new LinkedHashMap<>();
    features.put("size", new BoardSize(puzzle.width(), puzzle.height()).toString());
    features.put("walls", Integer.toString(board.layout().wallCount()));
    features.put("distance", Integer.toString(board.manhattanDistance()));
    return features;
  }

  @Override
  public Optional<SlidePuzzle> standIn(SlidePuzzle puzzle) {
    Layout open = new Layout(puzzle.width(), puzzle.height(), 0);
    return Optional.of(
        Scramble.of(open, StandardGoal.styleOf(puzzle), STAND_IN_MOVES, new Random(1)).puzzle());
  }

  @Override
  public Generator generator() {
    return new SlideGenerator();
  }

  @Override
  public String draw(SlidePuzzle puzzle) {
    String start = SlidePicture.draw(puzzle.width(), puzzle.start());
    return Stream.of(StandardGoal.values()).anyMatch(goal -> goal.isGoalOf(puzzle))
        ? start
        : start + "\ngoal\n" + SlidePicture.draw(puzzle.width(), puzzle.goal());
  }

  @Override
  public List<String> drawFrames(SlidePuzzle puzzle, String answer) {
    return SlidePicture.drawFrames(puzzle, answer);
  }

  @Override
  public StateSpace space(SlidePuzzle puzzle) {
    return new SlideSpace(new Board(puzzle), new Estimator.Blind());
  }

  @Override
  public List<Direction> answer(SlidePuzzle puzzle, int[] moves) {
    return Layout.directions(moves);
  }

  @Override
  public List<Heuristic<SlidePuzzle>> heuristics() {
    return List.of(
        new PerBoard("wall-aware", TileDistances::wallAware),
        new PerBoard("manhattan", TileDistances::manhattan),
        new PerBoard("inversion", InversionDistance::distance),
        new PerBoard(
            "manhattan-inversion",
            board ->
                new Estimator.Larger(
                    TileDistances.manhattan(board), InversionDistance.distance(board))),
        new PerBoard("linear-conflict", LinearConflicts::withManhattan),
        PatternHeuristic.standard(),
        PatternHeuristic.large());
  }

  @Override
  public Optional<UnaryOperator<SlidePuzzle>> reversal() {
    return Optional.of(Board::reversed);
  }

  @Override
  public Optional<String> whyUnsolvable(SlidePuzzle puzzle) {
    return SolvabilityCheck.whyUnsolvable(new Board(puzzle));
  }

  @Override
  public Solvability solvability(SlidePuzzle puzzle) {
    return whyUnsolvable(puzzle).isPresent() ? Solvability.UNSOLVABLE : Solvability.SOLVABLE;
  }

  /** An admissible heuristic that shares no table between boards. */
  private record PerBoard(String name, Function<Board, Estimator> estimator)
      implements Heuristic<SlidePuzzle> {
    @Override
    public boolean isAdmissible() {
      return true;
    }

    @Override
    public StateSpace space(SlidePuzzle puzzle) {
      Board board = new Board(puzzle);
      return new SlideSpace(board, estimator.apply(board));
    }
  }

  @Override
  public Optional<Contest> contest(Source source, List<SlidePuzzle> boards) {
    return SlideReader.budgets(source).map(budgets -> new DevQuizContest(budgets, boards));
  }
}
