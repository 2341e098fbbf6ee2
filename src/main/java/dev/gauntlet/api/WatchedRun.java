package dev.gauntlet.api;

import java.util.function.IntConsumer;

/** A run that is made for a picture. */
public interface WatchedRun extends Run {
  /** What takes the number of each state that the solver expands. */
  IntConsumer visitor();
}
