package dev.gauntlet.domain.wordle;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.domain.wordle.format.PuzzleReader;
import dev.gauntlet.domain.wordle.search.BranchAndBound;
import dev.gauntlet.domain.wordle.search.BucketCounts;
import dev.gauntlet.domain.wordle.search.BucketSplitter;
import dev.gauntlet.domain.wordle.search.DecisionTree;
import dev.gauntlet.domain.wordle.search.FeedbackTable;
import dev.gauntlet.domain.wordle.search.GameState;
import dev.gauntlet.domain.wordle.search.GreedyChooser;
import dev.gauntlet.domain.wordle.search.GreedyRule;
import dev.gauntlet.domain.wordle.search.WordFamilies;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The anytime exact solver. It starts with a greedy strategy, improves it with narrow {@link
 * BranchAndBound} searches, and ends with the full search that proves the optimum.
 */
public final class OptimalSolver extends BasicSolver<WordlePuzzle, List<List<String>>> {
  private static final Parameter<String> OBJECTIVE =
      Parameter.choice(
              "objective",
              List.of("total", "worst"),
              "total minimises the lost games and then the guesses; worst minimises the longest game.")
          .withDefault("total")
          .withoutTuning();
  private static final Parameter<Integer> CUTOFF =
      Parameter.integer(
              "cutoff",
              1,
              100_000_000,
              "Look only for a strategy that wins every game and is below this total, or worst case.")
          .withoutTuning();
  private static final int FIRST_WIDTH = 6;
  private static final int WIDTH_GROWTH = 4;
  private static final int MAX_WIDTH = 400;
  private static final int OPENERS_PER_NARROW_PASS = 6;
  private static final List<Integer> WIDTHS_FOR_A_WIN =
      List.of(FIRST_WIDTH, 96, BranchAndBound.EVERY_GUESS);

  public OptimalSolver() {
    super(
        WordleDomain.NAME,
        "optimal",
        AlgorithmFamily.BRANCH_AND_BOUND,
        "Exact branch and bound. Anytime: it starts from a greedy strategy, and proves the optimum if it has the time.",
        OBJECTIVE,
        CUTOFF);
  }

  @Override
  public void prepare(WordlePuzzle standIn, Options options) {
    FeedbackTable.of(standIn.lexicon());
  }

  @Override
  public Outcome<List<List<String>>> solve(WordlePuzzle puzzle, Run run) {
    AnytimeSearch search = new AnytimeSearch(puzzle, run);

    Outcome<DecisionTree> outcome =
        run.options().get(OBJECTIVE).equals("worst")
            ? search.minimiseWorstCase()
            : search.minimiseTotal();
    return outcome.map(tree -> tree.games(puzzle.lexicon()));
  }

  /** The state of one run. */
  private static final class AnytimeSearch {

    private final Run run;
    private final BucketSplitter splitter;
    private final List<Integer> opening;
    private final Optional<Integer> cutoff;
    private final GameState start;
    private final List<Integer> openers;
    private @Nullable DecisionTree best;

    /** Starts from a greedy strategy, unless there is a cutoff. */
    AnytimeSearch(WordlePuzzle puzzle, Run run) {

      this.run = run;
      splitter = new BucketSplitter(puzzle);
      opening =
          puzzle.opening().stream()
              .map(word -> PuzzleReader.requireGuess(puzzle.lexicon(), word))
              .toList();
      cutoff = run.options().find(CUTOFF);
      start = splitter.start(puzzle.maxGuesses());
      if (cutoff.isEmpty()) {
        splitter
            .buildTree(
                start, opening, new GreedyChooser(splitter, GreedyRule.PARTS, false, run.budget()))
            .ifPresent(this::setBest);
      }
      openers = opening.isEmpty() ? everyOpener() : opening;
    }

