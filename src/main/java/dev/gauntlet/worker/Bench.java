package dev.gauntlet.worker;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Solver;
import dev.gauntlet.experiment.InstanceSet;
import dev.gauntlet.experiment.Registry;
import dev.gauntlet.results.Cost;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solver with its instances: it is set up once, and then does tasks.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
final class Bench<I, A> {
  private static final long WARM_UP_NANOS = 200_000_000;
  private static final long WARM_UP_RUN_NANOS = 10_000_000;

  /** Room to report in, for when a solver has filled the heap and holds on to it all. */
  private static final AtomicReference<byte @Nullable []> RESERVE =
      new AtomicReference<>(new byte[256 << 10]);

  private final Domain<I, A> domain;
  private final Solver<I, A> solver;
  private final Options options;
  private final Watchdog watchdog;
  private final Meter meter = new Meter();
  private final List<InstanceSet<I>> sets = new ArrayList<>();
  private final Set<I> standIns = new LinkedHashSet<>();

  /** Reads the instances, and has the solver build its tables. */
  Bench(Domain<I, A> domain, Registry registry, Briefing briefing, Watchdog watchdog) {
    this.domain = domain;
    this.watchdog = watchdog;
    solver = registry.solver(domain, briefing.solver());
    options = briefing.options();
    for (Briefing.Part part : briefing.sets()) {
      InstanceSet<I> set = InstanceSet.fromCopies(domain, part.source(), briefing.inputs());
      sets.add(set);
      part.places().forEach(place -> domain.standIn(set.instance(place)).ifPresent(standIns::add));
    }
    standIns.forEach(standIn -> solver.prepare(standIn, options));
  }

  /** Solves stand-ins for a moment, so that the first real run meets compiled code. */
  Optional<Reply> warmUp() {
    List<I> instances = List.copyOf(standIns);
    long start = System.nanoTime();
    for (int run = 1; !instances.isEmpty() && System.nanoTime() - start < WARM_UP_NANOS; run++) {
      Task task =
          new Task(0, 0, run, 0, WARM_UP_RUN_NANOS, Budget.UNLIMITED, Double.NaN, Double.NaN);
      Reply reply = solve(instances.get(run % instances.size()), task);
      if (reply.ending() != Reply.Ending.RETURNED) {
        return Optional.of(reply);
      }
    }
    return Optional.empty();
  }

  /** Clears away what set-up has left. */
  void settle() {
    meter.collect();
  }

  Reply solve(Task task) {
    return solve(sets.get(task.set()).instance(task.place()), task);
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
      return run.reply(Reply.Ending.RETURNED, outcome.map(domain::answerText), cost);
    } catch (Throwable failure) {
      RESERVE.set(null);
      Cost cost = finish(run);
      Reply failed = replyTo(failure);
      return run.reply(failed.ending(), failed.outcome(), cost);
    }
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
