package dev.gauntlet.search.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class StateTableTest {
  @Property(seed = "1", tries = 6)
  void numbersStatesAsAMapWould(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int length) {
    Random random = new Random(seed);
    StateTable table = new StateTable(length, new Budget(Budget.UNLIMITED, Budget.UNLIMITED));
    Map<String, Integer> otherNode = new HashMap<>();
    long[] copy = new long[length];
    for (int step = 0; step < 30_000; step++) {
      long[] state = new long[length];
      state[random.nextInt(length)] =
          Long.rotateLeft(random.nextInt(8000) - 4000, 16 * random.nextInt(4));
      String key = Arrays.toString(state);
      assertThat(table.find(state)).isEqualTo(otherNode.getOrDefault(key, StateTable.ABSENT));
      otherNode.putIfAbsent(key, otherNode.size());
      assertThat(table.intern(state)).isEqualTo(otherNode.get(key));
      table.read(otherNode.get(key), copy);
      assertThat(copy).isEqualTo(state);
    }
    assertThat(table.size()).isEqualTo(otherNode.size());
  }
}
