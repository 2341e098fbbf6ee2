package dev.gauntlet.plugin;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Evaluation;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.Solver;
import dev.gauntlet.search.Extensions;
import dev.gauntlet.search.game.GameSearches;
import dev.gauntlet.search.path.PathSearches;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TempFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The domains and solvers on the class path and in plug-ins. The built-in ones are registered in
 * the same way as the user's.
 */
public final class Registry {
  private final List<Domain<?, ?>> domains = new ArrayList<>();
  private final List<Solver<?, ?>> solvers = new ArrayList<>();
  private final Set<Path> given = new HashSet<>();
  private final List<Plugin> plugins = new ArrayList<>();
  private final List<Path> jars = new ArrayList<>();
  private final Map<Class<?>, String> classHashes = new HashMap<>();
  private ClassLoader loader = Registry.class.getClassLoader();

  /** Loads all that is on the class path. */
  public Registry() {
    reload();
  }

  private static String withLocation(Throwable fault) {
    return fault
        + Stream.of(fault.getStackTrace())
            .filter(frame -> frame.getModuleName() == null)
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
  }

  /** Makes new objects of all domains and solvers, from the classes that are loaded. */
  public void reload() {
    domains.clear();
    solvers.clear();
    try {
      seeingPlugins(
          () -> {
            ServiceLoader.load(Domain.class).forEach(domains::add);
            ServiceLoader.load(Solver.class).forEach(solvers::add);
            return true;
          });
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new InputException(
          "a plug-in cannot be loaded: "
              + e.getMessage()
              + (e.getCause() == null ? "" : "; " + withLocation(ExceptionUtils.getRootCause(e))));
    }
    requireDistinct("domain", domains.stream().map(Domain::name));
    requireDistinct(
        "solver",
        solvers.stream().map(solver -> domain(solver.domain()).name() + "/" + solver.name()));
    seeingPlugins(
        () -> {
          Extensions.requireKnownDomains(domains);
          requireRightTypes();
          return true;
        });
  }

  private void requireRightTypes() {
    for (Solver<?, ?> solver : solvers) {
      typesFor(solver, solver.domain()).ifPresent(types -> types.check(solver));
    }
    for (Heuristic<?> heuristic : ServiceLoader.load(Heuristic.class)) {
      typesFor(heuristic, heuristic.domain())
          .ifPresent(types -> types.check(Heuristic.class, heuristic, heuristic.name()));
    }
    for (Evaluation<?> evaluation : ServiceLoader.load(Evaluation.class)) {
      typesFor(evaluation, evaluation.domain())
          .ifPresent(types -> types.check(Evaluation.class, evaluation, evaluation.name()));
    }
  }

  /**
   * The types that the user's code must have. Gauntlet's own is not checked, to save time at the
   * start.
   */
  private Optional<DomainTypes> typesFor(Object code, String domain) {
    return isFromPlugin(code.getClass()) || ClassHashes.isUsersOwn(code.getClass())
        ? domains.stream()
            .filter(each -> each.name().equals(domain))
            .findFirst()
            .map(DomainTypes::of)
        : Optional.empty();
  }

  private static boolean isFromPlugin(Class<?> type) {
    return type.getClassLoader() != Registry.class.getClassLoader();
  }

  private static void requireDistinct(String kind, Stream<String> names) {
    Set<String> seen = new HashSet<>();
    Optional<String> repeated = names.filter(name -> !seen.add(name)).findFirst();
    if (repeated.isPresent()) {
      throw new InputException(
          "a plug-in's " + kind + " has the name of another: " + repeated.get());
    }
  }

  /** The searches look for heuristics and evaluations through the thread's class loader. */
  private <T> T seeingPlugins(Supplier<T> work) {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    try {
      return work.get();
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  /** Adds the user's jars and source files, except those that it has already. */
  public void load(List<SettingValue> files) {
    Map<Boolean, List<SettingValue>> bySource =
        files.stream()
            .filter(file -> given.add(file.path().toAbsolutePath().normalize()))
            .collect(Collectors.partitioningBy(file -> file.text().endsWith(".java")));
    bySource.getOrDefault(false, List.of()).forEach(file -> add(Plugin.ofJar(file, loader)));
    Optional.ofNullable(bySource.get(true))
        .filter(sources -> !sources.isEmpty())
        .ifPresent(sources -> add(Plugin.ofSources(sources, jars, loader)));
  }

  private void add(Plugin plugin) {
    try {
      Path jar =
          Files.write(Files.createTempFile(TempFolder.root(), "gauntlet", ".jar"), plugin.jar());
      jar.toFile().deleteOnExit();
      plugins.add(plugin);
      use(List.of(jar));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds jars that register their classes. */
  public void use(List<Path> more) {
    for (Path jar : more) {
      jars.add(jar);
      try {
        loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, loader);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    if (!more.isEmpty()) {
      ExitGuard.around(this::reload);
    }
  }

  public List<Plugin> plugins() {
    return plugins;
  }

  /** Identifies the plug-in code that a solver with these options runs, if it runs any. */
  public Optional<PluginIdentity> pluginIdentity(
      Domain<?, ?> domain, Solver<?, ?> solver, Options options) {
    List<Class<?>> used =
        classesUsed(domain, solver, options).filter(Registry::isFromPlugin).toList();
    return used.isEmpty() ? Optional.empty() : Optional.of(new PluginIdentity(plugins, used));
  }

  /** The hash of the user's classes on the class path, if a solver with these options runs any. */
  public Optional<String> classPathHash(Domain<?, ?> domain, Solver<?, ?> solver, Options options) {
    String hashes =
        classesUsed(domain, solver, options)
            .filter(ClassHashes::isUsersOwn)
            .map(type -> classHashes.computeIfAbsent(type, ClassHashes::of))
            .collect(joining());
    return hashes.isEmpty() ? Optional.empty() : Optional.of(Hashes.shortHash(hashes));
  }

  private Stream<Class<?>> classesUsed(Domain<?, ?> domain, Solver<?, ?> solver, Options options) {
    Stream<Object> named =
        seeingPlugins(
            () ->
                Stream.concat(
                    Extensions.heuristics(domain.name()).stream()
                        .filter(each -> options.given().containsValue(each.name())),
                    Extensions.evaluations(domain.name()).stream()
                        .filter(each -> options.given().containsValue(each.name()))));
    return Stream.concat(Stream.of(domain, solver), named).map(Object::getClass);
  }

  /** The jars of the plug-ins, for another JVM to {@link #use}. */
  public List<Path> jars() {
    return List.copyOf(jars);
  }

  /** All domains. */
  public List<Domain<?, ?>> domains() {
    return List.copyOf(domains);
  }

  /** The domain with this name. */
  public Domain<?, ?> domain(String name) {
    return Names.<Domain<?, ?>>find("domain", name, domains, Domain::name);
  }

  /** A domain's solvers. A registered solver replaces a general search of the same name. */
  @SuppressWarnings("unchecked") // A solver's types are those of the domain that it names.
  public <I, A> List<Solver<I, A>> solvers(Domain<I, A> domain) {
    Map<String, Solver<I, A>> byName = new LinkedHashMap<>();
    if (domain instanceof SearchDomain<I, A> searchable) {
      seeingPlugins(() -> PathSearches.of(searchable))
          .forEach(solver -> byName.put(solver.name(), solver));
    }
    if (domain instanceof GameDomain<I, A> game) {
      seeingPlugins(() -> GameSearches.of(game))
          .forEach(solver -> byName.put(solver.name(), solver));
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
