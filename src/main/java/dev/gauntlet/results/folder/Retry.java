package dev.gauntlet.results.folder;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the rows that {@code --retry} takes out of a folder, so that they are missing and run
 * again.
 */
final class Retry {
  private Retry() {}

  /**
   * Returns the rows without those that have one of the statuses and that this process would run.
   */
  static List<RunRow> kept(List<RunRow> rows, Experiment experiment, Predicate<RunKey> isOwn) {
    Set<Status> statuses = experiment.retry();
    if (statuses.isEmpty()) {
      return rows;
    }
    List<RunRow> kept = new ArrayList<>(rows);
    for (Batch batch : experiment.batches()) {
      Set<InstanceKey> instances = batch.instances().stream().map(InstanceKey::of).collect(toSet());
      Set<String> labels = batch.contenders().stream().map(Contender::label).collect(toSet());
      kept.removeIf(
          row ->
              statuses.contains(row.result().status())
                  && row.key().seed() <= batch.seeds()
                  && labels.contains(row.key().solver())
                  && instances.contains(row.key().instance())
                  && isOwn.test(row.key()));
    }
    return kept;
  }
}
