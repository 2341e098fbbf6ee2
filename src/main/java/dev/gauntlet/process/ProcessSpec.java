package dev.gauntlet.process;

import dev.gauntlet.api.Budget;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to start an outside process, and what it may use.
 *
 * @param words the program and its arguments
 * @param folder the working folder
 * @param input the file for its standard input, or null for no input
 * @param timeNanos the wall time after which it is killed, or {@link Budget#UNLIMITED}
 * @param memoryBytes the memory of all its processes together, or {@link Budget#UNLIMITED}
 * @param mergesStreams whether its standard error goes to its standard output
 * @param outputFiles files that it prints to, to which the limit on output also applies
 */
public record ProcessSpec(
    List<String> words,
    File folder,
    @Nullable File input,
    long timeNanos,
    long memoryBytes,
    boolean mergesStreams,
    List<File> outputFiles)
    implements Serializable {
  /** The maximum number of bytes that a process may print on standard output. */
  public static final int MAX_OUTPUT_BYTES = 64 << 20;

  /** Copies the lists, so that they can be serialized. */
  public ProcessSpec {
    words = List.copyOf(words);
    outputFiles = List.copyOf(outputFiles);
  }

  /** A launch with no input, and no limit on time or memory. */
  public static ProcessSpec of(List<String> words, Path folder) {
    return new ProcessSpec(
        words,
        folder.toAbsolutePath().toFile(),
        null,
        Budget.UNLIMITED,
        Budget.UNLIMITED,
        false,
        List.of());
  }

  public ProcessSpec withInput(Path file) {
    return new ProcessSpec(
        words, folder, file.toFile(), timeNanos, memoryBytes, mergesStreams, outputFiles);
  }

  public ProcessSpec withTimeLimit(long nanos) {
    return new ProcessSpec(words, folder, input, nanos, memoryBytes, mergesStreams, outputFiles);
  }

  public ProcessSpec withMemoryLimit(long bytes) {
    return new ProcessSpec(words, folder, input, timeNanos, bytes, mergesStreams, outputFiles);
  }

  public ProcessSpec withMergedStreams() {
    return new ProcessSpec(words, folder, input, timeNanos, memoryBytes, true, outputFiles);
  }

  /** Returns a launch of another command, with the same input and limits as this one. */
  public ProcessSpec replacedBy(List<String> command, Path workingFolder, List<File> printsTo) {
    return new ProcessSpec(
        command, workingFolder.toFile(), input, timeNanos, memoryBytes, mergesStreams, printsTo);
  }
}
