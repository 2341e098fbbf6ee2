package dev.gauntlet.domain;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.plugin.Registry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Runs a registered solver in this JVM, and keeps all that it reports. */
public final class Trials implements Run {
  private static final Registry REGISTRY = new Registry();

  public final Map<String, Double> metrics = new HashMap<>();
  public final List<Double> trace = new ArrayList<>();
  private final Options options;
  private final Budget budget;
  private final RandomGenerator random = new SplittableRandom(1);
  public Outcome<String> outcome;
  public Verdict verdict;

  private Trials(Options options, long nodes) {
    this.options = options;
    budget = new Budget(Budget.UNLIMITED, nodes);
  }

  /** Reads {@code a=1,b=2}. */
  public static Options options(String text) {
    return new Options(
        Stream.of(text.split(",", -1))
            .filter(each -> !each.isEmpty())
            .map(each -> each.split("=", 2))
            .collect(toMap(pair -> pair[0], pair -> pair[1])));
  }

  /** Runs {@code name:options} under a node limit, and has its answer judged. */
  public static <I, A> Trials solve(Domain<I, A> domain, I instance, String choice, long nodes) {
    String[] parts = (choice + ":").split(":", -1);
    Trials run = new Trials(options(parts[1]), nodes);
    run.outcome =
        REGISTRY
            .solver(domain, parts[0])
            .solve(Capabilities.of(domain).forSolver(instance), run)
            .map(domain::answerText);
    run.verdict = run.outcome.answer().map(answer -> domain.judge(instance, answer)).orElse(null);
    return run;
  }

  /** The verdict on an answer that must be valid. */
  public Verdict.Valid valid() {
    assertThat(verdict).as(outcome.message()).isInstanceOf(Verdict.Valid.class);
    return (Verdict.Valid) verdict;
  }

  public double score() {
    return valid().score();
  }

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Budget budget() {
    return budget;
  }

  @Override
  public RandomGenerator random() {
    return random;
  }

  @Override
  public OptionalDouble bestSoFar() {
    return OptionalDouble.empty();
  }

  @Override
  public void improved(double score) {
    trace.add(score);
  }

  @Override
  public void metric(String name, double value) {
    metrics.put(name, value);
  }
}
