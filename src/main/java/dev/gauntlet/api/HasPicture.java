package dev.gauntlet.api;

import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.Optional;

/**
 * A {@link Domain} that can paint an instance, for {@code show --png}.
 *
 * @param <I> the instance type
 */
public interface HasPicture<I> {
  /**
   * Paints an instance.
   *
   * @param answer a valid answer to paint on it, if there is one
   * @param visited the states that the solver expanded, as it told them to its {@link WatchedRun}
   */
  BufferedImage paint(I instance, Optional<String> answer, BitSet visited);
}
