package dev.gauntlet.search;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Evaluation;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.HasHeuristics;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.InputException;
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
   * Refuses a registered heuristic or evaluation that no search would offer, because it names no
   * domain of the right kind and no domain lists it.
   */
  public static void requireKnownDomains(List<Domain<?, ?>> domains) {
    for (Object found : all(Heuristic.class).toList()) {
      Heuristic<?> heuristic = (Heuristic<?>) found;
      if (domains.stream()
          .noneMatch(
              domain ->
                  domain instanceof HasHeuristics<?> informed
                      && (domain.name().equals(heuristic.domain())
                          || hasClassOf(informed.heuristics(), heuristic)))) {
        throw withoutDomain(
            "heuristic " + heuristic.name(), "a domain that takes heuristics", heuristic.domain());
      }
    }
    for (Object found : all(Evaluation.class).toList()) {
      Evaluation<?> evaluation = (Evaluation<?>) found;
      if (domains.stream()
          .noneMatch(
              domain ->
                  domain instanceof GameDomain<?, ?> game
                      && (game.name().equals(evaluation.domain())
                          || hasClassOf(game.evaluations(), evaluation)))) {
        throw withoutDomain("evaluation " + evaluation.name(), "a GameDomain", evaluation.domain());
      }
    }
  }

  private static boolean hasClassOf(List<?> listed, Object extension) {
    return listed.stream().anyMatch(own -> own.getClass() == extension.getClass());
  }

  private static InputException withoutDomain(String extension, String kind, String named) {
    return new InputException(
        "the %s belongs to no domain: its method domain() must return the name of %s, not '%s'"
            .formatted(extension, kind, named));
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
