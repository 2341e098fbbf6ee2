package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.problems.AnswerFile;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code export} writes, {@code check} reads. */
class ExportTest {
  @TempDir Path folder;

  @Test
  void answersThatSpanLinesAreKeptApartThoughTheDomainDoesNotDeclareThem() throws IOException {
    Experiment plan = Plans.of(folder, "4,9", "solver trial");
    Map<Integer, String> answers = Map.of(1, "\n 2\n", 2, " 3 \n");
    try (FolderLock lock = FolderLock.of(plan);
        ResultsWriter writer = Plans.writer(lock, plan, "")) {
      writer.append(
          plan.batches().get(0).instances().stream()
              .map(instance -> StoredBatch.run("trial", instance, answers.get(instance.number())))
              .toList());
    }
    Path lines =
        Files.writeString(
            folder.resolve("answers.jsonl"), Cli.ok("export %s", folder.resolve("out")));
    Cli.ok("export %s --out %s", folder.resolve("out"), folder.resolve("files"));
    InstanceSet<?> set = plan.batches().get(0).sets().get(0);
    assertThat(AnswerFile.read(TextFile.at(lines), set))
        .extracting(AnswerFile.Entry::text)
        .containsExactly(answers.get(1), answers.get(2));
    assertThat(AnswerFile.readFolder(folder.resolve("files"), set))
        .extracting(AnswerFile.Entry::text)
        .containsExactly(answers.get(1), answers.get(2));
    Cli.ok(
        "check --domain divisor --problems %s --answers %s", folder.resolve("numbers.txt"), lines);
  }

  @Test
  void aFileOfSeveralLinesIsOneAnswerIfTheSetHasOneInstance() throws IOException {
    InstanceSet<?> set = Plans.of(folder, "4", "solver trial").batches().get(0).sets().get(0);
    assertThat(AnswerFile.read(TextFile.of("a", "{\"guess\":\r\n 1}\r\n"), set))
        .extracting(AnswerFile.Entry::text)
        .containsExactly("{\"guess\":\n 1}");
  }
}
