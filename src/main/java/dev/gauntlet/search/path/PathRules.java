package dev.gauntlet.search.path;

import dev.gauntlet.api.SearchDomain;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The parts of a {@link SearchDomain} that every search needs, whatever states it works on.
 *
 * @param domain the name of the domain
 * @param whyUnsolvable see {@link SearchDomain#whyUnsolvable}
 * @param answer see {@link SearchDomain#answer}
 * @param <I> the instance type
 * @param <A> the answer type
 */
public record PathRules<I, A>(
    String domain, Function<I, Optional<String>> whyUnsolvable, BiFunction<I, int[], A> answer) {
  /** Takes the rules from a domain. */
  public static <I, A> PathRules<I, A> of(SearchDomain<I, A> domain) {
    return new PathRules<>(domain.name(), domain::whyUnsolvable, domain::answer);
  }
}
