package dev.gauntlet.api;

import java.util.List;

/**
 * A {@link Domain} that adds flags of its own to the command {@code show}.
 *
 * @param <I> the instance type
 */
public interface HasViews<I> {
  /** One view for each flag. */
  List<View<I>> views();
}
