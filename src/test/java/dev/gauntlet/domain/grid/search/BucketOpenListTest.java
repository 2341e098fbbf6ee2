package dev.gauntlet.domain.grid.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class BucketOpenListTest {
  @Test
  void theLastCellOfTheLargestMapComesBackWhole() {
    int last = 8193 * 8192 - 1;
    BucketOpenList open = new BucketOpenList();
    open.clear();
    open.add(0, 1000, 0);
    open.add(last, 1000 + GridGraph.DIAGONAL, 0);
    assertThat(List.of(open.remove(), open.remove())).containsExactly(0, last);
  }
}
