package dev.gauntlet.runner.workers;

import dev.gauntlet.experiment.Contender;
import dev.gauntlet.process.Signals;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What the runs and games of one results folder share: the writer and the logs. */
public final class RunContext implements Closeable {
  private final ResultsWriter results;
  private final String host;
  private final Signals signals = new Signals();
  private final Map<String, SolverLog> logs = new ConcurrentHashMap<>();

  private final Optional<WorkerStock> stock;
  private volatile boolean isStopped;

  public RunContext(ResultsWriter results, String host) {
    this(results, host, Optional.empty());
  }

  /** With a stock, workers come from it and go back to it. */
  public RunContext(ResultsWriter results, String host, Optional<WorkerStock> stock) {
    this.stock = stock;
    this.results = results;
    this.host = host;
  }

  public ResultsWriter results() {
    return results;
  }

  /** The name of this machine, for the rows. */
  public String host() {
    return host;
  }

  public SolverLog log(Contender contender) {
    return logs.computeIfAbsent(contender.label(), label -> new SolverLog(results.logs(), label));
  }

  /** Returns the object that starts the workers of a Java solver. */
  public WorkerSpec workerSpec(
      Contender.JavaSolver solver, String domain, WorkerSetup.Subject subject) {
    WorkerSetup setup =
        new WorkerSetup(
            domain, subject, solver.definition(), solver.options(), results.plugins(solver), true);
    return new WorkerSpec(setup, solver.limits().heapBytes(), log(solver), stock);
  }

  /**
   * Stores runs. If an interrupt may have affected them, this method first waits so that the
   * harness can close its results. If the harness keeps running, the runs are stored after all.
   */
  public void commit(List<FinishedRun> runs) throws IOException {
    requireRunning();
    signals.holdIfInterrupted();
    results.append(runs);
  }

  /** Stores a game, with the same wait after a possible interrupt as for runs. */
  public void commit(GameRow game) throws IOException {
    requireRunning();
    signals.holdIfInterrupted();
    results.append(game);
  }

  /** Stores nothing from now on. Each job ends with an exception when it next has a result. */
  public void stop() {
    isStopped = true;
  }

  private void requireRunning() throws InterruptedIOException {
    if (isStopped) {
      throw new InterruptedIOException("the runs have been stopped");
    }
  }

  @Override
  public void close() {
    signals.close();
  }
}
