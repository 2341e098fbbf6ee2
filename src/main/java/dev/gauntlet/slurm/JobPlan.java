package dev.gauntlet.slurm;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.ErrorMessages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * All that the tasks of a job, and whoever collects it, need to know.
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
  private static final JsonMapper JSON = new JsonMapper();

  static JobPlan read(Path file) {
    try (InputStream stream = Files.newInputStream(file)) {
      return JSON.readValue(stream, JobPlan.class);
    } catch (JsonProcessingException e) {
      throw new InputException(
              "the file is damaged, or of another version of Gauntlet: " + e.getOriginalMessage())
          .at(file.toString());
    } catch (IOException e) {
      throw ErrorMessages.unreadable(file.toString(), e);
    }
  }

  void write(Path file) throws IOException {
    AtomicFile.write(file, stream -> stream.write(JSON.writeValueAsBytes(this)));
  }
}
