package dev.gauntlet.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IntListTest {
  @Property(seed = "1", tries = 10)
  void behavesAsAnArrayListAcrossPages(@ForAll long seed) {
    Random random = new Random(seed);
    IntList list = new IntList();
    List<Integer> twin = new ArrayList<>();
    for (int step = random.nextInt(120_000); step > 0; step--) {
      int value = random.nextInt();
      int action = twin.isEmpty() ? 2 : random.nextInt(6);
      if (action == 0) {
        assertThat(list.pop()).isEqualTo(twin.remove(twin.size() - 1));
      } else if (action == 1) {
        int index = random.nextInt(twin.size());
        list.set(index, value);
        twin.set(index, value);
      } else {
        list.add(value);
        twin.add(value);
      }
    }
    assertThat(list.toArray()).isEqualTo(twin.stream().mapToInt(Integer::intValue).toArray());
    Collections.reverse(twin);
    assertThat(list.toReversedArray())
        .isEqualTo(twin.stream().mapToInt(Integer::intValue).toArray());
  }

  @Test
  void resettingLeavesOnlyZeros() {
    IntList list = new IntList();
    IntStream.rangeClosed(1, 20_000).forEach(list::add);
    list.resetToZeros(50_000);
    assertThat(list.toArray()).isEqualTo(new int[50_000]);
  }
}
