package dev.gauntlet.cli;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.BestAnswers;
import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.problems.AnswerFile;
import dev.gauntlet.problems.AnswerFileNames;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.report.chapter.RankingChapter;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.SystemEncoding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Print the best answers in the domain's own format: line k answers instance k.",
    footer = "  gauntlet export results/001-slide > answers.txt")
final class ExportCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = FolderNames.ONE)
  private Path folder = Path.of("");

  @Mixin private SetAndSolverFlags choice;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write a file for each instance into this folder instead.")
  private Optional<Path> destination = Optional.empty();

  @Override
  public Integer call() throws IOException {
    LoadedFolder loaded = new LoadedFolder(folder(folder), registry());
    Manifest.SetEntry set = choice.set(loaded);
    try (BestAnswers bestAnswers = new BestAnswers(loaded, set.source(), choice.solvers(set))) {
      if (destination.isPresent()) {
        writeFiles(bestAnswers, destination.get(), loaded.folder());
      } else if (needsJsonLines(bestAnswers)) {
        bestAnswers
            .instanceNumbers()
            .forEach(
                number -> out().print(AnswerFile.jsonLine(number, bestAnswers.answer(number))));
        out().flush();
      } else {
        IntStream.rangeClosed(1, bestAnswers.set().size())
            .forEach(number -> out().print(bestAnswers.answer(number) + "\n"));
        out().flush();
      }
      err()
          .println(
              "Exported "
                  + bestAnswers.instanceNumbers().count()
                  + " of "
                  + Numbers.counted(bestAnswers.set().size(), "instance")
                  + ".");
      if (bestAnswers.dropped() > 0) {
        note("the answers do not all fit the budgets; left out: " + bestAnswers.dropped());
      }
      bestAnswers.standing().map(RankingChapter::describe).ifPresent(err()::println);
    }
    return 0;
  }

  /**
   * Plain lines cannot tell apart answers that span lines, even if the domain does not declare
   * them.
   */
  private static boolean needsJsonLines(BestAnswers bestAnswers) {
    return Capabilities.of(bestAnswers.set().domain()).answersSpanLines()
        ? bestAnswers.set().size() > 1
        : bestAnswers
            .instanceNumbers()
            .mapToObj(bestAnswers::answer)
            .anyMatch(answer -> answer.contains("\n") || answer.contains("\r"));
  }

  /**
   * Writes a file for each answer, and deletes the files of this set's last export that have no
   * successor. A file that holds a stored answer to its instance is from an export, even if no
   * record lists it.
   */
  private static void writeFiles(BestAnswers bestAnswers, Path destination, ResultsFolder results)
      throws IOException {
    SetSource set = bestAnswers.set().source();
    List<String> names = AnswerFileNames.of(bestAnswers.set());
    String lineEnd = Capabilities.of(bestAnswers.set().domain()).isVerbatim() ? "" : "\n";
    Map<Integer, List<RunRow>> runs =
        results.runs().stream()
            .filter(run -> run.key().instance().isIn(set))
            .collect(groupingBy(run -> run.key().instance().number()));
    String kind = "export-" + Hashes.shortHash(set.domain() + " " + set.name());
    try (OutputFolder output = new OutputFolder(destination, kind, results.inputs());
        Answers stored =
            results.answers(
                output.hasRecord()
                    ? Stream.empty()
                    : runs.values().stream().flatMap(List::stream))) {
      for (int number : bestAnswers.instanceNumbers().toArray()) {
        String name = names.get(number - 1);
        SystemEncoding.require(name);
        output.adopt(
            name,
            () ->
                runs.getOrDefault(number, List.of()).stream()
                    .flatMap(run -> stored.find(run.id()).stream())
                    .map(answer -> Hashes.sha256(Bytes.fromText(answer + lineEnd))));
        output.write(
            name, stream -> stream.write(Bytes.fromText(bestAnswers.answer(number) + lineEnd)));
      }
      output.commit();
    }
  }
}
