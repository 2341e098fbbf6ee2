package dev.gauntlet.results;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the rows that {@code --retry} takes out of a folder, so that they are missing and run
 * again.
 */
final class Retry {
  private Retry() {}

  /** All rows but those that have one of the statuses, and that the experiment would run. */
  static List<RunRow> kept(List<RunRow> rows, Experiment experiment) {
    if (experiment.retry().isEmpty()) {
      return rows;
    }
    Set<Status> statuses =
        experiment
            .retry()
            .get()
            .as(
                text ->
                    Stream.of(text.split("[,|]", -1))
                        .map(
                            name ->
                                Names.find(
                                    "status",
                                    name.strip(),
                                    List.of(Status.values()),
                                    Status::toString))
                        .collect(toSet()));
    List<RunRow> kept = new ArrayList<>(rows);
    for (Batch batch : experiment.batches()) {
      Set<InstanceKey> instances = batch.instances().stream().map(InstanceKey::of).collect(toSet());
      Set<String> labels = batch.contenders().stream().map(Contender::label).collect(toSet());
      kept.removeIf(
          row ->
              statuses.contains(row.result().status())
                  && row.key().seed() <= batch.seeds()
                  && labels.contains(row.key().solver())
                  && instances.contains(row.key().instance()));
    }
    return kept;
  }
}
