package dev.gauntlet.runner.batch;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.workers.SolverLog;
import dev.gauntlet.runner.workers.WorkerConnection;
import dev.gauntlet.text.Quantity;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Gets one contender's runs done: starts its workers, feeds them, and answers for their deaths. */
public final class ContenderQueue {
  private static final long CHUNK_NANOS = 20_000_000;
  private static final int LARGEST_CHUNK = 256;
  private static final long SHORTEST_TURN_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final int STARTS_PER_TURN = 10;

  private final Batch batch;
  private final Contender contender;
  private final Backlog backlog;
  private final ResultsWriter results;
  private final SolverLog log;
  private final RunGrader referee;

  /** Runs that were with a worker that died. Each goes alone, so the culprit shows. */
  private final Set<RunKey> suspects = ConcurrentHashMap.newKeySet();

  private volatile int chunkSize = 1;
  private volatile long turnNanos = SHORTEST_TURN_NANOS;
  private volatile boolean warmsUp = true;
  private volatile @Nullable Reply setupFailure;

  public ContenderQueue(
      Batch batch, Contender contender, Backlog backlog, ResultsWriter results, String host) {
    this.batch = batch;
    this.contender = contender;
    this.backlog = backlog;
    this.results = results;
    log = new SolverLog(results.logs(), contender.label());
    referee = new RunGrader(contender, host);
  }

  Backlog backlog() {
    return backlog;
  }

  /** How many runs to hand over at once: about 20 ms of work. */
  int chunkSize() {
    return suspects.isEmpty() ? chunkSize : 1;
  }

  /** How long a job stays with this lane: long enough that a new worker costs little. */
  long turnNanos() {
    return turnNanos;
  }

  /** Does some of the runs, the first ones, and returns them. */
  List<FinishedRun> run(List<Attempt> chunk, IdleWorkers idle) throws IOException {
    Optional<WorkerConnection> waiting = idle.take(this);
    WorkerConnection session = waiting.isPresent() ? waiting.get() : start();
    if (session == null) {
      Reply failure = setupFailure;
      return failure == null
          ? List.of()
          : chunk.stream().map(attempt -> referee.judge(attempt, failure, Double.NaN)).toList();
    }
    try {
      long left = backlog.nanosLeft();
      return left == 0
          ? List.of()
          : run(chunk.stream().map(attempt -> attempt.withTimeAtMost(left)).toList(), session);
    } finally {
      idle.put(this, session);
    }
  }

  private List<FinishedRun> run(List<Attempt> chunk, WorkerConnection session) {
    long start = System.nanoTime();
    WorkerConnection.Served served = session.serve(chunk.stream().map(this::task).toList());
    List<Reply> replies = new ArrayList<>(served.replies());
    long nanosEach = Math.max(1, (System.nanoTime() - start) / Math.max(1, replies.size()));
    chunkSize =
        (int)
            Math.max(1, Math.min(CHUNK_NANOS / nanosEach, Math.min(2 * chunkSize, LARGEST_CHUNK)));
    if (served.death().isPresent()) {
      if (chunk.size() == 1 && replies.isEmpty()) {
        replies.add(served.death().get());
      }
      chunk.forEach(attempt -> suspects.add(attempt.key(contender)));
    }
    List<FinishedRun> finished = new ArrayList<>();
    for (int i = 0; i < replies.size(); i++) {
      finished.add(referee.judge(chunk.get(i), replies.get(i), session.takeSetupMs()));
      suspects.remove(finished.get(i).row().key());
    }
    return finished;
  }

  private Task task(Attempt attempt) {
    Instance instance = attempt.instance();
    return new Task(
        batch.sets().indexOf(instance.set()),
        instance.place(),
        attempt.seed(),
        attempt.round(),
        attempt.timeNanos(),
        contender.limits().nodes(),
        batch.target().of(instance),
        attempt.bestSoFar());
  }

  /**
   * A ready worker, or null if set-up fails or the total time ends. A solver that fails its warm-up
   * goes without.
   */
  private @Nullable WorkerConnection start() throws IOException {
    while (setupFailure == null && backlog.nanosLeft() > 0) {
      boolean warmUp = warmsUp;
      long limit = Math.min(contender.limits().setupNanos(), backlog.nanosLeft());
      WorkerConnection session = new WorkerConnection(contender, log);
      Optional<Reply> failure = session.setUp(briefing(warmUp), limit);
      if (failure.isEmpty()) {
        turnNanos = Math.max(SHORTEST_TURN_NANOS, STARTS_PER_TURN * session.setupNanos());
        return session;
      }
      session.close();
      if (warmUp && session.wasPrepared()) {
        warmsUp = false;
      } else if (backlog.nanosLeft() > 0) {
        setupFailure = inSetup(failure.get());
      }
    }
    return null;
  }

  private WorkerSetup briefing(boolean warmUp) {
    Map<InstanceSet<?>, List<Integer>> places =
        batch.instances().stream()
            .collect(groupingBy(Instance::set, mapping(Instance::place, toList())));
    List<WorkerSetup.Part> parts =
        batch.sets().stream()
            .map(set -> new WorkerSetup.Part(set.source(), places.getOrDefault(set, List.of())))
            .toList();
    return WorkerSetup.of(results, contender, parts, warmUp);
  }

  private Reply inSetup(Reply failure) {
    String why =
        switch (failure.ending()) {
          case OVERRAN ->
              "set-up ran past its limit of "
                  + Quantity.TIME.exact(contender.limits().setupNanos());
          case OUT_OF_MEMORY -> "in set-up";
          case CRASHED, FAILED, RETURNED -> "in set-up: " + failure.outcome().message();
        };
    return Reply.failure(failure.ending(), why, Double.NaN);
  }
}
