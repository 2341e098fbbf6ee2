package dev.gauntlet.worker.protocol;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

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
 * @param moves in a match, the game so far
 * @param forced in a match, the only move that a bot is to be offered, or -1
 */
public record Task(
    int set,
    int place,
    int seed,
    int round,
    long timeNanos,
    long nodes,
    double target,
    double bestSoFar,
    List<Integer> moves,
    int forced) {
  /** A run that is no move of a game. */
  public Task(
      int set,
      int place,
      int seed,
      int round,
      long timeNanos,
      long nodes,
      double target,
      double bestSoFar) {
    this(set, place, seed, round, timeNanos, nodes, target, bestSoFar, List.of(), -1);
  }

  /** A move of a game. It has no place, and its round is the player's turn, from 1. */
  public static Task move(
      int seed, int turn, long timeNanos, long nodes, List<Integer> moves, int forced) {
    return new Task(0, 0, seed, turn, timeNanos, nodes, Double.NaN, Double.NaN, moves, forced);
  }

  /** Tells a bot that its game is over. */
  public static Task endOfGame() {
    return move(0, 0, 0, 0, List.of(), -1);
  }

  /** The random numbers of a run. */
  public static RandomGenerator random(int seed, int round) {
    return new SplittableRandom(((long) round << Integer.SIZE) | seed);
  }

  public boolean isMove() {
    return place == 0;
  }

  /** Sends tasks that are to be done in order. */
  public static void writeChunk(DataOutput out, List<Task> tasks) throws IOException {
    Wire.writeAll(out, tasks, task -> task.writeTo(out));
  }

  public static List<Task> readChunk(DataInput in) throws IOException {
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
    Wire.writeAll(out, moves, out::writeInt);
    out.writeInt(forced);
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
        in.readDouble(),
        Wire.readAll(in, in::readInt),
        in.readInt());
  }
}
