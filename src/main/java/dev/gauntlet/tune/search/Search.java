package dev.gauntlet.tune.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Chooses the stages of a tuning. The first stage is spread over the search space. Each later one
 * has the leader, the model's optimum, a far jump of one option, and the challengers that promise
 * most.
 *
 * <p>The steps of a stage grow with the steps taken so far. So the model has only about 300
 * observations after 10,000 runs, and the stages do not depend on the budget or on the number of
 * jobs.
 */
public final class Search {
  private static final int STAGE_SIZE = 8;

  /** The first stage has every setting of a space that is no larger than this. */
  private static final int MAX_LISTED_SETTINGS = 16;

  /** A stage is about as large as all earlier ones together, divided by this number. */
  private static final int GROWTH_DIVISOR = 4;

  private static final int MAX_DRAWS = 1000;
  private static final int POOL_SIZE = 500;
  private static final int JUMP_POOL_SIZE = 40;
  private static final int DESCENT_STEPS = 300;
  private static final double MIN_STEP_SIZE = 0.001;
  private static final double MAX_STEP_SIZE = 0.4;

  /**
   * The factors by which the model's uncertainty is enlarged, for the challengers in turn. The
   * model is fitted near the leader, so it is too sure of the rest of the space.
   */
  private static final List<Double> BOLDNESS = List.of(1.5, 3.0);

  private static final double JUMP_BOLDNESS = 10;

  /** The race of known candidates drops those that are this many standard errors behind. */
  private static final double DROPPING_ERRORS = 3;

  private static final int MIN_RACE_STEPS = 8;
  private static final int MAX_RACE_STEPS = 100;

  private final SearchSpace space;
  private final int maxCandidates;
  private final long seed;

  /** A search that tries at most {@code maxCandidates} settings. */
  public Search(SearchSpace space, int maxCandidates, long seed) {
    this.space = space;
    this.maxCandidates = maxCandidates;
    this.seed = seed;
  }

  /**
   * The first stage, which begins with the given candidates. It is empty if no setting is allowed.
   */
  public Stage firstStage(List<Candidate> given) {
    Random random = random(0);
    int size =
        (int)
            Math.min(
                maxCandidates,
                space.size() <= MAX_LISTED_SETTINGS
                    ? space.size()
                    : Math.max(STAGE_SIZE, 2 * space.dimensions().size()));
    Set<Candidate> chosen = new LinkedHashSet<>(given);
    for (int draw = 0; draw < MAX_DRAWS && chosen.size() < size; draw++) {
      space.spreadPoints(size - chosen.size(), random).stream()
          .map(space::candidateAt)
          .filter(space.isAllowed())
          .forEach(chosen::add);
    }
    return Stage.of(List.copyOf(chosen), 0, 1);
  }

  /**
   * The stage after some finished ones; empty if the search is over.
   *
   * @param trainingSteps the number of steps after which each instance or opening has been used
   */
  public Optional<Stage> nextStage(List<Stage> stages, Model model, int trainingSteps) {
    Stage last = stages.get(stages.size() - 1);
    int firstStep = last.firstStep() + last.steps();
    List<Candidate> ranking = model.ranking();
    if (isExhausted(ranking)) {
      return race(model, ranking, firstStep, Math.max(trainingSteps, MAX_RACE_STEPS));
    }
    long taken = stages.stream().mapToLong(stage -> (long) stage.steps() * STAGE_SIZE).sum();
    int steps = (int) Math.max(1, taken / GROWTH_DIVISOR / STAGE_SIZE - 2);
    Random random = random(stages.size());
    double[] optimum = descend(space.pointOf(ranking.get(0)), model.process()::mean, random);
    Set<Candidate> known = new HashSet<>(ranking);
    Set<Candidate> chosen =
        new LinkedHashSet<>(List.of(ranking.get(0), space.candidateAt(optimum)));
    known.addAll(chosen);
    Challengers challengers =
        new Challengers(model.process(), optimum, pool(optimum, ranking, random));
    Predicate<double[]> isEligible =
        point -> {
          Candidate candidate = space.candidateAt(point);
          return !chosen.contains(candidate)
              && (known.size() < maxCandidates || known.contains(candidate))
              && space.isAllowed().test(candidate);
        };
    new Challengers(model.process(), optimum, jumps(optimum, random))
        .pick(steps, JUMP_BOLDNESS, isEligible)
        .map(space::candidateAt)
        .ifPresent(chosen::add);
    known.addAll(chosen);
    for (int place = chosen.size(); place < STAGE_SIZE; place++) {
      challengers
          .pick(steps, BOLDNESS.get(place % BOLDNESS.size()), isEligible)
          .map(space::candidateAt)
          .ifPresent(chosen::add);
      known.addAll(chosen);
    }
    return Optional.of(Stage.of(List.copyOf(chosen), firstStep, steps));
  }

