package dev.gauntlet.domain.slide.beam;

import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;

/**
 * What a {@link BeamEvaluator} makes of the features of a state. A detour is the moves that a pair
 * of tiles needs beyond the sum of their distances.
 *
 * @param exponent the power to which each tile's distance is raised
 * @param adjacent the weight of the detour of two tiles with adjacent homes
 * @param diagonal the same for homes that lie diagonally
 * @param inLine the same for homes in a line with one cell between
 * @param separation the weight of the distance between two tiles with adjacent homes
 * @param narrowness what each closed side of a pair's homes adds to its weights, as a share
 * @param blank the weight of the blank's distance from its home
 */
public record BeamWeights(
    double exponent,
    double adjacent,
    double diagonal,
    double inLine,
    double separation,
    double narrowness,
    double blank) {
  /**
   * Fitted by stochastic approximation to the lengths that narrow beams reach on generated boards.
   */
  public static final BeamWeights FITTED =
      new BeamWeights(1.54, 1.37, 0.73, 0.87, 0.40, 0.30, -0.31);

  double ofDetour(TilePairs.Relation relation) {
    return switch (relation) {
      case ADJACENT -> adjacent;
      case DIAGONAL -> diagonal;
      case IN_LINE -> inLine;
    };
  }

  /** Weights that each differ from these by a random factor of at most e to the {@code spread}. */
  public BeamWeights varied(double spread, RandomGenerator random) {
    DoubleUnaryOperator vary =
        weight -> weight * StrictMath.exp(spread * (2 * random.nextDouble() - 1));
    return new BeamWeights(
        1 + vary.applyAsDouble(exponent - 1),
        vary.applyAsDouble(adjacent),
        vary.applyAsDouble(diagonal),
        vary.applyAsDouble(inLine),
        vary.applyAsDouble(separation),
        vary.applyAsDouble(narrowness),
        vary.applyAsDouble(blank));
  }
}
