package dev.gauntlet.search.path;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.StateSpace;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Compares the estimates of a heuristic with exact distances, to find estimates that are too high.
 *
 * <p>It takes two samples of states from each instance. The first is a shortest path from the
 * start, if a search that does not use the checked heuristic proves one. The second is the states
 * nearest to the goal, from a {@link GoalDistances}. If the domain can swap start and goal, it
 * samples the swapped instance too, because bidirectional A* estimates distances to the start.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public final class HeuristicCheck<I, A> {
  /** The state from which the moves of a {@link WrongEstimate} begin. */
  public enum Origin {
    START,
    GOAL
  }

  /**
   * An estimate that is negative, or more than the distance to the goal.
   *
   * @param swapped whether the start and goal of the instance were swapped
   * @param origin the start or goal, after any swap, from which the moves begin
   * @param moves the moves that lead to the state, written as an answer of the domain
   * @param estimate the estimate of the state
   * @param distance the moves from the state to the goal
   */
  public record WrongEstimate(
      boolean swapped, Origin origin, String moves, int estimate, int distance) {}

  private final SearchDomain<I, A> domain;
  private final Heuristic<I> heuristic;
  private final Heuristic<I> reference;
  private final long nodeLimit;
  private final Set<I> standIns = new HashSet<>();
  private long states;
  private long wrongStates;
  private long inconsistentMoves;
  private double estimateSum;
  private double distanceSum;

  /**
   * Prepares to check the heuristic that some options choose.
   *
   * @param nodeLimit the nodes that each search for a sample may generate
   */
  public HeuristicCheck(
      SearchDomain<I, A> domain, HeuristicChoice<I> choice, Options options, long nodeLimit) {
    this.domain = domain;
    this.nodeLimit = nodeLimit;
    heuristic = choice.chosen(options);
    reference = choice.chosen(Options.DEFAULTS);
  }

  /** Adds the samples of an instance, and returns the wrong estimate that is nearest to a goal. */
  public Optional<WrongEstimate> check(I instance) {
    domain.standIn(instance).filter(standIns::add).ifPresent(this::prepare);
    Optional<int[]> path = shortestPath(instance);
    Sample sample = new Sample(instance, false);
    path.ifPresent(sample::addPath);
    Optional<I> swapped = domain.reversal().map(reversal -> reversal.apply(instance));
    if (swapped.isEmpty()) {
      path.or(() -> aStar(heuristic, instance).answer()).ifPresent(sample::addNearEndOf);
      return sample.nearestWrong;
    }
    sample.addNearStartOf(swapped.get());
    Sample swappedSample = new Sample(swapped.get(), true);
    swappedSample.addNearStartOf(instance);
    return sample.nearestWrong.or(() -> swappedSample.nearestWrong);
  }

  private void prepare(I standIn) {
    heuristic.prepare(standIn);
    if (trustsReference()) {
      reference.prepare(standIn);
    }
  }

  /** A heuristic cannot vouch for the distances that it is checked against. */
  private boolean trustsReference() {
    return reference.isAdmissible() && !reference.name().equals(heuristic.name());
  }

  private Optional<int[]> shortestPath(I instance) {
    if (domain.whyUnsolvable(instance).isPresent()) {
      return Optional.empty();
    }
    Outcome<int[]> outcome =
        trustsReference()
            ? aStar(reference, instance)
            : BreadthFirstSearch.search(
                domain.space(instance), SearchStatistics.MAX_DEPTH, new SearchStatistics(budget()));
    return outcome.answer().filter(path -> outcome.claim() == Outcome.Claim.OPTIMAL);
  }

  private Outcome<int[]> aStar(Heuristic<I> chosen, I instance) {
    return AStar.search(
        chosen.space(instance), 1, SearchStatistics.MAX_DEPTH, new SearchStatistics(budget()));
  }

  private Budget budget() {
    return new Budget(Budget.UNLIMITED, nodeLimit);
  }

  /** The heuristic that is checked. */
  public Heuristic<I> heuristic() {
    return heuristic;
  }

  /** The number of estimates that were compared with a distance. */
  public long states() {
    return states;
  }

  /** The number of estimates that were negative or too high. */
  public long wrongStates() {
    return wrongStates;
  }

  /** The number of moves that lowered the estimate by more than 1. */
  public long inconsistentMoves() {
    return inconsistentMoves;
  }

  /** The mean of the compared estimates. */
  public double meanEstimate() {
    return estimateSum / (double) states;
  }

  /** The mean of the compared distances. */
  public double meanDistance() {
    return distanceSum / (double) states;
  }

  /** The sampled states of one instance. */
  private final class Sample {
    private final I instance;
    private final boolean swapped;
    private Optional<WrongEstimate> nearestWrong = Optional.empty();

    Sample(I instance, boolean swapped) {
      this.instance = instance;
      this.swapped = swapped;
    }

    /** Adds the states of a shortest path. */
    void addPath(int[] path) {
      StateSpace space = heuristic.space(instance);
      for (int made = 0; made < path.length; made++) {
        int length = made;
        int estimate = space.estimate();
        compare(
            estimate,
            path.length - made,
            Origin.START,
            () -> text(instance, Arrays.copyOf(path, length)));
        space.make(path[made]);
        inconsistentMoves += estimate - 1L > space.estimate() ? 1 : 0;
      }
    }

    /** Adds the states near the goal that a path from the start leads to. */
    void addNearEndOf(int[] path) {
      StateSpace space = heuristic.space(instance);
      Arrays.stream(path).forEach(space::make);
      addNear(
          space,
          Origin.START,
          moves ->
              text(instance, IntStream.concat(IntStream.of(path), IntStream.of(moves)).toArray()));
    }

    /** Adds the states near the goal, which is the start of the opposite instance. */
    void addNearStartOf(I opposite) {
      StateSpace space = heuristic.space(instance);
      long[] goal = new long[space.packedLength()];
      heuristic.space(opposite).pack(goal);
      space.unpack(goal);
      addNear(space, Origin.GOAL, moves -> text(opposite, moves));
    }

    private void addNear(StateSpace goal, Origin origin, Function<int[], String> movesText) {
      GoalDistances near = new GoalDistances(goal, budget());
      inconsistentMoves += near.inconsistentMoves();
      near.forEach(
          (estimate, distance, moves) ->
              compare(estimate, distance, origin, () -> movesText.apply(moves.get())));
    }

    private void compare(int estimate, int distance, Origin origin, Supplier<String> moves) {
      states++;
      estimateSum += estimate;
      distanceSum += distance;
      if (estimate < 0 || estimate > distance) {
        wrongStates++;
        if (nearestWrong.isEmpty() || distance < nearestWrong.get().distance()) {
          nearestWrong =
              Optional.of(new WrongEstimate(swapped, origin, moves.get(), estimate, distance));
        }
      }
    }

    private String text(I from, int[] moves) {
      return domain.answerText(domain.answer(from, moves));
    }
  }
}
