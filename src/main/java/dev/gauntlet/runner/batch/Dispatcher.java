package dev.gauntlet.runner.batch;

import static java.util.Comparator.comparingDouble;

import dev.gauntlet.experiment.Machine;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.workers.ParallelJobs;
import dev.gauntlet.runner.workers.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Keeps some jobs busy until no lane has work. Lanes take turns, the one furthest behind first, so
 * that a machine whose speed drifts favours nobody.
 */
public final class Dispatcher {
  private static final long ORDER_SEED = 1;

  private final List<ContenderQueue> lanes;
  private final ResultsWriter results;
  private final Progress progress;
  private int chunksOut;
  private boolean failed;

  private record Chunk(ContenderQueue lane, List<Attempt> attempts) {}

  public Dispatcher(List<ContenderQueue> lanes, ResultsWriter results, Progress progress) {
    this.lanes = new ArrayList<>(lanes);
    this.results = results;
    this.progress = progress;
    Collections.shuffle(this.lanes, new Random(ORDER_SEED));
  }

  public void run(Machine machine, int jobs) throws IOException, InterruptedException {
    try (IdleWorkers idle = new IdleWorkers(machine, jobs)) {
      ParallelJobs.work(jobs, () -> work(idle), () -> progress.show(fractionDone()));
    } finally {
      stop();
    }
  }

  private void work(IdleWorkers idle) throws IOException, InterruptedException {
    ContenderQueue lane = null;
    long turnStart = 0;
    while (true) {
      boolean turnGoesOn = lane != null && System.nanoTime() - turnStart < lane.turnNanos();
      Chunk chunk = next(turnGoesOn ? lane : null);
      if (chunk == null) {
        return;
      }
      if (!turnGoesOn || chunk.lane() != lane) {
        lane = chunk.lane();
        turnStart = System.nanoTime();
      }
      List<FinishedRun> finished = chunk.lane().run(chunk.attempts(), idle);
      results.append(finished);
      settle(chunk, finished);
    }
  }

  /** Waits for work, which a chunk that is out may yet bring. Null when there will be none. */
  private synchronized @Nullable Chunk next(@Nullable ContenderQueue preferred)
      throws InterruptedException {
    while (!failed) {
      Optional<ContenderQueue> lane =
          Optional.ofNullable(preferred).filter(Dispatcher::hasWork).or(this::furthestBehind);
      List<Attempt> attempts =
          lane.map(each -> each.backlog().take(each.chunkSize())).orElse(List.of());
      if (!attempts.isEmpty()) {
        chunksOut++;
        return new Chunk(lane.orElseThrow(), attempts);
      }
      if (chunksOut == 0) {
        return null;
      }
      wait();
    }
    return null;
  }

  private static boolean hasWork(ContenderQueue lane) {
    return lane.backlog().hasWork();
  }

  /** The lane chosen goes to the back, so that ties go round. */
  private Optional<ContenderQueue> furthestBehind() {
    Optional<ContenderQueue> chosen =
        lanes.stream()
            .filter(Dispatcher::hasWork)
            .min(comparingDouble(lane -> lane.backlog().progress()));
    chosen.ifPresent(
        lane -> Collections.rotate(lanes.subList(lanes.indexOf(lane), lanes.size()), -1));
    return chosen;
  }

  private synchronized void settle(Chunk chunk, List<FinishedRun> finished) {
    Backlog backlog = chunk.lane().backlog();
    for (int i = 0; i < finished.size(); i++) {
      backlog.finished(chunk.attempts().get(i), finished.get(i).row());
      progress.count(finished.get(i).row().result().solved());
    }
    for (int i = chunk.attempts().size() - 1; i >= finished.size(); i--) {
      backlog.giveBack(chunk.attempts().get(i));
    }
    chunksOut--;
    notifyAll();
  }

  private synchronized double fractionDone() {
    return lanes.stream().mapToDouble(lane -> lane.backlog().progress()).average().orElse(1);
  }

  private synchronized void stop() {
    failed = true;
    notifyAll();
  }
}
