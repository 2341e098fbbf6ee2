package dev.gauntlet.results.folder;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.Status;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the rows that {@code --retry} takes out of a folder, so that they are missing and run
 * again.
 */
public final class Retry {
  private Retry() {}

  /** The statuses that an experiment names; one that does not exist is refused. */
  public static Set<Status> statuses(Experiment experiment) {
    return experiment.retry().map(value -> value.as(Retry::parse)).orElse(Set.of());
  }

  private static Set<Status> parse(String text) {
    return Stream.of(text.split("[,|]", -1))
        .map(name -> Names.find("status", name.strip(), List.of(Status.values()), Status::toString))
        .collect(toSet());
  }

  /**
   * Returns the rows without those that have one of the statuses and that this process would run.
   */
  static List<RunRow> kept(List<RunRow> rows, Experiment experiment, Predicate<RunKey> isOwn) {
    Set<Status> statuses = statuses(experiment);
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
