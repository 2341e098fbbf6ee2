package dev.gauntlet.worker;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Game;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Solver;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.results.Cost;
import dev.gauntlet.search.game.MoveLists;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solver with its instances: it is set up once, and then does tasks.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
final class SolverExecutor<I, A> implements TaskExecutor {

  /** Room to report in, for when a solver has filled the heap and holds on to it all. */
  private static final AtomicReference<byte @Nullable []> RESERVE =
      new AtomicReference<>(new byte[256 << 10]);

  private final Domain<I, A> domain;
  private final Solver<I, A> solver;
  private final Options options;
  private final Watchdog watchdog;
  private final CostMeter meter = new CostMeter();
  private final List<InstanceSet<I>> sets = new ArrayList<>();
  private final Set<I> standIns = new LinkedHashSet<>();
  private final Function<Task, I> instances;
  private final int planned;
  private final long threadsAfterSetUp;
  private int activeAfterSetUp = Integer.MAX_VALUE;
  private boolean spoilt;

  /** Reads the instances, and has the solver build its tables. */
  SolverExecutor(Domain<I, A> domain, Registry registry, WorkerSetup briefing, Watchdog watchdog) {
    this.domain = domain;
    this.watchdog = watchdog;
    watchdog.start();
    solver = registry.solver(domain, briefing.solver());
    options = briefing.options();
    planned = briefing.sets().stream().mapToInt(part -> part.places().size()).sum();
    if (briefing.isForMatch() && domain instanceof GameDomain<I, A> game) {
      GameRules<I> rules = new GameRules<>(game, briefing.with());
      instances = task -> rules.position(task.moves());
      standIns.addAll(positionsOfAGame(rules));
    } else {
      briefing.sets().forEach(part -> read(part, briefing.inputs()));
      instances =
          task -> Capabilities.of(domain).forSolver(sets.get(task.set()).instance(task.place()));
    }
    standIns.forEach(standIn -> solver.prepare(standIn, options));
    threadsAfterSetUp = ownThreads();
  }

  private void read(WorkerSetup.Part part, Path inputs) {
    InstanceSet<I> set = InstanceSet.fromCopies(domain, part.source(), inputs);
    sets.add(set);
    part.places().forEach(place -> domain.standIn(set.instance(place)).ifPresent(standIns::add));
  }

  /** Every fifth position of a random game, so that the code for its end is warm too. */
  private static <I> List<I> positionsOfAGame(GameRules<I> rules) {
    Game game = rules.newGame();
    Random random = new Random(1);
    List<Integer> moves = new ArrayList<>();
    List<I> positions = new ArrayList<>();
    while (!game.isOver()) {
      if (moves.size() % 5 == 0) {
        positions.add(rules.position(moves));
      }
      moves.add(MoveLists.shuffled(game, random)[0]);
      game.make(moves.get(moves.size() - 1));
    }
    return positions;
  }

  @Override
  public Optional<Reply> warmUp() {
    List<I> instances = List.copyOf(standIns);
    WarmUp warmUp = new WarmUp(planned);
    for (int run = 1; !instances.isEmpty() && warmUp.goesOn(); run++) {
      Task task =
          new Task(0, 0, run, 0, WarmUp.RUN_NANOS, Budget.UNLIMITED, Double.NaN, Double.NaN);
      Reply reply = solve(instances.get(run % instances.size()), task);
      if (reply.ending() != Reply.Ending.RETURNED) {
        return Optional.of(reply);
      }
    }
    return Optional.empty();
  }

  @Override
  public void settle() {
    meter.collect();
    activeAfterSetUp = ownThreads() > threadsAfterSetUp ? 0 : Thread.activeCount();
  }

  @Override
  public Reply solve(Task task) {
    return solve(instances.apply(task), task);
  }

  private Reply solve(I instance, Task task) {
    Sense sense = domain.sense(instance);
    meter.tidy();
    meter.start();
    LiveRun run = new LiveRun(task, options, sense);
    watchdog.watch(run.budget());
    try {
      Outcome<A> outcome = requireNonNull(solver.solve(instance, run), "the solver returned null");
      Cost cost = finish(run);
      spoilt = leavesThreads();
      String remark =
          spoilt
              ? (outcome.message() + " It left threads running, so its worker was replaced.")
                  .strip()
              : outcome.message();
      return run.reply(
          Reply.Ending.RETURNED, outcome.map(domain::answerText).withMessage(remark), cost);
    } catch (Throwable failure) {
      RESERVE.set(null);
      Cost cost = finish(run);
      Reply failed = replyTo(failure);
      return run.reply(failed.ending(), failed.outcome(), cost);
    }
  }

  /** A thread that is just ending gets a moment to do so. */
  private boolean leavesThreads() {
    if (Thread.activeCount() <= activeAfterSetUp) {
      return false;
    }
    LockSupport.parkNanos(10_000_000);
    activeAfterSetUp = Thread.activeCount();
    return ownThreads() > threadsAfterSetUp;
  }

  /** The common pool's threads are idle between runs. */
  private static long ownThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(
            thread ->
                !(thread instanceof ForkJoinWorkerThread)
                    && Thread.currentThread().getThreadGroup().parentOf(thread.getThreadGroup()))
        .count();
  }

  @Override
  public boolean isSpoilt() {
    return spoilt;
  }

  private Cost finish(LiveRun run) {
    long wallNanos = run.budget().elapsedNanos();
    watchdog.release();
    Thread.interrupted(); // Left set, the flag would close the channel to the harness.
    return meter.stop(run.budget().nodes(), wallNanos);
  }

  /** Puts what a solver threw into words, and its stack trace into the log. */
  static Reply replyTo(Throwable failure) {
    RESERVE.set(null);
    if (failure instanceof OutOfMemoryError) {
      return Reply.failure(Reply.Ending.OUT_OF_MEMORY, "", Double.NaN);
    }
    failure.printStackTrace(System.err);
    String thrower =
        Stream.of(failure.getStackTrace())
            .filter(frame -> frame.getModuleName() == null)
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
    return Reply.failure(Reply.Ending.CRASHED, failure + thrower, Double.NaN);
  }
}
