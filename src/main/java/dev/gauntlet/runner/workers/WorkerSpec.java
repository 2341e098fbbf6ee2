package dev.gauntlet.runner.workers;

import dev.gauntlet.text.Quantity;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.IOException;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Starts the workers of one Java solver, in a batch or in a match. Safe for several threads. */
public final class WorkerSpec {
  private final long heapBytes;
  private final SolverLog log;
  private final Optional<WorkerStock> stock;
  private volatile WorkerSetup setup;

  /** A set-up that failed, with the reply that says why. */
  public static final class SetupFailure extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Reply reply;

    SetupFailure(Reply reply) {
      super(reply.outcome().message());
      this.reply = reply;
    }

    public Reply reply() {
      return reply;
    }
  }

  WorkerSpec(WorkerSetup setup, long heapBytes, SolverLog log, Optional<WorkerStock> stock) {
    this.stock = stock;
    this.setup = setup;
    this.heapBytes = heapBytes;
    this.log = log;
  }

  /**
   * Starts a worker, and waits until it is ready. If the solver fails during its warm-up, the
   * worker is started again without a warm-up.
   */
  WorkerConnection start(LongSupplier limitNanos) throws IOException, SetupFailure {
    Optional<WorkerConnection> stocked =
        stock.flatMap(each -> each.take(setup, limitNanos.getAsLong()));
    if (stocked.isPresent()) {
      return stocked.get();
    }
    while (true) {
      WorkerSetup tried = setup;
      long limit = limitNanos.getAsLong();
      WorkerConnection worker = new WorkerConnection(heapBytes, log);
      if (stock.isPresent()) {
        stock.get().add(worker);
      }
      Optional<Reply> failure = worker.setUp(tried, limit);
      if (failure.isEmpty()) {
        return worker;
      }
      worker.close();
      if (!tried.warmsUp() || !worker.wasPrepared() || limitNanos.getAsLong() == 0) {
        throw new SetupFailure(inSetup(failure.get(), limit));
      }
      setup = tried.withoutWarmUp();
    }
  }

  /** Puts a worker back into the stock, and returns whether there is one. */
  boolean restock(WorkerConnection worker) {
    stock.ifPresent(each -> each.put(worker, setup.options()));
    return stock.isPresent();
  }

  private static Reply inSetup(Reply failure, long limitNanos) {
    String why =
        switch (failure.ending()) {
          case OVERRAN -> "set-up ran past its limit of " + Quantity.TIME.exact(limitNanos);
          case OUT_OF_MEMORY -> "in set-up";
          default -> "in set-up: " + failure.outcome().message();
        };
    return Reply.failure(failure.ending(), why, Double.NaN);
  }
}
