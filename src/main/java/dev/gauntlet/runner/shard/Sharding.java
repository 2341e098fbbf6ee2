package dev.gauntlet.runner.shard;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.RunKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/**
 * Assigns an experiment's runs, and its pairs of games, to the shards in turn (round-robin). A
 * run's shard is computed from its index, so no list of runs is ever made.
 *
 * <p>The runs of all solvers on one instance with one seed are in the same shard, and so on the
 * same computer. The exception is a batch with fewer combinations of instance and seed than there
 * are shards.
 */
public final class Sharding {
  private final List<Runs> runs = new ArrayList<>();
  private final List<Pairs> pairs = new ArrayList<>();
  private final Map<String, List<Runs>> runsByLabel;

  /**
   * A range of consecutive runs or pairs of games, which are assigned to the shards in turn.
   *
   * @param before the number of runs and pairs that were assigned before this range
   * @param size the number of runs or pairs in this range
   * @param shards the number of shards
   */
  public record Slice(long before, long size, int shards) {
    int shardOf(long index) {
      return (int) ((before + index) % shards) + 1;
    }

    /** The number of runs or pairs of this slice that go to a shard. */
    public long sizeOf(int shard) {
      return size / shards + (Math.floorMod(shard - 1 - before, shards) < size % shards ? 1 : 0);
    }
  }

  /** One solver's runs in a batch. {@code order} has the index of each instance. */
  public record Runs(
      Batch batch, Contender contender, Map<InstanceKey, Integer> order, Slice slice) {
    /**
     * The shard of a trial. The seeds of an instance go to different shards, so that the work of a
     * hard instance is spread over several shards.
     */
    public int shardOf(int instance, int seed) {
      return slice.shardOf((long) instance * batch.seeds() + seed - 1);
    }
  }

  /** The pairs of games of a match. {@code order} has the index of each pairing's labels. */
  public record Pairs(Match match, Map<Set<String>, Integer> order, Slice slice) {
    /** The shard of a pair, if the pair belongs to this match. */
    public OptionalInt shardOf(GameRow.Meeting meeting) {
      Integer pairing = order.get(meeting.players());
      return pairing == null
              || !meeting.match().equals(match.name())
              || meeting.seed() > match.pairs()
          ? OptionalInt.empty()
          : OptionalInt.of(slice.shardOf((long) pairing * match.pairs() + meeting.seed() - 1));
    }
  }

  public Sharding(Experiment experiment, int shards) {
    long dealt = 0;
    for (Batch batch : experiment.batches()) {
      Map<InstanceKey, Integer> order = indices(batch.instances(), InstanceKey::of);
      long trials = (long) batch.instances().size() * batch.seeds();
      long stagger = trials < shards ? trials : 0;
      for (Contender contender : batch.contenders()) {
        runs.add(new Runs(batch, contender, order, new Slice(dealt, trials, shards)));
        dealt += stagger;
      }
      dealt += trials - stagger;
    }
    for (Match match : experiment.matches()) {
      long size = (long) match.pairings().size() * match.pairs();
      pairs.add(
          new Pairs(
              match,
              indices(match.pairings(), Match.Pairing::labels),
              new Slice(dealt, size, shards)));
      dealt += size;
    }
    runsByLabel = runs.stream().collect(groupingBy(each -> each.contender().label()));
  }

  private static <T, K> Map<K, Integer> indices(List<T> things, Function<T, K> key) {
    Map<K, Integer> indices = new HashMap<>();
    things.forEach(thing -> indices.put(key.apply(thing), indices.size()));
    return indices;
  }

  public List<Runs> runs() {
    return runs;
  }

  @SuppressWarnings("ReferenceEquality") // Two batches of an experiment may be equal.
  public List<Runs> runsOf(Batch batch) {
    return runs.stream().filter(each -> each.batch() == batch).toList();
  }

  public List<Pairs> pairs() {
    return pairs;
  }

  /** The number of runs and games in a shard. */
  public long sizeOf(int shard) {
    return runs.stream().mapToLong(each -> each.slice().sizeOf(shard)).sum()
        + 2 * pairs.stream().mapToLong(each -> each.slice().sizeOf(shard)).sum();
  }

  /** Calls an action with the shard of a run, once for each batch that asks for it. */
  public void locate(RunKey key, ObjIntConsumer<Runs> action) {
    for (Runs each : runsByLabel.getOrDefault(key.solver(), List.of())) {
      Integer instance = each.order().get(key.instance());
      if (instance != null && key.seed() <= each.batch().seeds() && key.round() == 1) {
        action.accept(each, each.shardOf(instance, key.seed()));
      }
    }
  }
}
