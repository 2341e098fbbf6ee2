package dev.gauntlet.tune.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Measures the search on the test functions, without running any program. Each argument is {@code
 * FUNCTION:NOISE:RUNS,RUNS,...}. It prints the median distance to the optimum over 10 seeds, for
 * the search and for random search.
 */
public final class SearchBenchmark {
  private static final int SEEDS = 10;

  /** The share of the runs that a tuning spends on its search; the rest is for the confirmation. */
  private static final double SEARCH_SHARE = 0.8;

  private SearchBenchmark() {}

  /** Prints a line for each argument. */
  public static void main(String[] arguments) {
    for (String argument : arguments) {
      String[] parts = argument.split(":", -1);
      TestFunction function = TestFunction.valueOf(parts[0].toUpperCase(Locale.ROOT));
      double noise = Double.parseDouble(parts[1]);
      StringJoiner line = new StringJoiner("  ").add(parts[0]).add(parts[1]);
      for (int runs : Stream.of(parts[2].split(",", -1)).mapToInt(Integer::parseInt).toArray()) {
        line.add(
            String.format(
                Locale.ROOT,
                "%d: %.4f (random %.3f)",
                runs,
                median(
                    seed ->
                        function.distanceOf(
                            tune(function, noise, (int) (SEARCH_SHARE * runs), seed))),
                median(seed -> function.distanceOf(randomSearch(function, noise, runs, seed)))));
      }
      System.out.println(line);
    }
  }

  private static double median(IntToDoubleFunction distanceBySeed) {
    double[] sorted = IntStream.range(0, SEEDS).mapToDouble(distanceBySeed).sorted().toArray();
    return (sorted[SEEDS / 2] + sorted[(SEEDS - 1) / 2]) / 2;
  }

  private static Candidate randomSearch(TestFunction function, double noise, int runs, int seed) {
    Random random = new Random(seed);
    SearchSpace space = function.space();
    TreeMap<Double, Candidate> byValue = new TreeMap<>();
    for (int run = 0; run < runs; run++) {
      Candidate candidate = space.candidateAt(space.randomPoint(random));
      byValue.put(function.valueOf(candidate) + noise * random.nextGaussian(), candidate);
    }
    return byValue.firstEntry().getValue();
  }

  /**
   * Searches a function. Each step adds an offset of its own to the values, as an instance does.
   */
  static Candidate tune(TestFunction function, double noise, int runs, int seed) {
    SearchSpace space = function.space();
    Search search = new Search(space, Integer.MAX_VALUE, seed);
    Random random = new Random(seed);
    List<Stage> stages = new ArrayList<>();
    List<double[][]> merits = new ArrayList<>();
    List<Double> hyperparameters = List.of();
    Stage stage = search.firstStage(List.of());
    for (int left = runs; ; ) {
      double[][] own = new double[stage.candidates().size()][0];
      for (int step = 0; step < stage.steps() && left > 0; step++) {
        if (stage.survivors().isEmpty() && step == stage.stepsOf(stage.candidates().get(0))) {
          stage = stage.withoutLosers(own);
        }
        double offset = 10 * random.nextGaussian();
        for (int index = 0; index < own.length && left > 0; index++) {
          Candidate candidate = stage.candidates().get(index);
          if (step < stage.stepsOf(candidate)) {
            own[index] =
                ArrayUtils.add(
                    own[index],
                    offset - function.valueOf(candidate) + noise * random.nextGaussian());
            left--;
          }
        }
      }
      stages.add(stage);
      merits.add(own);
      Model model =
          new Model(
              space,
              Evidence.of(stages, List.of(new Level(false, merits))).observations(),
              hyperparameters);
      if (left == 0) {
        return search.recommendation(model);
      }
      hyperparameters = model.hyperparameters();
      stage = search.nextStage(stages, model, 1).orElseThrow();
    }
  }
}
