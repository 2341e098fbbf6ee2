package dev.gauntlet.analysis;

import dev.gauntlet.results.Cost;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * All attempts of one solver at one instance with one seed. Without rounds there is one attempt.
 *
 * @param instance the instance
 * @param content the number of its {@link InstanceIds content}
 * @param attempts the rows, in the order that they ended
 * @param best the attempt with the best answer, or the last if none has an answer
 * @param result how that attempt came out
 * @param cost what all attempts took, with what is unknown left out
 */
public record Trial(
    InstanceRow instance,
    int content,
    List<RunRow> attempts,
    RunRow best,
    Result result,
    Cost cost) {
  static Trial of(InstanceRow instance, int content, List<RunRow> attempts) {
    RunRow best = attempts.get(attempts.size() - 1);
    for (RunRow attempt : attempts) {
      best = attempt.result().beats(best.result(), instance.sense()) ? attempt : best;
    }
    return new Trial(
        instance,
        content,
        attempts.size() == 1 ? List.of(best) : List.copyOf(attempts),
        best,
        best.result(),
        sum(attempts));
  }

  public boolean solved() {
    return result.solved();
  }

  /** Whether it has an answer with no violations. */
  public boolean isFeasible() {
    return solved() && result.violations() == 0;
  }

  /** Whether some attempt claims that the best answer cannot be beaten. */
  public boolean proven() {
    if (!solved()) {
      return false;
    }
    for (RunRow attempt : attempts) {
      Result claim = attempt.result();
      if (claim.proven()
          || (isFeasible() && instance.sense().reaches(result.score(), claim.bound()))) {
        return true;
      }
    }
    return false;
  }

  /** The cost up to the end of the first attempt that gave an answer; all of it if none did. */
  public Cost untilSolved() {
    for (int count = 1; solved() && count < attempts.size(); count++) {
      if (attempts.get(count - 1).result().solved()) {
        return sum(attempts.subList(0, count));
      }
    }
    return cost;
  }

  private static Cost sum(List<RunRow> rows) {
    if (rows.size() == 1) {
      return rows.get(0).cost();
    }
    Function<ToDoubleFunction<Cost>, DoubleStream> all =
        figure -> rows.stream().map(RunRow::cost).mapToDouble(figure);
    return new Cost(
        NanStatistics.sum(all.apply(Cost::nodes)),
        NanStatistics.sum(all.apply(Cost::wallMs)),
        NanStatistics.sum(all.apply(Cost::cpuMs)),
        NanStatistics.sum(all.apply(Cost::setupMs)),
        NanStatistics.max(all.apply(Cost::peakMb)));
  }
}
