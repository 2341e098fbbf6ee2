package dev.gauntlet.worker;

import dev.gauntlet.api.Domain;
import dev.gauntlet.experiment.Registry;
import dev.gauntlet.experiment.Rulebook;
import java.io.IOException;
import java.util.Optional;

/** What a worker does its tasks with: a solver, or an outside program. */
interface Bench {
  /** The bench that a briefing asks for, with its tables built. */
  static Bench of(Briefing briefing, Watchdog watchdog) throws IOException {
    Registry registry = new Registry();
    registry.use(briefing.plugins());
    Domain<?, ?> domain = registry.domain(briefing.sets().get(0).source().domain());
    if (briefing.command().isEmpty()) {
      return new SolverBench<>(domain, registry, briefing, watchdog);
    }
    return briefing.isForMatch()
        ? new BotBench(Rulebook.of(domain, briefing.with()), briefing.command())
        : new ProgramBench<>(domain, briefing);
  }

  /**
   * Runs for a moment, so that the first real run meets compiled code. Returns what failed, if
   * anything.
   */
  default Optional<Reply> warmUp() {
    return Optional.empty();
  }

  /** Clears away what set-up has left. */
  default void settle() {}

  /** Whether the last run has left something behind that would slow the next. */
  default boolean isSpoilt() {
    return false;
  }

  Reply solve(Task task) throws InterruptedException;
}
