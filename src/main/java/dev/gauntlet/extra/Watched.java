package dev.gauntlet.extra;

import dev.gauntlet.api.Run;
import java.util.function.IntConsumer;

/** A run that is made for a picture. */
public interface Watched extends Run {
  /** What takes the number of each state that the solver expands. */
  IntConsumer visitor();
}
