package dev.gauntlet.experiment;

import dev.gauntlet.text.Names;

/** How a run came out. */
public enum Status {
  /** The judge accepted an answer. */
  OK,
  /** The solver claims that there is no answer. */
  UNSOLVABLE,
  /** The solver claims that nothing beats the cutoff asked for. */
  BOUNDED,
  /** The solver returned no answer, though it had reached no limit. */
  GAVE_UP,
  TIMEOUT,
  NODE_LIMIT,
  OUT_OF_MEMORY,
  /** The judge refused the answer. */
  INVALID,
  CRASHED,
  JUDGE_FAILED;

  @Override
  public String toString() {
    return Names.typed(this);
  }
}
