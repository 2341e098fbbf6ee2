package dev.gauntlet.search.path;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BucketQueueTest {
  private record Entry(int priority, int tieBreak, int value) {}

  @Property(seed = "1", tries = 50)
  void popsByPriorityThenTieBreakThenNewest(@ForAll long seed) {
    Random random = new Random(seed);
    BucketQueue queue = new BucketQueue();
    Queue<Entry> otherNode =
        new PriorityQueue<>(
            comparingInt(Entry::priority)
                .thenComparingInt(Entry::tieBreak)
                .thenComparingInt(entry -> -entry.value));
    for (int step = 0; step < 1000; step++) {
      assertThat(queue.isEmpty()).isEqualTo(otherNode.isEmpty());
      if (otherNode.isEmpty() || random.nextBoolean()) {
        Entry entry = new Entry(random.nextInt(8), random.nextInt(5), step);
        queue.push(entry.priority, entry.tieBreak, entry.value);
        otherNode.add(entry);
      } else {
        Entry first = otherNode.remove();
        assertThat(queue.lowestPriority()).isEqualTo(first.priority);
        assertThat(queue.pop()).isEqualTo(first.value);
      }
    }
  }
}
