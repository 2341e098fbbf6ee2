package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.analysis.compare.RegressionGate;
import dev.gauntlet.api.InputException;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.table.ComparisonCsv;
import dev.gauntlet.report.table.ComparisonTable;
import dev.gauntlet.text.Names;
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

  @Parameters(paramLabel = "DIR", arity = "1..*", description = "Results folders.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "LABEL",
      description =
          "The solver to compare with; if several folders have it, that of the first. Default: the one entered first.")
  private Optional<String> baseline = Optional.empty();

  @Mixin private SelectionFlags selection;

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
          "Exit with 1 if a solver is worse than the baseline, or plainly loses where no test is possible.")
  private boolean isGate;

  @Override
  public Integer call() {
    TableFormat style = TableFormat.parse(format);
    Analysis analysis =
        selection.filterKeeping(baseline).forComparing(selection.read(folders, registry()));
    List<Comparison> comparisons = Comparison.of(analysis, baseline);
    List<PairedResult> results =
        comparisons.stream().flatMap(each -> each.results().stream()).toList();
    if (results.stream().allMatch(result -> result.pair().instanceCount() == 0)) {
      throw new InputException(
          "no other solver has run an instance that "
              + baseline.map(label -> "'" + label + "'").orElse("the first")
              + " has");
    }
    Optional<String> grouping =
        feature.map(name -> Names.find("feature", name, features(comparisons), each -> each));
    Function<Comparison, Map<String, Comparison>> groups =
        comparison -> grouping.map(comparison::by).orElse(Map.of());
    if (style == TableFormat.CSV) {
      ComparisonCsv csv = new ComparisonCsv();
      comparisons.forEach(comparison -> csv.add(comparison, groups.apply(comparison)));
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
                  comparisons.stream()
                      .map(each -> new ComparisonTable(each, groups.apply(each)).titled())
                      .toList(),
                  this::note));
    }
    return isGate ? gate(results) : 0;
  }

  private int gate(List<PairedResult> results) {
    List<String> failures =
        results.stream()
            .flatMap(
                result ->
                    RegressionGate.failure(result)
                        .map(cause -> result.pair().solver().label() + " " + cause)
                        .stream())
            .toList();
    out().flush();
    failures.forEach(failure -> err().println("Regression: " + failure + "."));
    return failures.isEmpty() ? 0 : Gauntlet.CHECK_FAILED;
  }

  private static List<String> features(List<Comparison> comparisons) {
    return comparisons.stream().flatMap(each -> each.features().stream()).distinct().toList();
  }
}
