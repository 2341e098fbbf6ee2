package dev.gauntlet.domain.wordle;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.api.wordle.WordlePuzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Drives {@link BranchAndBound} so that it always has a strategy: a greedy one first, then those of
 * narrow searches, and last the exact one.
 */
public final class OptimalSolver extends BasicSolver<WordlePuzzle, List<List<String>>> {
  private static final Parameter<String> OBJECTIVE =
      Parameter.choice(
              "objective",
              List.of("total", "worst"),
              "The fewest games lost and then the fewest guesses in all; or the least worst case.")
          .withDefault("total");
  private static final Parameter<Integer> CUTOFF =
      Parameter.integer(
          "cutoff",
          1,
          100_000_000,
          "Look only for a strategy that wins every game and is below this total, or worst case.");
  private static final int FIRST_WIDTH = 6;
  private static final int WIDENING = 4;
  private static final int WIDEST = 400;
  private static final int OPENERS_OF_A_NARROW_PASS = 6;
  private static final List<Integer> WIDTHS_FOR_A_WIN =
      List.of(FIRST_WIDTH, 96, BranchAndBound.EVERY_GUESS);

  public OptimalSolver() {
    super(
        WordleDomain.NAME,
        "optimal",
        "Exact branch and bound. Anytime, from a greedy strategy on; proves the optimum if it has the time.",
        OBJECTIVE,
        CUTOFF);
  }

  @Override
  public void prepare(WordlePuzzle standIn, Options options) {
    FeedbackTable.of(standIn.lexicon());
  }

  @Override
  public Outcome<List<List<String>>> solve(WordlePuzzle puzzle, Run run) {
    Attempt attempt = new Attempt(puzzle, run);

    Outcome<Plan> outcome =
        run.options().get(OBJECTIVE).equals("worst") ? attempt.leastWorst() : attempt.leastTotal();
    return outcome.map(plan -> plan.games(puzzle.lexicon()));
  }

  /** One run. */
  private static final class Attempt {

    private final Run run;
    private final Splitter splitter;
    private final List<Integer> opening;
    private final Optional<Integer> cutoff;
    private final Situation start;
    private final List<Integer> openers;
    private @Nullable Plan best;

    /** Without a cutoff, it begins with a greedy strategy. */
    Attempt(WordlePuzzle puzzle, Run run) {

      this.run = run;
      splitter = new Splitter(puzzle);
      opening =
          puzzle.opening().stream()
              .map(word -> PuzzleReader.requireGuess(puzzle.lexicon(), word))
              .toList();
      cutoff = run.options().find(CUTOFF);
      start = splitter.start(puzzle.maxGuesses());
      if (cutoff.isEmpty()) {
        splitter
            .plan(start, opening, new Greedy(splitter, Rule.PARTS, false, run.budget()))
            .ifPresent(this::keep);
      }
      openers = opening.isEmpty() ? everyOpener() : opening;
    }

    Outcome<Plan> leastTotal() {
      if (best != null && best.losesGames()) {
        winningWithin(start.left(), List.of(FIRST_WIDTH)).ifPresent(this::keep);
      }
      for (int width = FIRST_WIDTH;
          best != null
              && width <= WIDEST
              && (width == FIRST_WIDTH
                  || best.losesGames()
                  || (opening.isEmpty() && width <= WIDENING * FIRST_WIDTH));
          width *= WIDENING) {
        pass(openers.stream().limit(OPENERS_OF_A_NARROW_PASS).toList(), width);
      }
      boolean complete =
          (best != null || cutoff.isPresent())
              && pass(openers, BranchAndBound.EVERY_GUESS)
              && !isStopped();
      if (best == null) {
        return complete ? Outcome.bounded(cutoff.orElseThrow()) : Outcome.none();
      }
      return complete ? Outcome.optimal(best) : Outcome.of(best);
    }

    /**
     * Tries openers against the best plan, or failing one against the cutoff. Returns whether it
     * ended.
     */
    private boolean pass(List<Integer> tried, int width) {
      BranchAndBound search = BranchAndBound.forTheBest(splitter, run.budget(), width);
      int improved = best == null ? -1 : improveBranches(best, search);
      for (int opener : tried) {
        if (opener != improved && !search.isStopped()) {
          search
              .best(start, opener, best == null ? cutoff.orElse(0) : best.cost())
              .ifPresent(this::keep);
        }
      }
      return !search.isStopped();
    }

    /** The branches of a plan are independent, so each gain is kept at once. Returns its opener. */
    private int improveBranches(Plan plan, BranchAndBound search) {
      List<Plan> branches = new ArrayList<>(plan.branches());
      for (int index = 0; index < branches.size() && !search.isStopped(); index++) {
        Optional<Plan> better =
            search.best(branches.get(index).situation(), branches.get(index).cost());
        if (better.isPresent()) {
          branches.set(index, better.get());
          keep(Plan.of(plan.situation(), plan.guess(), branches));
        }
      }
      return plan.guess();
    }

    Outcome<Plan> leastWorst() {
      int limit = best == null ? cutoff.orElse(1) - 1 : best.worst() - 1;
      for (Optional<Plan> plan = winningWithin(limit, WIDTHS_FOR_A_WIN);
          plan.isPresent();
          plan = winningWithin(limit, WIDTHS_FOR_A_WIN)) {
        best = plan.get();
        limit = best.worst() - 1;
      }
      run.metric("worst_proven", isStopped() ? 0 : 1);
      String proof = isStopped() ? "" : "no strategy always wins in " + limit;
      // With a cutoff on the worst case, all that is known of the total is its floor.
      Outcome<Plan> outcome =
          best != null
              ? Outcome.of(best)
              : isStopped()
                  ? Outcome.none()
                  : Outcome.bounded((double) (start.floor() % Situation.LOST));
      return outcome.withMessage(proof);
    }

    /**
     * A strategy that wins every game in so many guesses, from searches of these widths in turn.
     */
    private Optional<Plan> winningWithin(int limit, List<Integer> widths) {
      Situation limited = splitter.start(limit);
      Families families = new Families(splitter.table());
      List<Integer> hopeful = families.easiestFirst(limited, openers);
      for (int width : widths) {
        BranchAndBound search = BranchAndBound.forAnyWin(splitter, run.budget(), width, families);
        Optional<Plan> plan =
            hopeful.stream()
                .limit(width)
                .takeWhile(opener -> !search.isStopped())
                .flatMap(opener -> search.best(limited, opener, Situation.LOST).stream())
                .findFirst();
        if (plan.isPresent()) {
          return plan;
        }
      }
      return Optional.empty();
    }

    private boolean isStopped() {
      return run.budget().stopCause() != StopCause.DONE;
    }

    /** The first guesses that tell something, those with the most buckets first. */
    private List<Integer> everyOpener() {
      BucketCounts counts = new BucketCounts(splitter.table());
      if (!counts.count(start.secrets(), run.budget())) {
        return List.of();
      }
      return IntStream.range(0, splitter.table().guesses())
          .filter(guess -> counts.of(guess) > 1 || splitter.isCandidate(start, guess))
          .boxed()
          .sorted(comparingInt(guess -> -counts.of(guess)))
          .toList();
    }

    /** A total with lost games is no score to report, as it could meet the user's target. */
    private void keep(Plan plan) {
      best = plan;
      if (!plan.losesGames()) {
        run.improved((double) plan.total());
      }
    }
  }
}
