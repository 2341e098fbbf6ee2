package dev.gauntlet.api;

import java.util.Map;

/**
 * A {@link Domain} whose score is a sum over independent parts, such as the secrets of a Wordle
 * list. Statistical tests then pair the parts, so that one instance can give a verdict.
 *
 * @param <I> the instance type
 */
public interface HasParts<I> {
  /** The verdict on each part of a valid answer, by the part's name. */
  Map<String, Verdict.Valid> parts(I instance, String answer);
}
