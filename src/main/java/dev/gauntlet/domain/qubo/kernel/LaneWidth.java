package dev.gauntlet.domain.qubo.kernel;

import java.util.stream.IntStream;

/** The size of one lane of a vector kernel. Narrower lanes fit more replicas into a vector. */
public enum LaneWidth {
  /**
   * Byte lanes need couplers of 1 and -1, because processors have no vector multiplication of
   * bytes.
   */
  BYTE(Byte.BYTES),
  SHORT(Short.BYTES),
  INT(Integer.BYTES);

  /**
   * The default number of replicas fills one cache line per spin. So results do not depend on the
   * processor's vector width.
   */
  static final int CACHE_LINE_BYTES = 64;

  private final int bytes;

  LaneWidth(int bytes) {
    this.bytes = bytes;
  }

  /** Returns the narrowest lanes that no field of the model can overflow. */
  public static LaneWidth of(IsingModel model) {
    int maxField = model.maxField();
    if (maxField <= Byte.MAX_VALUE
        && IntStream.of(model.weights).allMatch(weight -> Math.abs(weight) <= 1)) {
      return BYTE;
    }
    return maxField <= Short.MAX_VALUE ? SHORT : INT;
  }

  public int defaultReplicas() {
    return CACHE_LINE_BYTES / bytes;
  }
}
