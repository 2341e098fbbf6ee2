package dev.gauntlet.domain.qubo.kernel;

import java.util.stream.IntStream;

/** The size of one lane of a vector kernel. Narrower lanes fit more replicas into a vector. */
public enum LaneWidth {
  /**
   * Byte lanes need small couplers, because processors have no vector multiplication of bytes. A
   * coupler of weight w is added w times.
   */
  BYTE(Byte.BYTES),
  SHORT(Short.BYTES),
  INT(Integer.BYTES);

  /**
   * The default number of replicas fills one cache line per spin. So results do not depend on the
   * processor's vector width.
   */
  static final int CACHE_LINE_BYTES = 64;

  /** Byte lanes are used if at most one spin in this many has a field that overflows a byte. */
  private static final int SPINS_PER_HUB = 64;

  /** Byte lanes are used if the mean absolute weight of the couplers is at most this. */
  private static final int MAX_MEAN_WEIGHT = 2;

  private final int bytes;

  LaneWidth(int bytes) {
    this.bytes = bytes;
  }

  /** Returns the narrowest lanes that suit the model. */
  public static LaneWidth of(IsingModel model) {
    long totalWeight = IntStream.of(model.weights).mapToLong(Math::abs).sum();
    if (totalWeight <= (long) MAX_MEAN_WEIGHT * model.weights.length
        && model.hubs().length <= model.size / SPINS_PER_HUB) {
      return BYTE;
    }
    return model.maxField() <= Short.MAX_VALUE ? SHORT : INT;
  }

  public int defaultReplicas() {
    return CACHE_LINE_BYTES / bytes;
  }
}
