package dev.gauntlet.analysis;

import dev.gauntlet.experiment.Target;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * One solver on one instance with one seed. A trial has one run for each round, so it has only one
 * run unless the batch has a total time.
 *
 * @param folder the folder that holds its runs
 * @param instance the instance
 * @param instanceId the instance's number in {@link InstanceIds}
 * @param runs the runs, in the order that they ended
 * @param best the run with the best answer, or the last run if none has an answer
 * @param cost what all runs took together
 * @param grade what the best run has achieved
 * @param target the target at which its runs were to stop, if they had one
 */
public record Trial(
    LoadedFolder folder,
    InstanceRow instance,
    int instanceId,
    List<RunRow> runs,
    RunRow best,
    Cost cost,
    Grade grade,
    Optional<Target> target) {
  private static final Map<String, ToDoubleFunction<Trial>> COLUMNS = columns();

  private static Map<String, ToDoubleFunction<Trial>> columns() {
    Map<String, ToDoubleFunction<Trial>> columns = new TreeMap<>();
    columns.put("score", trial -> trial.result().score());
    columns.put("violations", trial -> trial.result().violations());
    columns.put("bound", trial -> trial.result().bound());
    columns.put("proven", trial -> trial.isProven() ? 1 : 0);
    columns.put("round", trial -> trial.best.key().round());
    CostColumn.ALL.forEach(
        column -> columns.put(column.heading(), trial -> trial.cost.get(column)));
    return columns;
  }

  static Trial of(
      LoadedFolder folder,
      InstanceRow instance,
      int instanceId,
      List<RunRow> runs,
      TrialGrader grader,
      Optional<Target> target) {
    RunRow best = runs.get(runs.size() - 1);
    for (RunRow run : runs) {
      best = run.result().beats(best.result(), instance.sense()) ? run : best;
    }
    return new Trial(
        folder,
        instance,
        instanceId,
        runs.size() == 1 ? List.of(best) : List.copyOf(runs),
        best,
        sum(runs),
        grader.grade(instance, best.result(), target),
        target);
  }

  /** The names of the columns of runs.csv that {@link #value} accepts. */
  static Set<String> columnNames() {
    return COLUMNS.keySet();
  }

  /**
   * The value of a column of runs.csv or, if no column has this name, of a metric of the best run.
   * The result is NaN if the trial has no such value.
   */
  public double value(String name) {
    ToDoubleFunction<Trial> column = COLUMNS.get(name);
    return column == null ? folder.metrics().of(name, best) : column.applyAsDouble(this);
  }

  public Result result() {
    return best.result();
  }

  public boolean hasTarget() {
    return target.isPresent();
  }

  /** The score at which its runs were to stop, if they had a target. */
  public Optional<Double> targetScore() {
    return target.map(each -> each.score(instance.bestKnown(), instance.sense()));
  }

  public int seed() {
    return best.key().seed();
  }

  /** Whether the judge accepted an answer, whether the answer is good or bad. */
  public boolean hasAnswer() {
    return result().hasAnswer();
  }

  /** Whether the trial has an answer with no violations. */
  public boolean isFeasible() {
    return hasAnswer() && result().violations() == 0;
  }

  /**
   * Whether the instance's question is answered correctly. This is what "solved" means everywhere.
   */
  public boolean isSolved() {
    return grade == Grade.CONFIRMED_UNSOLVABLE || (grade == Grade.ANSWERED && isFeasible());
  }

  /** Whether some run claims that the best answer cannot be beaten. */
  public boolean isProven() {
    for (RunRow run : runs) {
      Result claim = run.result();
      if ((hasAnswer() && claim.proven())
          || (isFeasible() && instance.sense().reaches(result().score(), claim.bound()))) {
        return true;
      }
    }
    return false;
  }

  /**
   * The cost up to the end of the first run that gave an answer, or the whole cost if no run gave
   * an answer.
   */
  public Cost costUntilAnswer() {
    for (int count = 1; hasAnswer() && count < runs.size(); count++) {
      if (runs.get(count - 1).result().hasAnswer()) {
        return sum(runs.subList(0, count));
      }
    }
    return cost;
  }

  /** The sum of a limit over the trial's runs, or NaN if the runs had no such limit. */
  public double totalLimit(ToDoubleFunction<RunRow> limit) {
    return runs.size() * NanStatistics.mean(runs, limit);
  }

  private static Cost sum(List<RunRow> runs) {
    Cost sum = runs.get(0).cost();
    for (int index = 1; index < runs.size(); index++) {
      sum = sum.plus(runs.get(index).cost());
    }
    return sum;
  }
}
