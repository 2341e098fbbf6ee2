package dev.gauntlet.divisor;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** Answers a number with itself, but goes wrong in a chosen way on 13 and on the stand-in. */
public final class FaultySolver implements Solver<Integer, String> {
  private static final int UNLUCKY = 13;
  private static final Parameter<String> FAULT =
      Parameter.choice(
          "fault",
          List.of(
              "search-on",
              "climb",
              "late",
              "hang",
              "allocate",
              "hoard",
              "throw",
              "exit",
              "null",
              "null-message",
              "lie",
              "break-judge",
              "give-up",
              "chatter",
              "throw-in-setup",
              "hang-in-setup"),
          "What goes wrong.");

  private static Object[] hoard = {};

  @Override
  public String domain() {
    return "divisor";
  }

  @Override
  public String name() {
    return "faulty";
  }

  @Override
  public String description() {
    return "Goes wrong on 13.";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(FAULT);
  }

  @Override
  public void prepare(Integer standIn, Options options) {
    if (options.get(FAULT).equals("throw-in-setup")) {
      throw new IllegalStateException("no tables");
    }
    if (options.get(FAULT).equals("hang-in-setup")) {
      hang();
    }
  }

  @Override
  public Outcome<String> solve(Integer number, Run run) {
    Outcome<String> itself = Outcome.of(number.toString());
    if (run.options().get(FAULT).equals("late")) {
      overrun(number, run);
      return itself;
    }
    if (number != UNLUCKY && number != DivisorDomain.STAND_IN) {
      return itself;
    }
    return switch (run.options().get(FAULT)) {
      case "search-on" -> spendAll(run, Outcome.none());
      case "climb" -> {
        run.improved(number);
        yield spendAll(run, itself);
      }
      case "hang" -> hang();
      case "allocate" -> Outcome.of(Arrays.toString(new long[1 << 28]));
      case "hoard" -> fillHeap();
      case "throw" -> throw new IllegalStateException("unlucky");

      case "exit" -> {
        System.out.println("goodbye");
        Runtime.getRuntime().exit(7);
        yield itself;
      }
      case "null" -> null;
      case "null-message" -> itself.withMessage(null);
      case "lie" -> Outcome.optimal("2");
      case "break-judge" -> Outcome.of(DivisorDomain.JUDGE_BREAKER);
      case "chatter" -> {
        System.out.println("chatter\n".repeat(200_000));
        Thread.currentThread().interrupt();
        yield itself;
      }
      default -> Outcome.none();
    };
  }

  /** Uses its time, and then 60 ms more: 2 computes, 3 sleeps. Any other number stops when told. */
  private static void overrun(int number, Run run) {
    spendAll(run, Outcome.none());
    LongSupplier clock =
        number == 2
            ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime
            : System::nanoTime;
    long end = clock.getAsLong() + (number <= 3 ? 60_000_000 : 0);
    while (clock.getAsLong() < end) {
      LockSupport.parkNanos(number == 3 ? end - clock.getAsLong() : 0);
    }
  }

  private static Outcome<String> spendAll(Run run, Outcome<String> outcome) {
    while (run.budget().spend()) {
      Thread.onSpinWait();
    }
    return outcome;
  }

  private static Outcome<String> hang() {
    while (true) {
      LockSupport.park();
    }
  }

  /** Leaves no room at all, since the solver still holds everything when the error is thrown. */
  private static Outcome<String> fillHeap() {
    while (true) {
      hoard = new Object[] {hoard};
    }
  }
}
