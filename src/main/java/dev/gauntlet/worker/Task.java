package dev.gauntlet.worker;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * One run for a worker to do.
 *
 * @param set the index of the instance's set in the briefing
 * @param place the instance's place in the set
 * @param seed the seed
 * @param round the attempt, from 1
 * @param timeNanos the time limit
 * @param nodes the node limit
 * @param target the score to stop at, or NaN
 * @param bestSoFar the best score of earlier rounds, or NaN
 */
public record Task(
    int set,
    int place,
    int seed,
    int round,
    long timeNanos,
    long nodes,
    double target,
    double bestSoFar) {
  /** Sends tasks that are to be done in order. */
  public static void writeChunk(DataOutput out, List<Task> tasks) throws IOException {
    Wire.writeAll(out, tasks, task -> task.writeTo(out));
  }

  static List<Task> readChunk(DataInput in) throws IOException {
    return Wire.readAll(in, () -> readFrom(in));
  }

  private void writeTo(DataOutput out) throws IOException {
    out.writeInt(set);
    out.writeInt(place);
    out.writeInt(seed);
    out.writeInt(round);
    out.writeLong(timeNanos);
    out.writeLong(nodes);
    out.writeDouble(target);
    out.writeDouble(bestSoFar);
  }

  private static Task readFrom(DataInput in) throws IOException {
    return new Task(
        in.readInt(),
        in.readInt(),
        in.readInt(),
        in.readInt(),
        in.readLong(),
        in.readLong(),
        in.readDouble(),
        in.readDouble());
  }
}