  /** Whether no further setting can be tried. */
  private boolean isExhausted(List<Candidate> tried) {
    return tried.size() >= maxCandidates
        || tried.size() >= space.size()
        || space.size() <= MAX_LISTED_SETTINGS;
  }

  /** Races the known candidates in stages of doubling length, until only the leader is left. */
  private Optional<Stage> race(Model model, List<Candidate> ranking, int firstStep, int maxSteps) {
    Challengers rivals =
        new Challengers(
            model.process(),
            space.pointOf(ranking.get(0)),
            ranking.stream().skip(1).map(space::pointOf).toList());
    if (firstStep >= MIN_RACE_STEPS) {
      rivals.dropLosers(DROPPING_ERRORS);
    }
    int steps = Math.min(firstStep, maxSteps - firstStep);
    List<Candidate> chosen = new ArrayList<>(ranking.subList(0, 1));
    for (int place = 1; steps > 0 && place < MAX_LISTED_SETTINGS; place++) {
      rivals
          .pick(steps, 1, any -> true)
          .ifPresent(
              point ->
                  ranking.stream()
                      .filter(each -> Arrays.equals(space.pointOf(each), point))
                      .forEach(chosen::add));
    }
    return chosen.size() > 1 ? Optional.of(Stage.of(chosen, firstStep, steps)) : Optional.empty();
  }

  /** The setting to recommend: the model's optimum, which need not have been run. */
  public Candidate recommendation(Model model) {
    List<Candidate> ranking = model.ranking();
    return isExhausted(ranking)
        ? ranking.get(0)
        : space.candidateAt(
            descend(space.pointOf(ranking.get(0)), model.process()::mean, random(0)));
  }

  /** Finds a local minimum among the allowed settings, by random steps of all sizes. */
  private double[] descend(double[] start, ToDoubleFunction<double[]> loss, Random random) {
    double[] best = start;
    double least = loss.applyAsDouble(start);
    for (int step = 0; step < DESCENT_STEPS + 50 * start.length; step++) {
      double[] point = neighbour(best, random);
      double own = loss.applyAsDouble(point);
      if (own < least && space.isAllowed().test(space.candidateAt(point))) {
        best = point;
        least = own;
      }
    }
    return best;
  }

  /** Draws points that differ from the optimum in one option, by any distance. */
  private List<double[]> jumps(double[] optimum, Random random) {
    return Stream.generate(() -> space.withOneRedrawn(optimum, random))
        .limit(JUMP_POOL_SIZE)
        .toList();
  }

  /** Draws points near the optimum, near other good candidates, and anywhere. */
  private List<double[]> pool(double[] optimum, List<Candidate> ranking, Random random) {
    List<double[]> pool = new ArrayList<>();
    while (pool.size() < POOL_SIZE) {
      Candidate good = ranking.get(random.nextInt(1 + random.nextInt(ranking.size())));
      pool.add(neighbour(optimum, random));
      pool.add(neighbour(optimum, random));
      pool.add(neighbour(space.pointOf(good), random));
      pool.add(space.randomPoint(random));
    }
    return pool;
  }

  /**
   * Moves a point by a step whose size is drawn on a logarithmic scale, with a bias to large steps.
   */
  private double[] neighbour(double[] point, Random random) {
    double smallness = random.nextDouble() * random.nextDouble();
    return space.neighbour(
        point, MAX_STEP_SIZE * StrictMath.pow(MIN_STEP_SIZE / MAX_STEP_SIZE, smallness), random);
  }

  private Random random(int stage) {
    return new Random(new SplittableRandom(seed + ((long) stage << Integer.SIZE)).nextLong());
  }
}
