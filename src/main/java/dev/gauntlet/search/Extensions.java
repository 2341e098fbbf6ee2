package dev.gauntlet.search;

import dev.gauntlet.api.Evaluation;
import dev.gauntlet.api.Heuristic;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The heuristics and evaluations that plug-ins have registered for a domain. */
public final class Extensions {
  private Extensions() {}

  /** The heuristics that the thread's class loader sees. */
  @SuppressWarnings("unchecked") // Their types are those of the domain that they name.
  public static <I> List<Heuristic<I>> heuristics(String domain) {
    return all(Heuristic.class)
        .map(found -> (Heuristic<I>) found)
        .filter(each -> each.domain().equals(domain))
        .toList();
  }

  private static Stream<?> all(Class<?> service) {
    return ServiceLoader.load(service).stream().map(ServiceLoader.Provider::get);
  }

  /** The evaluations that the thread's class loader sees. */
  @SuppressWarnings("unchecked") // Their types are those of the domain that they name.
  public static <I> List<Evaluation<I>> evaluations(String domain) {
    return all(Evaluation.class)
        .map(found -> (Evaluation<I>) found)
        .filter(each -> each.domain().equals(domain))
        .toList();
  }
}
