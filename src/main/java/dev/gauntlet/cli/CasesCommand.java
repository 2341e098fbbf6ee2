package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.select.Case;
import dev.gauntlet.api.InputException;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.table.CaseTable;
import dev.gauntlet.results.folder.ResultsFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cases",
    description =
        "List the cases of a results folder: all, or the worst, the slowest or the failed.",
    footer = "  gauntlet cases --worst 5 --where n=50..100")
final class CasesCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", arity = "0..1", description = FolderNames.ONE + " Default: last.")
  private Path folder = Path.of(FolderNames.LAST);

  @Option(
      names = "--worst",
      paramLabel = "N",
      description = "The N cases with the lowest relative score, failures first.")
  private Optional<Integer> worst = Optional.empty();

  @Option(
      names = "--slowest",
      paramLabel = "N",
      description = "The N cases with the longest wall time.")
  private Optional<Integer> slowest = Optional.empty();

  @Option(names = "--failed", description = "The cases that failed.")
  private boolean failed;

  @Option(names = "--format", paramLabel = "text|csv|markdown|latex", description = "Default text.")
  private String format = "text";

  @Mixin private FilterFlags filter;

  @Override
  public Integer call() throws IOException {
    TableFormat style = TableFormat.parse(format);
    if (Stream.concat(worst.stream(), slowest.stream()).anyMatch(count -> count < 1)) {
      throw new InputException("--worst and --slowest take a number from 1");
    }
    ResultsFolder results = ResultsFolder.read(folder(folder));
    if (results.runs().isEmpty()) {
      throw new InputException("the folder has no runs").at(results.path().toString());
    }
    Analysis analysis = filter.filter().forListing(amongExperiment(results));
    CaseTable.write(
        chosen(Case.allOf(analysis), analysis.references()), analysis, style, out(), this::note);
    out().flush();
    return 0;
  }

  /** Each flag adds its cases to the list. With no flag, the list has all cases. */
  private List<Case> chosen(List<Case> all, References references) {
    if (worst.isEmpty() && slowest.isEmpty() && !failed) {
      return all;
    }
    return Stream.of(
            all.stream().filter(each -> failed && references.isFailure(each.trial())),
            all.stream().sorted(Case.worstFirst(references)).limit(worst.orElse(0)),
            all.stream().sorted(Case.SLOWEST_FIRST).limit(slowest.orElse(0)))
        .flatMap(cases -> cases)
        .distinct()
        .toList();
  }
}
