package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.SolvabilityCheck;
import dev.gauntlet.domain.slide.board.StandardGoal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses the goal of the boards whose file states none, and turns the boards into puzzles. */
final class GoalChoice {
  static final Parameter<String> GOAL =
      Parameter.choice(
          "goal",
          Stream.of(StandardGoal.values()).map(StandardGoal::optionValue).toList(),
          "Where the goal has the blank, if the file states no goal. By default the format decides.");

  private static final String HOW_TO_CHOOSE =
      "choose with --with goal=blank-first or --with goal=blank-last";

  private final String path;
  private final List<ListedBoard> boards;
  private final Optional<StandardGoal> given;

  /** A goal that the boards point to, and the reason in words. */
  private record Evidence(StandardGoal goal, String reason) {}

  GoalChoice(Source source, Options options, List<ListedBoard> boards) {
    this.boards = boards;
    path = source.path();
    given = options.find(GOAL).map(StandardGoal::named);
  }

  /** Uses the goals that the file states, which it must do for every board. */
  ProblemSet<SlidePuzzle> stated() {
    return ProblemSet.of(
        boards.stream()
            .map(
                board ->
                    new Problem<>(
                        board.name(), withStatedGoal(board.start(), board.goal().orElseThrow())))
            .toList());
  }

  /** Uses the goal that the format prescribes, unless the user gives another. */
  ProblemSet<SlidePuzzle> prescribed(StandardGoal goal) {
    return ProblemSet.of(problems(given.orElse(goal)));
  }

  /** Uses the format's conventional goal, and warns if the boards point to the other one. */
  ProblemSet<SlidePuzzle> conventional(StandardGoal goal) {
    List<Problem<SlidePuzzle>> problems = prescribed(goal).problems();
    Optional<String> warning =
        (given.isPresent() ? Optional.<Evidence>empty() : evidence())
            .filter(evidence -> evidence.goal != goal)
            .map(
                evidence ->
                    "%s: the goal is %s in this format, but %s; if you meant that goal, add --with goal=%s"
                        .formatted(
                            path,
                            goal.optionValue(),
                            evidence.reason,
                            evidence.goal.optionValue()));
    return new ProblemSet<>(problems, List.of(), warning.stream().toList());
  }

  /**
   * Uses the goal that the boards point to. If they point to none, it uses the fallback with a
   * warning, or else refuses the file.
   */
  ProblemSet<SlidePuzzle> inferred(Optional<StandardGoal> fallback) {
    if (given.isPresent()) {
      return prescribed(given.get());
    }
    if (isStartAndGoal()) {
      return new ProblemSet<>(
          List.of(new Problem<>("", boards.get(0).start().to(boards.get(1).start()))),
          List.of("the second of two boards is solved, so it is read as the goal of the first"));
    }
    String pairHint =
        boards.size() == 2 ? "; if the second board is the goal, add --with format=start-goal" : "";
    Optional<Evidence> evidence = evidence();
    if (evidence.isPresent()) {
      StandardGoal goal = evidence.get().goal;
      String note =
          "the goal is read as " + goal.optionValue() + ", because " + evidence.get().reason;
      return new ProblemSet<>(problems(goal), List.of(note + pairHint));
    }
    StandardGoal goal = fallback.orElse(StandardGoal.BLANK_LAST);
    List<Problem<SlidePuzzle>> problems = problems(goal); // A misplaced wall is reported first.
    if (fallback.isEmpty()) {
      throw new InputException("the file does not show its goal; " + HOW_TO_CHOOSE + pairHint)
          .at(path);
    }
    String warning = "boards that do not show their goal are read as " + goal.optionValue();
    return new ProblemSet<>(
        problems, List.of(), List.of(warning + "; " + HOW_TO_CHOOSE + pairHint));
  }

  private boolean isStartAndGoal() {
    return boards.size() == 2
        && boards.get(0).name().isEmpty()
        && boards.get(0).start().hasSameSizeAs(boards.get(1).start())
        && boards.get(1).start().isWellKnownGoal();
  }

  private Optional<Evidence> evidence() {
    List<StandardGoal> fitting =
        Stream.of(StandardGoal.values())
            .filter(goal -> startsWithoutGoal().allMatch(start -> start.fits(goal)))
            .toList();
    if (fitting.size() < 2) {
      return fitting.stream()
          .findFirst()
          .map(goal -> new Evidence(goal, "no other fits the walls"));
    }
    long toFirst = distance(StandardGoal.BLANK_FIRST);
    long toLast = distance(StandardGoal.BLANK_LAST);
    if (toFirst != toLast && 2 * Math.min(toFirst, toLast) <= Math.max(toFirst, toLast)) {
      StandardGoal goal = toFirst < toLast ? StandardGoal.BLANK_FIRST : StandardGoal.BLANK_LAST;
      return Optional.of(new Evidence(goal, "the tiles are much nearer to " + goal.optionValue()));
    }
    List<StandardGoal> reachable = fitting.stream().filter(this::allReach).toList();
    return reachable.size() == 1
        ? reachable.stream()
            .findFirst()
            .map(
                goal ->
                    new Evidence(
                        goal, "only " + goal.optionValue() + " can be reached from every board"))
        : Optional.empty();
  }

  private Stream<Arrangement> startsWithoutGoal() {
    return boards.stream().filter(board -> board.goal().isEmpty()).map(ListedBoard::start);
  }

  private long distance(StandardGoal goal) {
    return startsWithoutGoal()
        .mapToLong(start -> new Board(start.to(goal)).manhattanDistance())
        .sum();
  }

  private boolean allReach(StandardGoal goal) {
    return startsWithoutGoal()
        .allMatch(start -> SolvabilityCheck.whyUnsolvable(new Board(start.to(goal))).isEmpty());
  }

  private List<Problem<SlidePuzzle>> problems(StandardGoal goal) {
    return boards.stream().map(board -> new Problem<>(board.name(), puzzle(board, goal))).toList();
  }

  private SlidePuzzle puzzle(ListedBoard board, StandardGoal goal) {
    return board
        .goal()
        .map(stated -> withStatedGoal(board.start(), stated))
        .orElseGet(() -> board.start().to(goal));
  }

  private SlidePuzzle withStatedGoal(Arrangement start, Arrangement goal) {
    SlidePuzzle puzzle = start.to(goal);
    if (given.isPresent() && !given.get().isGoalOf(puzzle)) {
      throw goal.line().error("this goal contradicts --with goal=" + given.get().optionValue());
    }
    return puzzle;
  }
}
