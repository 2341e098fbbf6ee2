package dev.gauntlet.domain.qubo;

import java.util.stream.IntStream;

/** The narrowest lanes that no field of a model can overflow. */
public enum LaneWidth {
  /** Only for couplers of 1 and -1, since processors cannot multiply bytes. */
  BYTE(Byte.BYTES),
  SHORT(Short.BYTES),
  INT(Integer.BYTES);

  /** A spin of all replicas fills a cache line, however wide the processor's vectors are. */
  static final int LINE_BYTES = 64;

  private final int bytes;

  LaneWidth(int bytes) {
    this.bytes = bytes;
  }

  public static LaneWidth of(Ising model) {
    int strongest = model.strongestField();
    if (strongest <= Byte.MAX_VALUE
        && IntStream.of(model.weights).allMatch(weight -> Math.abs(weight) <= 1)) {
      return BYTE;
    }
    return strongest <= Short.MAX_VALUE ? SHORT : INT;
  }

  public int usualReplicas() {
    return LINE_BYTES / bytes;
  }
}
