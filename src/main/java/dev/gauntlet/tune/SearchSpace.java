package dev.gauntlet.tune;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** The one solver or program that is tuned, and the settings to try. */
final class SearchSpace {
  /**
   * A Latin hypercube sample may contain equal settings. Up to this many samples are drawn to find
   * enough different settings.
   */
  private static final int MAX_DRAWS = 20;

  private final SolverSpec solver;
  private final List<Dimension> dimensions;

  /** One value for each option, under a label. */
  record Candidate(String label, List<Assignment> values) {}

  SearchSpace(Settings settings) {
    List<SolverSpec> entered = SolverSpec.of(settings);
    if (entered.size() != 1) {
      throw new InputException("tune takes one --solver or one --program");
    }
    for (Setting limit : Setting.with(Setting.Trait.SWEEPS)) {
      Optional<SettingValue> swept =
          settings.find(limit).filter(value -> Assignment.alternatives(value.text()).size() > 1);
      if (swept.isPresent()) {
        throw swept.get().error("tune races under one limit, not a sweep of them");
      }
    }
    solver = entered.get(0);
    dimensions = solver.origin().as(any -> solver.options().stream().map(Dimension::of).toList());
    if (dimensions.stream().noneMatch(Dimension::varies)) {
      throw solver
          .origin()
          .error(
              "nothing varies; give an option values such as a|b, 1..9 or 1..1000:log, in plain numbers and with one --param for each option of a program");
    }
  }

  /**
   * The candidate with the default settings. A Java solver has its own defaults. A program has
   * none, so the default value of each dimension is used.
   */
  Candidate defaults() {
    return new Candidate(
        "default",
        dimensions.stream()
            .filter(each -> solver instanceof SolverSpec.Outside || !each.varies())
            .map(Dimension::defaultValue)
            .toList());
  }

  /**
   * Draws {@code count} different settings from a seeded Latin hypercube. Returns fewer if there
   * are not that many different settings.
   */
  List<Candidate> sample(int count) {
    Random random = new Random(1);
    Set<List<Assignment>> found = new LinkedHashSet<>();
    for (int draw = 0; draw < MAX_DRAWS && found.size() < count; draw++) {
      List<List<Integer>> strata =
          dimensions.stream().map(each -> shuffled(count, random)).toList();
      for (int point = 0; point < count; point++) {
        List<Assignment> values = new ArrayList<>();
        for (int axis = 0; axis < dimensions.size(); axis++) {
          values.add(
              dimensions.get(axis).at((strata.get(axis).get(point) + random.nextDouble()) / count));
        }
        found.add(values);
      }
    }
    List<List<Assignment>> chosen = found.stream().limit(count).toList();
    return IntStream.range(0, chosen.size())
        .mapToObj(index -> new Candidate("c" + (index + 1), chosen.get(index)))
        .toList();
  }

  /**
   * The number of instances or openings to train on, out of {@code count}, which is at least 2.
   * Some are always left for the confirmation.
   */
  static int trainingCount(int count, double share) {
    return (int) Math.max(1, Math.min(count - 1, Math.round(share * count)));
  }

  /** The numbers from 0 to {@code count - 1} in a random order. */
  static List<Integer> shuffled(int count, Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(order, random);
    return order;
  }

  /** Converts a candidate into a solver that the planner can add to an experiment. */
  SolverSpec solverOf(Candidate candidate) {
    return solver.with(candidate.label, candidate.values);
  }

  /** The command-line flags with which the user can run a candidate. */
  String flags(Candidate candidate) {
    return Commands.quoted(solver.flags(candidate.values));
  }
}
