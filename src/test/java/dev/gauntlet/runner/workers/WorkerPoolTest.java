package dev.gauntlet.runner.workers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.results.RunRow;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkerPoolTest {
  @TempDir Path folder;

  private static List<ProcessHandle> workers() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("-Xmx17408k"))
        .toList();
  }

  @Test
  void manySolversRunForwardAndBackOnFewWorkers() throws Exception {
    Experiment experiment =
        Plans.of(
            folder,
            "4,6,8,9",
            "solver trial:padding=0|1|2|3|4|5|6|7|8",
            "jobs 1",
            "memory-limit 17m");
    FutureTask<List<RunRow>> batch = new FutureTask<>(() -> Plans.run(experiment));
    new Thread(batch).start();
    int peak = 0;
    while (!batch.isDone()) {
      peak = Math.max(peak, (int) workers().stream().filter(ProcessHandle::isAlive).count());
      Thread.sleep(100);
    }
    List<String> order = batch.get().stream().map(row -> row.key().solver()).toList();

    assertThat(peak).isBetween(1, WorkerPool.MAX_WORKERS_PER_JOB);
    assertThat(workers()).isEmpty();
    assertThat(order).hasSize(36);
    assertThat(Set.copyOf(order.subList(0, 18))).hasSize(9);
    assertThat(Set.copyOf(order.subList(18, 36))).hasSize(9);
  }
}
