package dev.gauntlet.analysis;

import dev.gauntlet.results.Cost;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * All attempts of one solver at one instance with one seed. Without rounds there is one attempt.
 *
 * @param instance the instance
 * @param content the number of its {@link Contents content}
 * @param attempts the rows, in the order that they ended
 * @param best the attempt with the best answer, or the last if none has an answer
 */
public record Trial(InstanceRow instance, int content, List<RunRow> attempts, RunRow best) {
  static Trial of(InstanceRow instance, int content, List<RunRow> attempts) {
    RunRow best = attempts.get(attempts.size() - 1);
    for (RunRow attempt : attempts) {
      best = attempt.result().beats(best.result(), instance.sense()) ? attempt : best;
    }
    return new Trial(instance, content, List.copyOf(attempts), best);
  }

  /** How the best attempt came out. */
  public Result result() {
    return best().result();
  }

  public boolean solved() {
    return result().solved();
  }

  /** Whether it has an answer with no violations. */
  public boolean isFeasible() {
    return solved() && result().violations() == 0;
  }

  /** Whether some attempt claims that the best answer cannot be beaten. */
  public boolean proven() {
    Result best = result();
    if (!best.solved()) {
      return false;
    }
    for (RunRow attempt : attempts) {
      Result claim = attempt.result();
      if (claim.proven()
          || (best.violations() == 0 && instance.sense().reaches(best.score(), claim.bound()))) {
        return true;
      }
    }
    return false;
  }

  /** A cost over all attempts, with what is unknown left out. */
  public double total(ToDoubleFunction<Cost> figure) {
    return sum(attempts, figure);
  }

  /** A cost up to the end of the first attempt that gave an answer, or NaN if none did. */
  public double untilSolved(ToDoubleFunction<Cost> figure) {
    for (int count = 1; count <= attempts.size(); count++) {
      if (attempts.get(count - 1).result().solved()) {
        return sum(attempts.subList(0, count), figure);
      }
    }
    return Double.NaN;
  }

  private static double sum(List<RunRow> rows, ToDoubleFunction<Cost> figure) {
    return rows.size() == 1
        ? figure.applyAsDouble(rows.get(0).cost())
        : Known.sum(rows.stream().map(RunRow::cost).mapToDouble(figure));
  }
}
