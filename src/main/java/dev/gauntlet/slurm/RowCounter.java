package dev.gauntlet.slurm;

import dev.gauntlet.results.folder.GamesFile;
import dev.gauntlet.results.folder.RunsFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Counts the runs and games of folders that are being written, and reads each byte only once. */
final class RowCounter {
  private final Map<Path, Long> bytesRead = new HashMap<>();
  private final byte[] buffer = new byte[1 << 16];
  private long rows;

  /** Counts the rows that a folder has gained since the last call. */
  void update(Path folder) throws IOException {
    read(folder.resolve(RunsFile.NAME), RunsFile.HEADER);
    read(folder.resolve(GamesFile.NAME), GamesFile.HEADER);
  }

  /** The number of rows seen so far. */
  long rows() {
    return rows;
  }

  private void read(Path path, String header) throws IOException {
    if (!Files.exists(path)) {
      return;
    }
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      file.seek(bytesRead.getOrDefault(path, (long) header.length()));
      for (int count; (count = file.read(buffer)) > 0; ) {
        for (int i = 0; i < count; i++) {
          rows += buffer[i] == '\n' ? 1 : 0;
        }
      }
      bytesRead.put(path, file.getFilePointer());
    }
  }
}
