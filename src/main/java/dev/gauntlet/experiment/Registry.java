package dev.gauntlet.experiment;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.Solver;
import dev.gauntlet.search.GameSearches;
import dev.gauntlet.search.GeneralSearches;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** The domains and solvers on the class path. Built-in ones arrive exactly as a user's do. */
public final class Registry {
  private final List<Domain<?, ?>> domains = new ArrayList<>();
  private final List<Solver<?, ?>> solvers = new ArrayList<>();

  /** Loads all that is registered. */
  public Registry() {
    for (Domain<?, ?> domain : ServiceLoader.load(Domain.class)) {
      domains.add(domain);
    }
    for (Solver<?, ?> solver : ServiceLoader.load(Solver.class)) {
      solvers.add(solver);
    }
  }

  /** All domains. */
  public List<Domain<?, ?>> domains() {
    return List.copyOf(domains);
  }

  /** The domain with this name. */
  public Domain<?, ?> domain(String name) {
    return Names.<Domain<?, ?>>find("domain", name, domains, Domain::name);
  }

  /** A domain's solvers. One that is registered takes the place of a general search so named. */
  @SuppressWarnings("unchecked") // A solver's types are those of the domain that it names.
  public <I, A> List<Solver<I, A>> solvers(Domain<I, A> domain) {
    Map<String, Solver<I, A>> byName = new LinkedHashMap<>();
    if (domain instanceof SearchDomain<I, A> searchable) {
      GeneralSearches.of(searchable).forEach(solver -> byName.put(solver.name(), solver));
    }
    if (domain instanceof GameDomain<I, A> game) {
      GameSearches.of(game).forEach(solver -> byName.put(solver.name(), solver));
    }
    solvers.stream()
        .filter(solver -> solver.domain().equals(domain.name()))
        .forEach(solver -> byName.put(solver.name(), (Solver<I, A>) solver));
    return List.copyOf(byName.values());
  }

  /** A domain's solver with this name. */
  public <I, A> Solver<I, A> solver(Domain<I, A> domain, String name) {
    return Names.find(domain.name() + " solver", name, solvers(domain), Solver::name);
  }
}
