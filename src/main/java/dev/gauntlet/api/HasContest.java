package dev.gauntlet.api;

import java.util.List;
import java.util.Optional;

/**
 * A {@link Domain} whose problem files can carry contest rules, such as move budgets that all
 * answers share. The contest's points then lead the ranking.
 *
 * @param <I> the instance type
 */
public interface HasContest<I> {
  /** The contest rules in a problem file, if it has any, given the instances read from it. */
  Optional<Contest> contest(Source source, List<I> instances);
}
