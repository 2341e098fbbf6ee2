package dev.gauntlet.api;

import java.util.function.IntConsumer;

/** A run that records which states the solver expands, for a picture of its search. */
public interface WatchedRun extends Run {
  /** The consumer that takes the number of each state that the solver expands. */
  IntConsumer visitor();
}
