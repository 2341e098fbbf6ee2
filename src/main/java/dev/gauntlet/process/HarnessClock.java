package dev.gauntlet.process;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/**
 * A clock that does not count the time in which the harness is paused, as after Ctrl-Z or when the
 * whole machine stalls. A thread ticks regularly, and a tick that comes much too late shows a
 * pause.
 */
public final class HarnessClock {
  private static final long TICK_NANOS = 50_000_000;
  private static final long MIN_PAUSE_NANOS = 100_000_000;
  private static final ScheduledThreadPoolExecutor TIMER =
      new ScheduledThreadPoolExecutor(1, daemon("clock"));
  private static final ScheduledThreadPoolExecutor ALARMS =
      new ScheduledThreadPoolExecutor(1, daemon("alarms"));

  private static long lastTick = System.nanoTime();
  private static long pausedNanos;

  static {
    ALARMS.setRemoveOnCancelPolicy(true);
    var unused =
        TIMER.scheduleWithFixedDelay(HarnessClock::tick, 0, TICK_NANOS, TimeUnit.NANOSECONDS);
  }

  private HarnessClock() {}

  private static ThreadFactory daemon(String name) {
    return work -> {
      Thread thread = new Thread(work, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  private static synchronized void tick() {
    long now = System.nanoTime();
    long delay = now - lastTick - TICK_NANOS;
    pausedNanos += delay >= MIN_PAUSE_NANOS ? delay : 0;
    lastTick = now;
  }

  /** The length of all pauses so far. */
  public static synchronized long pausedNanos() {
    tick();
    return pausedNanos;
  }

  /** Returns {@link System#nanoTime} minus the length of all pauses so far. */
  public static synchronized long nanos() {
    tick();
    return lastTick - pausedNanos;
  }

  /** Runs an action after a delay, and then repeats the action until the alarm is cancelled. */
  public static Future<?> alarm(long delayNanos, Runnable action) {
    long start = nanos();
    Runnable check =
        () -> {
          if (nanos() - start >= delayNanos) {
            action.run();
          }
        };
    return ALARMS.scheduleWithFixedDelay(check, delayNanos, TICK_NANOS, TimeUnit.NANOSECONDS);
  }
}
