package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.Numbers;
import java.util.DoubleSummaryStatistics;

/**
 * Turns the entries of a square matrix into an instance. The formats that use it may list a pair of
 * variables above the diagonal, below it, or on both sides.
 */
final class SquareMatrix {
  static final String LOOPS_NOTE = "loops are never cut, so they add nothing";

  /** What a matrix stands for. */
  enum Meaning {
    QUBO("the objective is x'Qx, with binary variables"),
    ISING(
        "the variables are spins; the diagonal holds their linear weights, and each pair is counted once"),
    MAX_CUT("the objective is the weight of a cut, and each edge is counted once");

    private final String note;

    Meaning(String note) {
      this.note = note;
    }

    static Meaning of(Qubo.Vartype vartype) {
      return vartype == Qubo.Vartype.BINARY ? QUBO : ISING;
    }
  }

  private final InstanceCollector file;
  private final Line header;
  private final Meaning meaning;
  private final boolean isSymmetric;
  private final QuboBuilder model;

  /**
   * The entries above the diagonal. They are kept apart until they are matched with those below.
   */
  private final QuboBuilder upper;

  private final QuboBuilder lower;
  private int storedPairs;

  /**
   * Starts an empty matrix.
   *
   * @param isSymmetric whether the file lists only one triangle, which stands for both
   */
  SquareMatrix(
      InstanceCollector file, Line header, int size, Meaning meaning, boolean isSymmetric) {
    this.file = file;
    this.header = header;
    this.meaning = meaning;
    this.isSymmetric = isSymmetric;
    Qubo.Vartype vartype = meaning == Meaning.QUBO ? Qubo.Vartype.BINARY : Qubo.Vartype.SPIN;
    model =
        file.newModel(header, vartype, meaning == Meaning.MAX_CUT ? Sense.MAX : Sense.MIN, size);
    upper = new QuboBuilder(vartype, Sense.MIN).atLeast(size);
    lower = new QuboBuilder(vartype, Sense.MIN).atLeast(size);
  }

  void add(MatrixEntry entry) {
    if (entry.weight() == 0) {
      return;
    }
    if (entry.isDiagonal() && meaning == Meaning.MAX_CUT) {
      file.note(LOOPS_NOTE);
    } else if (entry.isDiagonal() || (meaning == Meaning.QUBO && !isSymmetric)) {
      entry.addTo(model);
    } else {
      entry.addTo(entry.row() < entry.column() ? upper : lower);
      storedPairs++;
    }
  }

  /** Builds the instance and adds it to the file. */
  void finish(double offset) {
    Qubo above = upper.build();
    Qubo below = lower.build();
    DoubleSummaryStatistics weights = new DoubleSummaryStatistics();
    // Both lists of couplers are sorted, so one merge pass finds the pairs that are in both.
    int nextAbove = 0;
    int nextBelow = 0;
    while (nextAbove < above.couplers() || nextBelow < below.couplers()) {
      int order = Long.compare(sortKey(above, nextAbove), sortKey(below, nextBelow));
      if (order == 0 && above.weight(nextAbove) != below.weight(nextBelow)) {
        throw header.error(
            "the pair %s %s (numbered from 1) has the weight %s in one direction, but %s in the other"
                .formatted(
                    above.first(nextAbove) + 1,
                    above.second(nextAbove) + 1,
                    Numbers.exact(above.weight(nextAbove)),
                    Numbers.exact(below.weight(nextBelow))));
      }
      Qubo side = order <= 0 ? above : below;
      int coupler = order <= 0 ? nextAbove : nextBelow;
      model.add(side.first(coupler), side.second(coupler), pairFactor() * side.weight(coupler));
      weights.accept(side.weight(coupler));
      nextAbove += order <= 0 ? 1 : 0;
      nextBelow += order >= 0 ? 1 : 0;
    }
    file.note(meaning.note);
    file.noteRepeats(storedPairs, above.couplers() + below.couplers());
    file.add(model.add(meaning == Meaning.MAX_CUT ? weights.getSum() / 2 : 0).add(offset).build());
  }

  /** A symmetric Q has each pair twice. An edge adds w (1 - s t) / 2 for its spins s and t. */
  private double pairFactor() {
    return switch (meaning) {
      case QUBO -> 2;
      case ISING -> 1;
      case MAX_CUT -> -0.5;
    };
  }

  /** Orders couplers by their variables. The end of the list sorts last. */
  private static long sortKey(Qubo side, int coupler) {
    return coupler == side.couplers()
        ? Long.MAX_VALUE
        : (long) side.first(coupler) * side.size() + side.second(coupler);
  }
}
