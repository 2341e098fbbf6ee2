package dev.gauntlet.domain.slide.heuristic;

import dev.gauntlet.domain.slide.pattern.AdditivePatterns;
import java.util.List;

/** The sum of additive pattern databases. A move changes only the database of the moved tile. */
public final class PatternSum implements Estimator {
  private final AdditivePatterns patterns;
  private final byte[][] tables;
  private final int[] indices;
  private final int[] moves;
  private int sum;

  PatternSum(AdditivePatterns patterns) {
    this.patterns = patterns;
    tables = patterns.tables();
    indices = new int[tables.length];
    moves = new int[tables.length];
  }

  /** Returns the databases of which an estimator takes the largest sum; none if it has others. */
  public static List<AdditivePatterns> patternsOf(Estimator estimator) {
    if (estimator instanceof Estimator.Larger larger
        && larger.first() instanceof PatternSum first
        && larger.second() instanceof PatternSum second) {
      return List.of(first.patterns, second.patterns);
    }
    return estimator instanceof PatternSum only ? List.of(only.patterns) : List.of();
  }

  @Override
  public int reset(int[] tiles) {
    patterns.findIndices(tiles, indices);
    for (int part = 0; part < tables.length; part++) {
      lookUp(part);
    }
    return sum;
  }

  @Override
  public int slide(int[] tiles, int from, int to) {
    int part = patterns.partOf(tiles[to]);
    indices[part] += patterns.indexChange(tiles[to], from, to);
    lookUp(part);
    return sum;
  }

  private void lookUp(int part) {
    int found = tables[part][indices[part]];
    sum += found - moves[part];
    moves[part] = found;
  }
}
