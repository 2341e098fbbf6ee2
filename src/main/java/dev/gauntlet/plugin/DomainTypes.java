package dev.gauntlet.plugin;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Solver;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.TypeUtils;

/**
 * The Java types of a domain's instances and answers. The compiler cannot check a solver against
 * them, because a solver names its domain by a text.
 *
 * @param domain the name of the domain
 * @param instance the type of its instances
 * @param answer the type of its answers
 */
public record DomainTypes(String domain, Type instance, Type answer) {
  /** Reads the types from the declaration of a domain's class. */
  public static DomainTypes of(Domain<?, ?> domain) {
    List<Type> types = typeArguments(domain, Domain.class);
    return new DomainTypes(domain.name(), types.get(0), types.get(1));
  }

  /** Refuses a solver that cannot take the domain's instances or give its answers. */
  void check(Solver<?, ?> solver) {
    List<Type> types = typeArguments(solver, Solver.class);
    if (!mayFit(types.get(0), instance) || !mayFit(types.get(1), answer)) {
      throw new InputException(
          "the solver '%s' takes %s and returns %s, but a %s solver takes %s and returns %s; let %s extend BasicSolver<%s, %s>"
              .formatted(
                  solver.name(),
                  simpleName(types.get(0)),
                  simpleName(types.get(1)),
                  domain,
                  simpleName(instance),
                  simpleName(answer),
                  solver.getClass().getSimpleName(),
                  instance.getTypeName(),
                  answer.getTypeName()));
    }
  }

  /** Refuses a heuristic or an evaluation that cannot take the domain's instances. */
  <T> void check(Class<T> service, T extension, String name) {
    Type taken = typeArguments(extension, service).get(0);
    if (!mayFit(taken, instance)) {
      throw new InputException(
          "the %s '%s' takes %s, but the instances of %s are of the type %s; let %s implement %s<%s>"
              .formatted(
                  service.getSimpleName().toLowerCase(Locale.ROOT),
                  name,
                  simpleName(taken),
                  domain,
                  simpleName(instance),
                  extension.getClass().getSimpleName(),
                  service.getSimpleName(),
                  instance.getTypeName()));
    }
  }

  /**
   * The types that an object's class gives to a generic interface. A type that it leaves open is
   * Object.
   */
  private static List<Type> typeArguments(Object implementation, Class<?> service) {
    Map<TypeVariable<?>, Type> given =
        TypeUtils.getTypeArguments(implementation.getClass(), service);
    return Stream.of(service.getTypeParameters())
        .map(
            variable ->
                requireNonNullElse(TypeUtils.unrollVariables(given, variable), (Type) Object.class))
        .toList();
  }

  /** Whether some value can have both types. Only what can never work is refused. */
  private static boolean mayFit(Type one, Type other) {
    return TypeUtils.containsTypeVariables(one)
        || TypeUtils.containsTypeVariables(other)
        || TypeUtils.isAssignable(one, other)
        || TypeUtils.isAssignable(other, one);
  }

  /**
   * The types as they follow the name of a solver's base class, such as {@code <Qubo, boolean[]>}.
   */
  @Override
  public String toString() {
    return "<" + simpleName(instance) + ", " + simpleName(answer) + ">";
  }

  private static String simpleName(Type type) {
    return type.getTypeName().replaceAll("\\w+[.$]", "");
  }
}
