package dev.gauntlet.cli;

import dev.gauntlet.analysis.Comparison;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.Study;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.report.ComparisonTable;
import dev.gauntlet.text.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description =
        "Test whether solvers are better than a baseline, within a results folder or across several.",
    footer = "  gauntlet compare results/001-slide results/002-slide --baseline a-star --by size")
final class CompareCommand extends Subcommand {
  private static final Parameter<String> FORMAT =
      Parameter.choice("--format", List.of("text", "csv", "markdown", "latex"), "");

  @Parameters(paramLabel = "DIR", arity = "1..*", description = "Results folders.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "LABEL",
      required = true,
      description = "The solver to compare with; if several folders have it, that of the first.")
  private String baseline = "";

  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description = "A column or a metric. Default: violations, then score.")
  private String metric = "";

  @Option(
      names = "--higher-is-better",
      description = "For --metric. By default lower is, but a score has its own sense.")
  private boolean higherIsBetter;

  @Option(
      names = "--by",
      paramLabel = "FEATURE",
      description = "Also compare for each value of a feature, or for each set.")
  private Optional<String> feature = Optional.empty();

  @Option(names = "--format", paramLabel = "text|csv|markdown|latex", description = "Default text.")
  private String format = "text";

  @Option(
      names = "--fail-on-regression",
      description = "Exit with 1 if a solver is significantly worse.")
  private boolean isGate;

  @Override
  public Integer call() {
    String style = FORMAT.parse(format);
    List<Comparison> comparisons =
        Comparison.of(Study.of(folders, registry()), baseline, new Measure(metric, higherIsBetter));
    if (comparisons.stream()
        .flatMap(each -> each.findings().stream())
        .allMatch(finding -> finding.duel().pairs().isEmpty())) {
      throw new InputException("no other solver has run an instance that '" + baseline + "' has");
    }
    boolean isKnown =
        comparisons.stream()
            .flatMap(each -> each.entrants().stream())
            .anyMatch(
                entrant ->
                    entrant.trials().stream()
                        .anyMatch(trial -> !Double.isNaN(entrant.figure(metric, trial))));
    if (!metric.isEmpty() && !isKnown) {
      throw new InputException("no run has a column or metric '" + Names.shortened(metric) + "'")
          .at("--metric");
    }
    for (Comparison comparison : comparisons) {
      print(
          new ComparisonTable(comparison, feature.map(comparison::by).orElse(Map.of())),
          style,
          comparisons.indexOf(comparison) == 0);
    }
    return isGate
            && comparisons.stream()
                .flatMap(each -> each.findings().stream())
                .anyMatch(finding -> finding.verdict() < 0)
        ? Gauntlet.CHECK_FAILED
        : 0;
  }

  private void print(ComparisonTable table, String style, boolean isFirst) {
    switch (style) {
      case "csv" -> out().print((isFirst ? table.tidy().csvHeader() : "") + table.tidy().csvRows());
      case "markdown" -> table.sheets().forEach(sheet -> out().println(sheet.markdown()));
      case "latex" -> table.sheets().forEach(sheet -> out().println(sheet.latex()));
      default -> out().println(table.text());
    }
    if (!style.equals("text")) {
      Stream.concat(table.remarks().stream(), table.warnings().stream()).forEach(this::note);
    }
  }
}
