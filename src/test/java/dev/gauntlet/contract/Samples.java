package dev.gauntlet.contract;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.divisor.DivisorDomain;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.text.TextFile;
import java.util.List;
import java.util.stream.Stream;

/**
 * A registered domain with a few of its instances: the first of each bundled set, and generated
 * ones. A domain's solvers must be able to answer at least one of them within {@link #NODES}.
 */
record Samples<I, A>(Domain<I, A> domain, List<I> instances) {
  static final long NODES = 20_000;
  private static final int INSTANCES_PER_SOURCE = 2;
  private static final int MAX_TEXT_LENGTH = 12_000;
  private static final Registry REGISTRY = new Registry();
  private static final List<Samples<?, ?>> ALL =
      REGISTRY.domains().stream()
          .filter(
              domain ->
                  !Capabilities.of(domain).isVerbatim()
                      && !(domain
                          instanceof DivisorDomain)) // Its solvers break the rules on purpose.
          .<Samples<?, ?>>map(Samples::of)
          .toList();

  static List<Samples<?, ?>> all() {
    return ALL;
  }

  private static <I, A> Samples<I, A> of(Domain<I, A> domain) {
    Stream<ProblemSet<I>> bundled =
        new Catalogue()
            .sets().stream()
                .filter(set -> set.domain().equals(domain.name()))
                .map(set -> domain.read(Catalogue.file(set.file()), new Options(set.with())));
    Stream<Source> generated =
        Capabilities.of(domain).generator().stream()
            .map(
                generator ->
                    TextFile.of(
                        "generated",
                        generator.generate(Options.DEFAULTS, INSTANCES_PER_SOURCE, 1)));
    return new Samples<>(
        domain,
        Stream.concat(bundled, generated.map(source -> domain.read(source, Options.DEFAULTS)))
            .flatMap(set -> set.problems().stream().limit(INSTANCES_PER_SOURCE))
            .map(Problem::instance)
            .filter(instance -> domain.instanceText(instance).length() <= MAX_TEXT_LENGTH)
            .toList());
  }

  List<SolverSample<I, A>> solvers() {
    return REGISTRY.solvers(domain).stream()
        .map(solver -> new SolverSample<>(this, solver))
        .toList();
  }

  @Override
  public String toString() {
    return domain.name();
  }
}
