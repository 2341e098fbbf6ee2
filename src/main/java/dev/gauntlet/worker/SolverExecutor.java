package dev.gauntlet.worker;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Game;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Solver;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.process.TableCosts;
import dev.gauntlet.results.Cost;
import dev.gauntlet.search.game.MoveLists;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solver with its instances. The solver is set up once, and then does tasks.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
final class SolverExecutor<I, A> {
  /**
   * A block of memory that is released when a solver has filled the heap and still holds it, so
   * that the worker has room to report the failure.
   */
  private static final AtomicReference<byte @Nullable []> RESERVE =
      new AtomicReference<>(new byte[256 << 10]);

  private final Domain<I, A> domain;

  private final Watchdog watchdog;
  private final CostMeter meter = new CostMeter();
  private final Set<I> standIns = new LinkedHashSet<>();
  private final Function<Task, I> instances;
  private Solver<I, A> solver;
  private WorkerSetup setup;
  private LeakedThreads leakedThreads;
  private int instanceCount;
  private boolean isFirstTask = true;
  private boolean hasLeakedThreads;

  /** Reads the instances, and has the solver build its tables. */
  SolverExecutor(Domain<I, A> domain, Registry registry, WorkerSetup setup, Watchdog watchdog) {
    this.domain = domain;
    this.watchdog = watchdog;

    if (setup.subject() instanceof WorkerSetup.MatchGame game) {
      GameRules<I> rules = new GameRules<>((GameDomain<I, A>) domain, game.rules());
      standIns.addAll(positionsOfAGame(rules));
      instances = task -> rules.position(((Task.Move) task).moves());
    } else {
      instances = read((WorkerSetup.ProblemSets) setup.subject());
    }
    renewSolver(registry, setup);
  }

  /**
   * Takes the registry's solver object, and has it build its tables for the options of a set-up.
   */
  void renewSolver(Registry registry, WorkerSetup newSetup) {
    setup = newSetup;
    solver = registry.solver(domain, setup.definition().solverName().orElseThrow());
    standIns.forEach(standIn -> solver.prepare(standIn, newSetup.options()));
    leakedThreads = new LeakedThreads();
    isFirstTask = true;
  }

  /**
   * Reads the problem sets and their stand-ins, and returns a function that finds the instance of a
   * task.
   */
  private Function<Task, I> read(WorkerSetup.ProblemSets batch) {
    Capabilities<I> capabilities = Capabilities.of(domain);
    List<InstanceSet<I>> sets = new ArrayList<>();
    for (WorkerSetup.PickedSet picked : batch.sets()) {
      InstanceSet<I> set = InstanceSet.fromCopies(domain, picked.source(), batch.inputs());
      sets.add(set);
      instanceCount += picked.instances().size();
      for (int number : picked.instances()) {
        domain.standIn(set.instance(number)).map(capabilities::forSolver).ifPresent(standIns::add);
      }
    }
    return task -> {
      Task.Solve solve = (Task.Solve) task;
      return capabilities.forSolver(sets.get(solve.set()).instance(solve.instance()));
    };
  }

  /** Every fifth position of a random game, so that the code for the endgame is warmed up too. */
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

  /**
   * Runs the solver on stand-ins, so that the first real run uses code that the JIT compiler has
   * already compiled. Returns the first failure, if any.
   */
  Optional<Reply> warmUp() {
    List<I> practice = List.copyOf(standIns);
    WarmUp warmUp = new WarmUp(instanceCount);
    for (int run = 1; !practice.isEmpty() && warmUp.goesOn(); run++) {
      Reply reply = solve(practice.get(run % practice.size()), WarmUp.task(run));
      if (reply.ending() != Reply.Ending.RETURNED) {
        return Optional.of(reply);
      }
    }
    return Optional.empty();
  }

  /** Collects the garbage of the set-up, so that no run is paused to collect it. */
  void collectGarbage() {
    meter.collect();
  }

  Reply solve(Task task) {
    Reply reply = solve(instances.apply(task), task);
    if (isFirstTask) {
      reply.metrics().putAll(TableCosts.metrics());
    }
    isFirstTask = false;
    return reply;
  }

  /** Whether the last run has left threads running that would slow the next run. */
  boolean hasLeakedThreads() {
    return hasLeakedThreads;
  }

  private Reply solve(I instance, Task task) {
    Sense sense = domain.sense(instance);
    Task.Allowance allowance = task.allowance();
    meter.collectAfterHeavyRun();
    meter.start();
    LiveRun run = new LiveRun(task, setup, sense, isFirstTask);
    watchdog.watch(run.budget(), allowance.allowedNanos() - allowance.timeNanos());
    try {
      Outcome<A> outcome = requireNonNull(solver.solve(instance, run), "the solver returned null");
      Measured measured = measure(run, allowance);
      hasLeakedThreads = leakedThreads.exist();
      String message =
          hasLeakedThreads
              ? (outcome.message() + " It left threads running, so its worker was replaced.")
                  .strip()
              : outcome.message();
      return run.reply(
          Reply.Ending.RETURNED,
          outcome.map(domain::answerText).withMessage(message),
          measured.cost,
          measured.chargedMs);
    } catch (Throwable failure) {
      RESERVE.set(null);
      Measured measured = measure(run, allowance);
      Reply failed = replyTo(failure);
      return run.reply(failed.ending(), failed.outcome(), measured.cost, measured.chargedMs);
    }
  }

  private record Measured(Cost cost, double chargedMs) {}

  /**
   * Ends the measurement of a run. The solver is charged for all its CPU time, including any that
   * the watchdog did not observe.
   */
  private Measured measure(LiveRun run, Task.Allowance allowance) {
    long wallNanos = run.budget().elapsedNanos();
    double watchedMs = ((double) allowance.timeNanos() + (double) watchdog.release()) / 1e6;
    Thread
        .interrupted(); // An interrupt flag that stays set would close the channel to the harness.
    Cost cost = meter.stop(run.budget().nodes(), wallNanos);
    return new Measured(cost, Math.min(cost.wallMs(), Math.max(cost.cpuMs(), watchedMs)));
  }

  /** Describes an exception that a solver threw, and prints the stack trace to the log. */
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
