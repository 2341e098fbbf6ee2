package dev.gauntlet.runner.batch;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.runner.workers.Lateness;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.WorkerConnection;
import dev.gauntlet.runner.workers.WorkerPool;
import dev.gauntlet.runner.workers.WorkerSpec;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Does the runs of a Java solver in workers, and finds the run to blame when a worker dies. */
final class WorkerExecutor implements RunExecutor {
  private static final int MAX_CHUNK_SIZE = 256;

  private final Batch batch;
  private final Contender solver;
  private final WorkerSpec spec;
  private final WorkerPool pool;
  private final LongSupplier nanosLeft;

  /**
   * The runs that a worker held when it died. Each of them is sent again alone, to find the run
   * that kills the worker.
   */
  private final Set<RunKey> suspects = ConcurrentHashMap.newKeySet();

  private volatile @Nullable Reply setupFailure;

  /** {@code nanosLeft} gives the time that is left until all runs must stop. */
  WorkerExecutor(
      Batch batch,
      Contender.JavaSolver solver,
      RunContext context,
      WorkerPool pool,
      LongSupplier nanosLeft) {
    this.batch = batch;
    this.solver = solver;
    this.pool = pool;
    this.nanosLeft = nanosLeft;
    Map<InstanceSet<?>, List<Integer>> numbers =
        batch.instances().stream()
            .collect(
                groupingBy(
                    Instance::set, Collectors.mapping(Instance::number, Collectors.toList())));
    List<WorkerSetup.PickedSet> sets =
        batch.sets().stream()
            .map(
                set ->
                    new WorkerSetup.PickedSet(set.source(), numbers.getOrDefault(set, List.of())))
            .toList();
    spec =
        context.workerSpec(
            solver,
            batch.domain(),
            new WorkerSetup.ProblemSets(context.results().inputs().toAbsolutePath(), sets));
  }

  @Override
  public int maxChunkSize() {
    return suspects.isEmpty() ? MAX_CHUNK_SIZE : 1;
  }

  @Override
  public long execute(List<Attempt> attempts, Listener listener) throws IOException {
    Reply failure = setupFailure;
    if (failure != null) {
      listener.accept(
          attempts.stream()
              .map(attempt -> new Executed(attempt, failure, OptionalDouble.empty()))
              .toList());
      return 0;
    }
    long start = HarnessClock.nanos();
    WorkerConnection worker;
    try {
      worker = pool.take(spec, () -> Math.min(solver.limits().setupNanos(), nanosLeft.getAsLong()));
    } catch (WorkerSpec.SetupFailure e) {
      if (nanosLeft.getAsLong() > 0) { // A set-up that the total time has cut short did not fail.
        setupFailure = e.reply();
      }
      return HarnessClock.nanos() - start;
    }
    long setupNanos = HarnessClock.nanos() - start;
    try {
      long left = nanosLeft.getAsLong();
      if (left > 0) {
        serve(
            attempts.stream().map(attempt -> attempt.withTimeAtMost(left)).toList(),
            worker,
            listener);
      }
      return setupNanos;
    } finally {
      pool.put(spec, worker);
    }
  }

  private void serve(List<Attempt> attempts, WorkerConnection worker, Listener listener)
      throws IOException {
    Deque<Attempt> unanswered = new ArrayDeque<>(attempts);
    WorkerConnection.Listener pairUp =
        replies -> {
          List<Executed> runs =
              replies.stream()
                  .map(reply -> new Executed(unanswered.remove(), reply, worker.takeSetupMs()))
                  .toList();
          if (!suspects.isEmpty()) {
            runs.forEach(run -> suspects.remove(run.attempt().key(solver)));
          }
          listener.accept(runs);
        };
    Optional<Reply> death = worker.serve(attempts.stream().map(this::task).toList(), pairUp);
    if (death.isPresent() && attempts.size() == 1 && unanswered.size() == 1) {
      pairUp.accept(List.of(death.get()));
    } else if (death.isPresent()) {
      unanswered.forEach(attempt -> suspects.add(attempt.key(solver)));
    }
  }

  private Task task(Attempt attempt) {
    Instance instance = attempt.instance();

    return new Task.Solve(
        batch.sets().indexOf(instance.set()),
        instance.number(),
        attempt.seed(),
        attempt.round(),
        new Task.Allowance(
            attempt.timeNanos(),
            Lateness.allowedNanos(attempt.timeNanos()),
            solver.limits().nodes()),
        batch.targetOf(instance),
        attempt.bestSoFar());
  }
}
