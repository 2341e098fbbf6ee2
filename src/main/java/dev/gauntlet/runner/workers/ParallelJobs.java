package dev.gauntlet.runner.workers;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Does the same work on several threads at once. */
public final class ParallelJobs {
  private static final long TICK_MILLIS = 500;

  private ParallelJobs() {}

  /** Work that may fail or be interrupted. */
  public interface Work {
    void run() throws IOException, InterruptedException;
  }

  /**
   * Runs a job on {@code count} threads, and calls {@code tick} regularly until all threads have
   * finished. If a thread fails, its exception is thrown at once.
   */
  public static void run(int count, Work job, Runnable tick)
      throws IOException, InterruptedException {
    ExecutorService threads = Executors.newFixedThreadPool(count);
    try {
      ExecutorCompletionService<Boolean> ended = new ExecutorCompletionService<>(threads);
      for (int thread = 0; thread < count; thread++) {
        var unused =
            ended.submit(
                () -> {
                  job.run();
                  return true;
                });
      }
      for (int working = count; working > 0; ) {
        Future<Boolean> thread = ended.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
        if (thread != null && thread.get()) {
          working--;
        }
        tick.run();
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    } finally {
      threads.shutdown();
    }
  }
}
