package dev.gauntlet.worker.protocol;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** One call of a solver, for a worker to make. */
public sealed interface Task {
  int seed();

  Allowance allowance();

  /**
   * What one call may use.
   *
   * @param timeNanos the time limit of the solver's budget
   * @param allowedNanos the time after which an answer is late, which includes a margin
   * @param nodes the node limit, or {@link Budget#UNLIMITED}
   */
  record Allowance(long timeNanos, long allowedNanos, long nodes) {}

  /**
   * A run on an instance.
   *
   * @param set the index of the instance's problem set in the {@link WorkerSetup}
   * @param instance the instance number
   * @param seed the seed
   * @param round the round, from 1
   * @param allowance what the run may use
   * @param target the score to stop at
   * @param bestSoFar the best score of earlier rounds
   */
  record Solve(
      int set,
      int instance,
      int seed,
      int round,
      Allowance allowance,
      OptionalDouble target,
      OptionalDouble bestSoFar)
      implements Task {}

  /**
   * A move in a game.
   *
   * @param seed the player's seed for this game
   * @param turn the player's turn, from 1
   * @param allowance what the move may use
   * @param moves the game so far
   */
  record Move(int seed, int turn, Allowance allowance, List<Integer> moves) implements Task {}

  /** The random numbers of a run in a round, or of a move in a turn. */
  static RandomGenerator random(int seed, int round) {
    return new SplittableRandom(((long) round << Integer.SIZE) | seed);
  }

  /** Sends tasks that are to be done in order. */
  static void writeChunk(DataOutput out, List<? extends Task> tasks) throws IOException {
    Wire.writeAll(out, tasks, task -> write(out, task));
  }

  static List<Task> readChunk(DataInput in) throws IOException {
    return Wire.readAll(in, () -> read(in));
  }

  private static void write(DataOutput out, Task task) throws IOException {
    out.writeInt(task.seed());
    out.writeLong(task.allowance().timeNanos());
    out.writeLong(task.allowance().allowedNanos());
    out.writeLong(task.allowance().nodes());
    out.writeBoolean(task instanceof Solve);
    if (task instanceof Solve solve) {
      out.writeInt(solve.set());
      out.writeInt(solve.instance());
      out.writeInt(solve.round());
      Wire.writeOptional(out, solve.target());
      Wire.writeOptional(out, solve.bestSoFar());
    } else if (task instanceof Move move) {
      out.writeInt(move.turn());
      Wire.writeAll(out, move.moves(), out::writeInt);
    }
  }

  private static Task read(DataInput in) throws IOException {
    int seed = in.readInt();
    Allowance allowance = new Allowance(in.readLong(), in.readLong(), in.readLong());
    return in.readBoolean()
        ? new Solve(
            in.readInt(),
            in.readInt(),
            seed,
            in.readInt(),
            allowance,
            Wire.readOptional(in),
            Wire.readOptional(in))
        : new Move(seed, in.readInt(), allowance, Wire.readAll(in, in::readInt));
  }
}
