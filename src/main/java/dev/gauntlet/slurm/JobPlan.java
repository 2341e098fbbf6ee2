package dev.gauntlet.slurm;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.results.folder.Manifest;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The plan of a job, which its tasks and {@code collect} read.
 *
 * @param name the name of its job arrays, which no other job has
 * @param shards the number of shards
 * @param request what to ask of the cluster
 * @param launch the command that submitted it
 * @param resume the command that runs whatever the job leaves undone
 * @param experiment what is to be run
 */
record JobPlan(
    String name,
    int shards,
    SlurmRequest request,
    Manifest.Launch launch,
    String resume,
    FrozenExperiment experiment) {
  static JobPlan read(Path file) {
    return JsonFiles.read(file, JobPlan.class);
  }

  void write(Path file) throws IOException {
    JsonFiles.write(file, this);
  }

  /**
   * Changes the number of shards in a stored plan. The rest stays as it was written, because the
   * tasks read it with the version of Gauntlet that submitted the job.
   */
  static void writeShards(Path file, int shards) throws IOException {
    JsonFiles.write(file, JsonFiles.read(file, ObjectNode.class).put("shards", shards));
  }
}
