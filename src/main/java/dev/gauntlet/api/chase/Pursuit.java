package dev.gauntlet.api.chase;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import java.util.List;
import java.util.function.Function;

/**
 * An instance of the domain {@code chase}: a tank pursues an enemy whose route it does not know. A
 * solver passes its policy to {@link #play} and returns the result.
 */
public interface Pursuit {
  /**
   * Calls a policy once a tick, until the catch or the last tick, and records what it has cost. The
   * answer is the input of each tick.
   */
  Outcome<List<Controls>> play(Function<Tank, Controls> policy, Run run);
}
