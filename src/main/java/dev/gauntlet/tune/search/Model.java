package dev.gauntlet.tune.search;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * An estimate of the loss of every setting. A Gaussian process is fitted to log(1 + loss / scale),
 * so that a few very bad settings do not hide the small differences between the good ones.
 */
public final class Model {
  private static final int FIRST_ITERATIONS = 20;
  private static final int LATER_ITERATIONS = 5;
  private static final double FIRST_MOVE = 0.3;
  private static final double MIN_HYPERPARAMETER = -18;
  private static final int OFFSET_ITERATIONS = 4;

  /** The scale of the logarithm is this many times the median loss. */
  private static final double SCALE = 6;

  /**
   * The search takes no loss as larger than this share of the scale. A smooth model would otherwise
   * keep far from a cliff, though the optimum often lies at its edge, as before a time limit.
   */
  private static final double MAX_SEARCH_LOSS = 0.5;

  /** A fit to fewer observations than this is cheap, and starts again from the priors. */
  private static final int MIN_WARM_OBSERVATIONS = 64;

  private static final int SLICE_POINTS = 41;

  private final SearchSpace space;
  private final List<Observation> observations;
  private final List<GaussianProcess.Site> sites;
  private final double[] hyperparameters;

  /** The estimated loss of the best candidate of each stage, from which its losses are measured. */
  private final double[] offsets;

  private final double maxLoss;
  private double scale = 1;
  private GaussianProcess process;

  /**
   * Fits a model to one or more observations.
   *
   * @param start the hyperparameters of an earlier model to start from; may be empty
   */
  public Model(SearchSpace space, List<Observation> observations, List<Double> start) {
    this(space, observations, start, MAX_SEARCH_LOSS);
  }

  private Model(
      SearchSpace space, List<Observation> observations, List<Double> start, double maxLoss) {
    this.maxLoss = maxLoss;
    this.space = space;
    this.observations = observations;
    sites =
        observations.stream()
            .map(
                each ->
                    new GaussianProcess.Site(
                        space.pointOf(each.candidate()), each.stage(), each.steps()))
            .toList();
    offsets = new double[observations.get(observations.size() - 1).stage() + 1];
    List<Kernel.Prior> priors = Kernel.priors(space.dimensions().size());
    boolean isWarm = !start.isEmpty() && observations.size() >= MIN_WARM_OBSERVATIONS;
    hyperparameters =
        (isWarm ? start.stream() : priors.stream().map(Kernel.Prior::mean))
            .mapToDouble(each -> each)
            .toArray();
    process = fitted();
    climb(priors, isWarm ? LATER_ITERATIONS : FIRST_ITERATIONS);
  }

  /**
   * Moves the hyperparameters towards the mode of their posterior by Rprop (Riedmiller and Braun,
   * 1993).
   */
  private void climb(List<Kernel.Prior> priors, int iterations) {
    double[] moves = new double[hyperparameters.length];
    for (int iteration = 0; iteration < iterations; iteration++) {
      double[] gradient = process.likelihoodGradient(moves.length);
      for (int index = 0; index < moves.length; index++) {
        Kernel.Prior prior = priors.get(index);
        double direction =
            Math.signum(
                gradient[index]
                    - (hyperparameters[index] - prior.mean()) / (prior.spread() * prior.spread()));
        moves[index] =
            moves[index] == 0
                ? direction * FIRST_MOVE * prior.spread() / 2
                : moves[index] * (direction * moves[index] > 0 ? 1.2 : -0.5);
        hyperparameters[index] =
            Math.max(MIN_HYPERPARAMETER, hyperparameters[index] + moves[index]);
      }
      process = fitted();
    }
  }

  /**
   * Builds the process for the present hyperparameters. The offsets add to the losses before the
   * logarithm is taken, so they are found by iteration.
   */
  private GaussianProcess fitted() {
    GaussianProcess next =
        new GaussianProcess(sites, new Kernel(space.dimensions(), hyperparameters));
    for (int iteration = 0; iteration < OFFSET_ITERATIONS; iteration++) {
      next.observe(warpedLosses());
      double[] excess = next.stageOffsets(offsets.length);
      for (int stage = 0; stage < offsets.length; stage++) {
        offsets[stage] -= excess[stage] * (scale + offsets[stage]);
      }
      double least =
          observations.stream().mapToDouble(each -> offsets[each.stage()]).min().orElseThrow();
      Arrays.setAll(offsets, stage -> Math.max(0, offsets[stage] - least));
    }
    next.observe(warpedLosses());
    return next;
  }

  private double[] warpedLosses() {
    double[] positive =
        observations.stream()
            .mapToDouble(Observation::loss)
            .filter(loss -> loss > 0)
            .sorted()
            .toArray();
    scale = positive.length == 0 ? 1 : SCALE * positive[positive.length / 2];
    double[] warped =
        observations.stream()
            .mapToDouble(
                each ->
                    StrictMath.log1p(
                        Math.min(maxLoss, (each.loss() + offsets[each.stage()]) / scale)))
            .toArray();
    double mean = DoubleStream.of(warped).average().orElseThrow();
    return DoubleStream.of(warped).map(value -> value - mean).toArray();
  }

  /** Fits a model that also tells the large losses apart, to show how much each option matters. */
  public Model withWholeLosses() {
    return new Model(space, observations, hyperparameters(), Double.POSITIVE_INFINITY);
  }

  public List<Double> hyperparameters() {
    return DoubleStream.of(hyperparameters).boxed().toList();
  }

  GaussianProcess process() {
    return process;
  }

  /** The candidates that have been run, with the least estimated loss first. */
  public List<Candidate> ranking() {
    Map<Candidate, Double> means = new LinkedHashMap<>();
    for (int index = 0; index < sites.size(); index++) {
      means.put(observations.get(index).candidate(), process.mean(sites.get(index).point()));
    }
    return means.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * The estimated losses when one option of a candidate takes other values, measured from that of
   * the candidate.
   *
   * @return the loss by value, in the order of the values
   */
  public Map<String, Double> slice(Candidate candidate, int axis) {
    Dimension dimension = space.dimensions().get(axis);
    double[] point = space.pointOf(candidate);
    double own = process.mean(point);
    int count = dimension.isCategorical() ? (int) dimension.size() : SLICE_POINTS;
    Map<String, Double> losses = new LinkedHashMap<>();
    for (int index = 0; index < count; index++) {
      point[axis] = dimension.snap(index / (count - 1.0));
      if (space.isAllowed().test(space.candidateAt(point))) {
        losses.put(
            dimension.valueAt(point[axis]), scale * StrictMath.expm1(process.mean(point) - own));
      }
    }
    return losses;
  }
}
