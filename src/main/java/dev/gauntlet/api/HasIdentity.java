package dev.gauntlet.api;

/**
 * A {@link Domain} whose {@link Domain#instanceText} is too long to hash for every instance, or
 * leaves out data that the judge uses.
 *
 * @param <I> the instance type
 */
public interface HasIdentity<I> {
  /** A text that two instances share if and only if they are the same problem. */
  String identity(I instance);
}
