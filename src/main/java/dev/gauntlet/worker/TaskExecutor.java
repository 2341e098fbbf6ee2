package dev.gauntlet.worker;

import dev.gauntlet.api.Domain;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.IOException;
import java.util.Optional;

/** What a worker does its tasks with: a solver, or an outside program. */
interface TaskExecutor {
  /** The bench that a briefing asks for, with its tables built. */
  static TaskExecutor of(WorkerSetup briefing, Watchdog watchdog) throws IOException {
    Registry registry = new Registry();
    registry.use(briefing.plugins());
    Domain<?, ?> domain = registry.domain(briefing.sets().get(0).source().domain());
    if (briefing.command().isEmpty()) {
      return new SolverExecutor<>(domain, registry, briefing, watchdog);
    }
    return briefing.isForMatch()
        ? new BotExecutor(GameRules.of(domain, briefing.with()), briefing.command())
        : new ProgramExecutor<>(domain, briefing);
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