    Outcome<DecisionTree> minimiseTotal() {
      if (best != null && best.losesGames()) {
        winningWithin(start.guessesLeft(), List.of(FIRST_WIDTH)).ifPresent(this::setBest);
      }
      for (int width = FIRST_WIDTH;
          best != null
              && width <= MAX_WIDTH
              && (width == FIRST_WIDTH
                  || best.losesGames()
                  || (opening.isEmpty() && width <= WIDTH_GROWTH * FIRST_WIDTH));
          width *= WIDTH_GROWTH) {
        pass(openers.stream().limit(OPENERS_PER_NARROW_PASS).toList(), width);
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
     * Searches these openers for a tree that beats the best one, or the cutoff if there is no tree
     * yet. Returns whether the search finished within the budget.
     */
    private boolean pass(List<Integer> tried, int width) {
      BranchAndBound search = BranchAndBound.forOptimum(splitter, run.budget(), width);
      int improved = best == null ? -1 : improveBranches(best, search);
      for (int opener : tried) {
        if (opener != improved && !search.isStopped()) {
          search
              .best(start, opener, best == null ? cutoff.orElse(0) : best.cost())
              .ifPresent(this::setBest);
        }
      }
      return !search.isStopped();
    }

    /**
     * Optimises each branch of a tree, and returns the tree's opener. The branches are independent,
     * so each improvement is kept at once.
     */
    private int improveBranches(DecisionTree tree, BranchAndBound search) {
      List<DecisionTree> branches = new ArrayList<>(tree.branches());
      for (int index = 0; index < branches.size() && !search.isStopped(); index++) {
        Optional<DecisionTree> better =
            search.best(branches.get(index).state(), branches.get(index).cost());
        if (better.isPresent()) {
          branches.set(index, better.get());
          setBest(DecisionTree.of(tree.state(), tree.guess(), branches));
        }
      }
      return tree.guess();
    }

    Outcome<DecisionTree> minimiseWorstCase() {
      int limit = best == null ? cutoff.orElse(1) - 1 : best.worst() - 1;
      for (Optional<DecisionTree> tree = winningWithin(limit, WIDTHS_FOR_A_WIN);
          tree.isPresent();
          tree = winningWithin(limit, WIDTHS_FOR_A_WIN)) {
        best = tree.get();
        limit = best.worst() - 1;
      }
      run.metric("worst_proven", isStopped() ? 0 : 1);
      String proof = isStopped() ? "" : "no strategy always wins in " + limit;
      // A cutoff on the worst case proves nothing about the total, so give its trivial bound.
      Outcome<DecisionTree> outcome =
          best != null
              ? Outcome.of(best)
              : isStopped()
                  ? Outcome.none()
                  : Outcome.bounded((double) (start.lowerBound() % GameState.LOSS_PENALTY));
      return outcome.withMessage(proof);
    }

    /**
     * Looks for a strategy that wins every game within {@code limit} guesses, by searches of these
     * widths in turn.
     */
    private Optional<DecisionTree> winningWithin(int limit, List<Integer> widths) {
      GameState limited = splitter.start(limit);
      WordFamilies families = new WordFamilies(splitter.table());
      List<Integer> viable = families.easiestFirst(limited, openers);
      for (int width : widths) {
        BranchAndBound search = BranchAndBound.forAnyWin(splitter, run.budget(), width, families);
        Optional<DecisionTree> tree =
            viable.stream()
                .limit(width)
                .takeWhile(opener -> !search.isStopped())
                .flatMap(opener -> search.best(limited, opener, GameState.LOSS_PENALTY).stream())
                .findFirst();
        if (tree.isPresent()) {
          return tree;
        }
      }
      return Optional.empty();
    }

    private boolean isStopped() {
      return run.budget().stopCause() != StopCause.DONE;
    }

    /** Returns all useful first guesses, those with the most buckets first. */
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

    /**
     * Keeps a new best tree. Its total is reported only if it loses no game, because a report can
     * stop the run at the user's target.
     */
    private void setBest(DecisionTree tree) {
      best = tree;
      if (!tree.losesGames()) {
        run.improved((double) tree.total());
      }
    }
  }
}
