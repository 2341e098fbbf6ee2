package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.ResultsWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VisitRecorderTest {
  @TempDir Path folder;

  @Test
  void aSolverThatIgnoresItsBudgetIsKilled() throws IOException {
    Experiment plan = Plans.of(folder, "13", "solver hangs=faulty:fault=hang");
    try (FolderLock lock = FolderLock.of(plan);
        ResultsWriter writer = Plans.writer(lock, plan, "")) {
      writer.append(
          List.of(StoredBatch.run("hangs", plan.batches().get(0).instances().get(0), "13")));
    }
    ResultsFolder results = ResultsFolder.read(folder.resolve("out"));
    assertThat(
            VisitRecorder.record(
                results, results.runs().get(0), new Registry(), TimeUnit.SECONDS.toNanos(1)))
        .isEmpty();
    assertThat(ProcessHandle.current().descendants())
        .noneMatch(process -> process.info().commandLine().orElse("").contains(folder.toString()));
  }
}
