package dev.gauntlet.search.path;

import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.InputException;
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
 * The option {@code heuristic}, and the heuristics that it chooses from: those of the domain, then
 * those of plug-ins.
 *
 * @param <I> the instance type
 */
public final class HeuristicChoice<I> {
  /** The name of the option. */
  public static final String OPTION = "heuristic";

  private final Map<String, Heuristic<I>> byName = new LinkedHashMap<>();
  private final Heuristic<I> withoutChoice;
  private final Optional<Parameter<String>> option;

  /** Collects the heuristics of a domain. If it has none, the searches use its own estimate. */
  public HeuristicChoice(SearchDomain<I, ?> domain) {
    this(domain.name(), domain.heuristics(), new DomainEstimate<>(domain));
  }

  /** Collects the heuristics of a domain that has at least one of its own. */
  public HeuristicChoice(String domain, List<Heuristic<I>> builtIn) {
    this(domain, builtIn, builtIn.get(0));
  }

  private HeuristicChoice(String domain, List<Heuristic<I>> builtIn, Heuristic<I> withoutChoice) {
    this.withoutChoice = withoutChoice;
    builtIn.forEach(heuristic -> byName.put(heuristic.name(), heuristic));
    Extensions.<I>heuristics(domain).forEach(this::addFromPlugin);
    List<String> names = List.copyOf(byName.keySet());
    Parameter<String> choice =
        Parameter.choice(
            OPTION,
            names,
            "How to estimate the moves left. Only an admissible heuristic guarantees a length.");
    option = names.stream().findFirst().map(choice::withDefault);
  }

  private void addFromPlugin(Heuristic<I> heuristic) {
    Heuristic<I> known = byName.putIfAbsent(heuristic.name(), heuristic);
    if (known != null && known.getClass() != heuristic.getClass()) {
      throw new InputException(
          "a plug-in's heuristic has the name of another: " + heuristic.name());
    }
  }

  /** The option and the options of all heuristics. It is empty if the domain has no heuristic. */
  public List<Parameter<?>> parameters() {
    return Stream.<Parameter<?>>concat(
            option.stream(), byName.values().stream().flatMap(each -> each.parameters().stream()))
        .distinct()
        .toList();
  }

  /** The heuristic that the options select, or the domain's own estimate if there is no choice. */
  public Heuristic<I> chosen(Options options) {
    return option
        .map(options::get)
        .map(byName::get)
        .map(heuristic -> heuristic.withOptions(options))
        .orElse(withoutChoice);
  }

  /** The estimate of a domain's own state space, which by its contract is a lower bound. */
  private record DomainEstimate<I>(SearchDomain<I, ?> owner) implements Heuristic<I> {
    @Override
    public String name() {
      return "the estimate of " + owner.name();
    }

    @Override
    public boolean isAdmissible() {
      return true;
    }

    @Override
    public StateSpace space(I instance) {
      return owner.space(instance);
    }
  }
}
