package dev.gauntlet.divisor;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A domain for testing the harness. An instance is a number on a line, perhaps with a name after
 * it. An answer is a divisor above 1, and the smallest wins.
 */
public final class DivisorDomain implements Domain<Integer, String> {
  /** The answer that makes the judge throw. */
  static final String JUDGE_BREAKER = "break";

  /** Stands in for numbers of four digits or more. Smaller ones go without warm-up. */
  static final int STAND_IN = 1001;

  private static final Parameter<Integer> SCALE =
      Parameter.integer("scale", 1, 100, "Multiplies every number.").withDefault(1);

  @Override
  public String name() {
    return "divisor";
  }

  @Override
  public String description() {
    return "Find a small divisor.";
  }

  @Override
  public String scoreUnit() {
    return "units";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(SCALE);
  }

  @Override
  public ProblemSet<Integer> read(Source source, Options options) {
    List<Problem<Integer>> problems = new ArrayList<>();
    for (Line line : source.lines().toList()) {
      List<String> words = line.words();
      int number = line.integer(words.get(0), "the number", 1, Integer.MAX_VALUE);
      problems.add(
          new Problem<>(words.size() > 1 ? words.get(1) : "", number * options.get(SCALE)));
    }
    return ProblemSet.of(problems);
  }

  @Override
  public String instanceText(Integer number) {
    return number.toString();
  }

  @Override
  public String answerText(String answer) {
    return answer;
  }

  @Override
  public Verdict judge(Integer number, String answer) {
    int divisor = answer.isEmpty() ? 1 : Integer.parseInt(answer.strip());
    return divisor > 1 && number % divisor == 0
        ? Verdict.valid(divisor)
        : Verdict.invalid(divisor + " does not divide " + number);
  }

  @Override
  public Map<String, String> features(Integer number) {
    Map<String, String> features = new LinkedHashMap<>();
    features.put("parity", number % 2 == 0 ? "even" : "odd");
    features.put("digits", Integer.toString(number.toString().length()));
    return features;
  }

  @Override
  public Optional<Integer> standIn(Integer number) {
    return number < 1000 ? Optional.empty() : Optional.of(STAND_IN);
  }
}
