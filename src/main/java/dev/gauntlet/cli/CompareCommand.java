package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.analysis.compare.RegressionGate;
import dev.gauntlet.analysis.match.MatchComparison;
import dev.gauntlet.analysis.select.ResultFilter;
import dev.gauntlet.api.InputException;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.table.ComparisonCsv;
import dev.gauntlet.report.table.ComparisonTable;
import dev.gauntlet.report.table.MatchComparisonTable;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TempFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description =
        "Test whether solvers are better than a baseline, within a results folder or across several.",
    footer = "  gauntlet compare results/001-slide results/002-slide --baseline a-star --by size")
final class CompareCommand extends Subcommand {

  @Parameters(paramLabel = "DIR", arity = "1..*", description = FolderNames.SEVERAL)
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "LABEL",
      description =
          "The solver to compare with; if several folders have it, that of the first. Default: the one entered first; for the gate, each solver's own first version.")
  private Optional<String> baseline = Optional.empty();

  @Option(
      names = "--consecutive",
      description =
          "Compare each solver with the same one in the folder before, and not with one baseline.")
  private boolean isConsecutive;

  @Mixin private SelectionFlags selection;
  @Mixin private EffortFlags effort;

  @Option(
      names = "--by",
      paramLabel = "FEATURE",
      description = "Also compare for each value of a feature, or for each set.")
  private Optional<String> feature = Optional.empty();

  @Option(names = "--format", paramLabel = "text|csv|markdown|latex", description = "Default text.")
  private String format = "text";

  @Option(
      names = "--fail-on-regression",
      description =
          "Exit with 1 if a solver is worse than the baseline in score, time or nodes, or plainly loses where no test is possible.")
  private boolean isGate;

  @Override
  public Integer call() throws IOException, InterruptedException {
    TableFormat style = TableFormat.parse(format);
    if (isConsecutive && baseline.isPresent()) {
      throw new InputException(
              "each solver's baseline is the one before it, so leave out --baseline")
          .at("--consecutive");
    }
    Analysis analysis =
        selection
            .filterKeeping(baseline)
            .forComparing(selection.read(folders(folders), registry()));
    List<MatchComparison> matches =
        isConsecutive ? List.of() : MatchComparison.of(analysis, baseline);
    List<Comparison> stored = comparisons(analysis, !matches.isEmpty());
    List<String> failures = new ArrayList<>();
    try (TempFolder scratch = new TempFolder()) {
      List<Comparison> comparisons =
          effort.reruns() ? rerun(stored, new Reruns(this, scratch.path())) : stored;
      print(comparisons, matches, style);
      if (isGate) {
        // A rerun covers only the instances that all solvers have run, and would hide the others.
        failures.addAll(
            failures(
                stored,
                result -> RegressionGate.blindness(result.pair()).filter(any -> effort.reruns())));
        failures.addAll(failures(comparisons, RegressionGate::failure));
        matches.forEach(match -> failures.addAll(match.gateFailures()));
      }
    }
    out().flush();
    failures.forEach(failure -> err().println("Regression: " + failure + "."));
    return failures.isEmpty() ? 0 : Gauntlet.CHECK_FAILED;
  }

  /**
   * The comparisons of the batches. It is an error that they have nothing to compare, unless the
   * matches have.
   */
  private List<Comparison> comparisons(Analysis analysis, boolean hasMatches) {
    boolean hasBaseline =
        baseline
            .map(
                label ->
                    analysis.solvers().stream()
                        .anyMatch(
                            solver ->
                                label.equals(solver.label()) || label.equals(solver.storedLabel())))
            .orElse(true);
    if (hasMatches && !hasBaseline) {
      return List.of();
    }
    List<Comparison> comparisons;
    if (isConsecutive) {
      comparisons = Comparison.consecutive(analysis, effort.tolerance());
    } else if (isGate && baseline.isEmpty()) {
      comparisons = Comparison.ofVersions(analysis, effort.tolerance());
    } else {
      comparisons = Comparison.of(analysis, baseline, effort.tolerance());
    }
    if (!hasMatches
        && comparisons.stream()
            .flatMap(each -> each.results().stream())
            .allMatch(result -> result.pair().instanceCount() == 0)) {
      throw new InputException(
          isConsecutive
              ? "no solver has run an instance that it has also run in the folder before"
              : "no other solver has run an instance that "
                  + baseline.map(label -> "'" + label + "'").orElse("the first")
                  + " has");
    }
    return comparisons;
  }

  private List<Comparison> rerun(List<Comparison> stored, Reruns reruns)
      throws IOException, InterruptedException {
    if (stored.isEmpty()) {
      throw new InputException(
              "only the solvers of a batch can be run again, not the players of a match")
          .at("--rerun");
    }
    List<Comparison> fresh = new ArrayList<>();
    for (Comparison comparison : stored) {
      List<SolverResults> met =
          comparison.solvers().stream()
              .filter(solver -> solver.instanceIds().anyMatch(comparison.baseline()::hasRun))
              .toList();
      if (met.size() > 1) {
        ResultFilter filter = new ResultFilter(List.of(), selection.filter().conditions());
        Optional<String> label = Optional.of(comparison.baseline().label());
        fresh.addAll(
            reruns.run(
                met,
                comparison.criteria().measure(),
                results -> Comparison.of(filter.forComparing(results), label, effort.tolerance())));
      }
    }
    return fresh;
  }

  private void print(
      List<Comparison> comparisons, List<MatchComparison> matches, TableFormat style) {
    List<MatchComparisonTable> matchTables =
        matches.stream().map(MatchComparisonTable::new).toList();
    Optional<String> grouping =
        feature.map(name -> Names.find("feature", name, features(comparisons), each -> each));
    Function<Comparison, Map<String, Comparison>> groups =
        comparison -> grouping.map(comparison::by).orElse(Map.of());
    if (style == TableFormat.CSV) {
      ComparisonCsv csv = new ComparisonCsv();
      comparisons.forEach(comparison -> csv.add(comparison, groups.apply(comparison)));
      matchTables.forEach(table -> table.csvRows().forEach(csv::add));
      matches.forEach(match -> match.warnings().forEach(this::note));
      comparisons.stream()
          .flatMap(
              each ->
                  Stream.concat(
                      new ComparisonTable(each, Map.of()).remarks().stream(),
                      each.warnings().stream()))
          .distinct()
          .forEach(this::note);
      out().print(csv.text());
    } else {
      out()
          .print(
              style.write(
                  Stream.concat(
                          comparisons.stream()
                              .map(each -> new ComparisonTable(each, groups.apply(each)).titled()),
                          matchTables.stream().map(MatchComparisonTable::titled))
                      .toList(),
                  this::note));
    }
  }

  private static List<String> failures(
      List<Comparison> comparisons, Function<PairedResult, Optional<String>> check) {
    return comparisons.stream()
        .flatMap(comparison -> comparison.results().stream())
        .flatMap(
            result ->
                check
                    .apply(result)
                    .map(cause -> result.pair().solver().label() + " " + cause)
                    .stream())
        .toList();
  }

  private static List<String> features(List<Comparison> comparisons) {
    return comparisons.stream().flatMap(each -> each.features().stream()).distinct().toList();
  }
}
