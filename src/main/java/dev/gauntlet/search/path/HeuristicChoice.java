package dev.gauntlet.search.path;

import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.search.Extensions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The option {@code heuristic} of one solver, and the heuristics behind it with their tables.
 *
 * @param <I> the instance type
 */
public final class HeuristicChoice<I> {
  private final SearchDomain<I, ?> domain;
  private final Map<String, Heuristic<I>> byName = new LinkedHashMap<>();
  private final Optional<Parameter<String>> option;

  /** Offers the heuristics of a domain. */
  public HeuristicChoice(SearchDomain<I, ?> domain) {
    this.domain = domain;
    domain.heuristics().forEach(heuristic -> byName.put(heuristic.name(), heuristic));
    Extensions.<I>heuristics(domain.name())
        .forEach(heuristic -> byName.put(heuristic.name(), heuristic));
    List<String> names = List.copyOf(byName.keySet());
    Parameter<String> choice =
        Parameter.choice("heuristic", names, "How the moves left are estimated.");
    option = names.stream().findFirst().map(choice::withDefault);
  }

  /** The option, if the domain has heuristics, followed by a solver's other ones. */
  public List<Parameter<?>> parametersWith(Parameter<?>... others) {
    return Stream.<Parameter<?>>concat(option.stream(), Stream.of(others)).toList();
  }

  /** Lets the chosen heuristic build its shared tables. */
  public void prepare(I standIn, Options options) {
    chosen(options).ifPresent(heuristic -> heuristic.prepare(standIn));
  }

  /** The instance's start state, under the chosen heuristic. */
  public StateSpace space(I instance, Options options) {
    return chosen(options)
        .map(heuristic -> heuristic.space(instance))
        .orElseGet(() -> domain.space(instance));
  }

  private Optional<Heuristic<I>> chosen(Options options) {
    return option.map(options::get).map(byName::get);
  }
}
