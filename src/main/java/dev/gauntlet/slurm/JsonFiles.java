package dev.gauntlet.slurm;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.ErrorMessages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes the JSON files of a {@link JobFolder}. */
final class JsonFiles {
  private static final JsonMapper JSON = new JsonMapper();

  private JsonFiles() {}

  static <T> T read(Path file, Class<T> type) {
    try (InputStream stream = Files.newInputStream(file)) {
      T value = JSON.readValue(stream, type);
      if (value == null) {
        throw new InputException("the file is damaged: it holds only null").at(file.toString());
      }
      return value;
    } catch (JsonProcessingException e) {
      throw new InputException(
              "the file is damaged, or of another version of Gauntlet: " + e.getOriginalMessage())
          .at(file.toString());
    } catch (IOException e) {
      throw ErrorMessages.unreadable(file.toString(), e);
    }
  }

  static void write(Path file, Object value) throws IOException {
    AtomicFile.write(file, stream -> stream.write(JSON.writeValueAsBytes(value)));
  }
}
