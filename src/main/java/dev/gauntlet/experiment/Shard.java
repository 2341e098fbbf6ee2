package dev.gauntlet.experiment;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.text.Names;

/**
 * One of some parts of an experiment, which together are all of it.
 *
 * @param number which part, from 1
 * @param count how many parts there are
 */
public record Shard(int number, int count) {
  /** The experiment undivided. */
  public static final Shard WHOLE = new Shard(1, 1);

  private static final Parameter<Integer> COUNT =
      Parameter.integer("the number of shards", 1, 100_000, "");

  /** Reads a shard such as {@code 3/16}. */
  public static Shard parse(String text) {
    String[] parts = text.split("/", -1);
    if (parts.length != 2) {
      throw new InputException(
          "expected a shard and the number of shards, as in 3/16, not '"
              + Names.shortened(text)
              + "'");
    }
    int count = parseCount(parts[1].strip());
    return new Shard(Parameter.integer("the shard", 1, count, "").parse(parts[0].strip()), count);
  }

  /** Reads a number of shards. */
  public static int parseCount(String text) {
    return COUNT.parse(text);
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
