package dev.gauntlet.search;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Evaluation;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.SearchDomain;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The heuristics and evaluations that plug-ins have registered for a domain. */
public final class Extensions {
  private Extensions() {}

  /** Returns the heuristics of a domain that the thread's context class loader finds. */
  @SuppressWarnings("unchecked") // Their types are those of the domain that they name.
  public static <I> List<Heuristic<I>> heuristics(String domain) {
    return all(Heuristic.class)
        .map(found -> (Heuristic<I>) found)
        .filter(each -> each.domain().equals(domain))
        .toList();
  }

  /**
   * Refuses a registered heuristic that no search would offer, because it names no {@link
   * SearchDomain} and no domain lists it.
   */
  public static void requireDomainsOfHeuristics(List<Domain<?, ?>> domains) {
    for (Heuristic<?> heuristic :
        all(Heuristic.class).<Heuristic<?>>map(found -> (Heuristic<?>) found).toList()) {
      if (domains.stream().noneMatch(domain -> offers(domain, heuristic))) {
        throw new InputException(
            "the heuristic "
                + heuristic.name()
                + " belongs to no domain: its method domain() must return the name of a SearchDomain, not '"
                + heuristic.domain()
                + "'");
      }
    }
  }

  private static boolean offers(Domain<?, ?> domain, Heuristic<?> heuristic) {
    return domain instanceof SearchDomain<?, ?> search
        && (search.name().equals(heuristic.domain())
            || search.heuristics().stream()
                .anyMatch(own -> own.getClass() == heuristic.getClass()));
  }

  private static Stream<?> all(Class<?> service) {
    return ServiceLoader.load(service).stream().map(ServiceLoader.Provider::get);
  }

  /** Returns the evaluations of a domain that the thread's context class loader finds. */
  @SuppressWarnings("unchecked") // Their types are those of the domain that they name.
  public static <I> List<Evaluation<I>> evaluations(String domain) {
    return all(Evaluation.class)
        .map(found -> (Evaluation<I>) found)
        .filter(each -> each.domain().equals(domain))
        .toList();
  }
}
