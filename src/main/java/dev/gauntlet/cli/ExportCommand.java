package dev.gauntlet.cli;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.analysis.Submission;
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
  @Parameters(paramLabel = "DIR", description = "A results folder.")
  private Path folder = Path.of("");

  @Mixin private StoredChoice choice;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write a file for each instance into this folder instead.")
  private Optional<Path> destination = Optional.empty();

  @Override
  public Integer call() throws IOException {
    LoadedFolder loaded = new LoadedFolder(folder, registry());
    Manifest.SetEntry set = choice.set(loaded);
    try (Submission submission = new Submission(loaded, set.source(), choice.solvers(set))) {
      if (destination.isPresent()) {
        writeFiles(submission, destination.get(), loaded.folder());
      } else if (needsJsonLines(submission)) {
        submission
            .places()
            .forEach(number -> out().print(AnswerFile.jsonLine(number, submission.answer(number))));
        out().flush();
      } else {
        IntStream.rangeClosed(1, submission.set().size())
            .forEach(number -> out().print(submission.answer(number) + "\n"));
        out().flush();
      }
      err()
          .println(
              "Exported "
                  + submission.places().count()
                  + " of "
                  + Numbers.counted(submission.set().size(), "instance")
                  + ".");
      if (submission.dropped() > 0) {
        note("the answers do not all fit the budgets; left out: " + submission.dropped());
      }
      submission.standing().map(RankingChapter::describe).ifPresent(err()::println);
    }
    return 0;
  }

  /**
   * Plain lines cannot tell apart answers that span lines, even if the domain does not declare
   * them.
   */
  private static boolean needsJsonLines(Submission submission) {
    return Capabilities.of(submission.set().domain()).answersSpanLines()
        ? submission.set().size() > 1
        : submission
            .places()
            .mapToObj(submission::answer)
            .anyMatch(answer -> answer.contains("\n") || answer.contains("\r"));
  }

  /**
   * Writes a file for each answer, and deletes the files of this set's last export that have no
   * successor. A file that holds a stored answer to its instance is from an export, even if no
   * record lists it.
   */
  private static void writeFiles(Submission submission, Path destination, ResultsFolder results)
      throws IOException {
    SetSource set = submission.set().source();
    List<String> names = AnswerFileNames.of(submission.set());
    String lineEnd = Capabilities.of(submission.set().domain()).isVerbatim() ? "" : "\n";
    Map<Integer, List<RunRow>> runs =
        results.runs().stream()
            .filter(run -> run.key().instance().isIn(set))
            .collect(groupingBy(run -> run.key().instance().place()));
    String kind = "export-" + Hashes.shortHash(set.domain() + " " + set.name());
    try (OutputFolder output = new OutputFolder(destination, kind, results.inputs());
        Answers stored =
            results.answers(
                output.hasRecord()
                    ? Stream.empty()
                    : runs.values().stream().flatMap(List::stream))) {
      for (int number : submission.places().toArray()) {
        String name = names.get(number - 1);
        SystemEncoding.require(name);
        output.adopt(
            name,
            () ->
                runs.getOrDefault(number, List.of()).stream()
                    .flatMap(run -> stored.find(run.id()).stream())
                    .map(answer -> Hashes.sha256(Bytes.fromText(answer + lineEnd))));
        output.write(
            name, stream -> stream.write(Bytes.fromText(submission.answer(number) + lineEnd)));
      }
      output.commit();
    }
  }
}
