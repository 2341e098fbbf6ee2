package dev.gauntlet.api;

/** A {@link Domain} whose problem files give best-known scores that are rounded. */
public interface HasRoundedBestKnown {
  /** The largest difference between a best-known score in a file and the exact one. */
  double tolerance();
}
