package dev.gauntlet.domain.slide.beam;

import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;

/**
 * The weights that a {@link BeamEvaluator} gives to the features of a state. The <em>detour</em> of
 * a pair of tiles is the number of moves that it needs beyond the sum of its tiles' distances.
 *
 * @param exponent the power to which each tile's distance is raised
 * @param adjacent the weight of the detour of two tiles with adjacent homes
 * @param diagonal the weight of the detour of two tiles with diagonal homes
 * @param inLine the weight of the detour of two tiles whose homes have one cell between them
 * @param separation the weight of the distance between two tiles with adjacent homes
 * @param narrowness the share that each closed side of a pair's homes adds to its weights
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
   * The default weights. They were fitted by stochastic approximation to shorten the answers of
   * narrow beams on generated boards.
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

  /** Returns these weights, each multiplied by a random factor from e^-spread to e^spread. */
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
