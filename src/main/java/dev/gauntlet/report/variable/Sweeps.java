package dev.gauntlet.report.variable;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Quantity;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins the solvers that differ only in one option or limit into one series. */
public final class Sweeps {
  private static final List<Limit> LIMITS =
      List.of(
          new Limit(Setting.TIME_LIMIT, "time_limit_ms", Quantity.TIME, 1e6),
          new Limit(Setting.NODE_LIMIT, "node_limit", Quantity.COUNT, 1),
          new Limit(Setting.MEMORY_LIMIT, "memory_limit_mb", Quantity.MEMORY, 1));

  private Sweeps() {}

  /** A limit that can be swept, with its column and the divisor that gives the column's unit. */
  private record Limit(Setting setting, String column, Quantity quantity, double divisor) {
    double of(SolverResults solver) {
      return solver
          .definition()
          .setting(setting)
          .map(text -> quantity.parse(text) / divisor)
          .orElse(Double.NaN);
    }
  }

  /** The field of the limit that has a flag of this name. */
  public static Optional<TrialField> limit(String name) {
    Map<SolverResults, Double> values = new ConcurrentHashMap<>();
    return LIMITS.stream()
        .filter(limit -> limit.setting.toString().equals(name))
        .findFirst()
        .map(
            limit ->
                Variables.numberField(
                    name,
                    TrialField.Source.OPTION,
                    (solver, trial) -> values.computeIfAbsent(solver, limit::of)));
  }

  /**
   * Finds the numeric options and limits in which some solvers differ that are otherwise the same.
   * Returns the name of each, with the name of its variable; the two differ if a column has the
   * name.
   */
  public static Map<String, String> in(Section section) {
    Variables variables = new Variables(section);
    Map<String, String> sweeps = new TreeMap<>();
    Stream.concat(
            section.solvers().stream().flatMap(solver -> solver.options().keySet().stream()),
            LIMITS.stream().map(limit -> limit.setting.toString()))
        .distinct()
        .forEach(
            name -> {
              List<List<SolverResults>> lines =
                  lines(section.solvers(), name).stream().filter(line -> line.size() > 1).toList();
              if (!lines.isEmpty()) {
                Variable plain = variables.find(name);
                Variable option =
                    plain.field().source() == TrialField.Source.OPTION
                        ? plain
                        : variables.find(qualified(name));
                if (lines.stream().anyMatch(line -> differ(line, option))) {
                  sweeps.put(name, option.name());
                }
              }
            });
    return sweeps;
  }

  private static boolean differ(List<SolverResults> line, Variable option) {
    return line.stream()
            .mapToDouble(solver -> valueOf(solver, option))
            .filter(Double::isFinite)
            .distinct()
            .count()
        > 1;
  }

  private static double valueOf(SolverResults solver, Variable option) {
    return solver.trials().stream()
        .limit(1)
        .mapToDouble(trial -> option.value(solver, trial))
        .findFirst()
        .orElse(Double.NaN);
  }

  /**
   * A series for each solver; or, if the variable is an option or a limit, for each sweep of it.
   */
  public static List<Series> series(List<SolverResults> solvers, Variable variable) {
    Optional<String> option = optionOf(solvers, variable);
    if (option.isEmpty()) {
      return Series.perSolver(solvers);
    }
    List<SolverResults> withOption =
        solvers.stream()
            .filter(
                solver ->
                    solver.trials().stream()
                        .anyMatch(trial -> !variable.field().text(solver, trial).isEmpty()))
            .toList();
    List<List<SolverResults>> lines =
        lines(withOption, option.get()).stream()
            .map(
                line ->
                    line.stream()
                        .sorted(Comparator.comparingDouble(solver -> valueOf(solver, variable)))
                        .toList())
            .toList();
    return lines.stream().map(line -> new Series(nameOf(line, option.get(), lines), line)).toList();
  }

  /** The option or limit that a variable stands for, as solver definitions name it. */
  private static Optional<String> optionOf(List<SolverResults> solvers, Variable variable) {
    Stream<String> limits =
        LIMITS.stream()
            .filter(
                limit -> List.of(limit.column, limit.setting.toString()).contains(variable.name()))
            .map(limit -> limit.setting.toString());
    Stream<String> options =
        solvers.stream()
            .filter(any -> variable.field().source() == TrialField.Source.OPTION)
            .flatMap(solver -> solver.options().keySet().stream())
            .filter(
                name -> variable.name().equals(name) || variable.name().equals(qualified(name)));
    return Stream.concat(limits, options).findFirst();
  }

  /** The name that finds an option even if a column has its name. */
  private static String qualified(String option) {
    return "option." + option;
  }

  private static Collection<List<SolverResults>> lines(List<SolverResults> solvers, String option) {
    return solvers.stream()
        .collect(
            groupingBy(
                solver -> solver.definition().without(option),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  /**
   * Names a line as in {@code beam:width=*} if no other line has its solver, and else after the
   * labels of its ends.
   */
  private static String nameOf(
      List<SolverResults> line, String option, List<List<SolverResults>> lines) {
    SolverResults first = line.get(0);
    if (line.size() == 1) {
      return first.label();
    }
    Optional<String> solver = first.definition().solverName();
    boolean isOnlyLineOfSolver =
        lines.stream()
                .filter(other -> other.get(0).definition().solverName().equals(solver))
                .count()
            == 1;
    return solver.isPresent() && isOnlyLineOfSolver && first.options().containsKey(option)
        ? solver.get() + ":" + option + "=*"
        : first.label() + " to " + line.get(line.size() - 1).label();
  }
}
