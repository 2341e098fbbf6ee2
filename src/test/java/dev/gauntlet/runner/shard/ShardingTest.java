package dev.gauntlet.runner.shard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.api.InputException;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.runner.batch.FixedBacklog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShardingTest {
  @TempDir Path folder;

  private Experiment experiment(int seeds) throws IOException {
    return Plans.of(folder, "4,6,8,9,10", "solver trial:padding=0|1|2", "seeds " + seeds);
  }

  /** What the runner would take, from the backlogs that it would make. */
  private static List<RunKey> runsOf(Sharding sharding, int shard) {
    return sharding.runs().stream()
        .flatMap(
            runs ->
                new FixedBacklog(
                        runs,
                        new ShardWork(sharding, shard, Set.of(), List.of(), WantedRuns.ALL),
                        Set.of())
                    .take(Integer.MAX_VALUE).stream().map(attempt -> attempt.key(runs.contender())))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 4", "1, 7", "1, 20", "4, 4", "3, 7", "4, 50"})
  void eachRunIsInExactlyOneShardAndTheCountsAgree(int seeds, int shards) throws IOException {
    Sharding sharding = new Sharding(experiment(seeds), shards);
    List<RunKey> all = new ArrayList<>();
    for (int shard = 1; shard <= shards; shard++) {
      List<RunKey> runs = runsOf(sharding, shard);
      List<Integer> owners = new ArrayList<>();
      runs.forEach(key -> sharding.locate(key, (any, owner) -> owners.add(owner)));

      assertThat(owners).isEqualTo(Collections.nCopies(runs.size(), shard));
      assertThat(sharding.sizeOf(shard)).isEqualTo(runs.size());
      assertThat((double) runs.size())
          .isCloseTo(15.0 * seeds / shards, within(5 * seeds < shards ? 0.99 : 2.99));
      all.addAll(runs);
    }
    assertThat(all).hasSize(15 * seeds).doesNotHaveDuplicates();
  }

  @Test
  void allSolversMeetATrialInOneShardAndAnInstanceIsSpreadOverAll() throws IOException {
    List<RunKey> runs = runsOf(new Sharding(experiment(5), 5), 2);

    assertThat(runs).hasSize(15).allMatch(key -> key.seed() == 2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "3; as in 3/16",
        "0/4; 1 to 4",
        "5/4; 1 to 4",
        "1/0; the number of shards",
        "a/b; the number of shards",
        "1/2/3; as in 3/16"
      })
  void aShardThatDoesNotExistIsRefused(String text, String cause) {
    assertThatThrownBy(() -> Shard.parse(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }
}
