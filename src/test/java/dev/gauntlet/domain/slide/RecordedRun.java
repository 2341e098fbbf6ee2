package dev.gauntlet.domain.slide;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A run under a node limit, which keeps the improvements that it is told of. */
public record RecordedRun(
    Options options,
    Budget budget,
    RandomGenerator random,
    OptionalDouble bestSoFar,
    List<Double> improvements)
    implements Run {
  /** Takes options as in {@code weight=2}. */
  public static RecordedRun of(long nodes, String... options) {
    Map<String, String> given =
        Stream.of(options)
            .map(option -> option.split("=", 2))
            .collect(toMap(parts -> parts[0], parts -> parts[1]));
    return new RecordedRun(
        new Options(given),
        new Budget(Budget.UNLIMITED, nodes),
        new Random(1),
        OptionalDouble.empty(),
        new ArrayList<>());
  }

  public static RecordedRun unlimited(String... options) {
    return of(Budget.UNLIMITED, options);
  }

  public RecordedRun after(int score) {
    return new RecordedRun(options, budget, random, OptionalDouble.of(score), improvements);
  }

  @Override
  public void improved(double score) {
    improvements.add(score);
  }

  @Override
  public void metric(String name, double value) {}
}
