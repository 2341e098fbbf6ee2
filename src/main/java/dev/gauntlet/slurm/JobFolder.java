package dev.gauntlet.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.process.Commands;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.ClassPath;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TempFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The folder {@code .slurm/} in a results folder, which exists from the submission of a job until
 * it is collected. The folder holds the plan, the state, the batch script, a copy of Gauntlet, and
 * a results folder for each shard.
 *
 * @param results the results folder
 */
record JobFolder(Path results) {
  private static final int LOG_LINES_SHOWN = 8;

  /**
   * The batch script. The script's arguments are shard numbers, and the task with index i takes
   * argument i + 1. So the indices stay below the cluster's array size, whichever shards are
   * submitted.
   */
  private static final String SCRIPT =
      """
      #!/bin/sh
      shift "$SLURM_ARRAY_TASK_ID"
      cd %s
      java=%s
      [ -x "$java" ] || java=java
      exec "$java" -XX:+UseSerialGC -Xmn32m -XX:MaxRAMPercentage=90 %s "$1"
      """;

  private Path path() {
    return results.toAbsolutePath().resolve(".slurm");
  }

  private Path planFile() {
    return path().resolve("plan.json");
  }

  private Path stateFile() {
    return path().resolve("state.json");
  }

  Path script() {
    return path().resolve("task.sh");
  }

  Path shard(int number) {
    return path().resolve("shards").resolve(Integer.toString(number));
  }

  /** The folder for the output of the tasks. This folder is kept when the job is collected. */
  Path logs() {
    return ResultsFolder.logsOf(results.toAbsolutePath()).resolve("slurm");
  }

  boolean exists() {
    return Files.exists(planFile());
  }

  JobPlan plan() {
    return JobPlan.read(planFile());
  }

  JobState state() {
    return Files.exists(stateFile())
        ? JsonFiles.read(stateFile(), JobState.class)
        : JobState.initial(plan().shards());
  }

  void write(JobState state) throws IOException {
    JsonFiles.write(stateFile(), state);
  }

  /**
   * Divides the work into a new number of shards. Before this call, all tasks must have ended and
   * the shards must have been merged.
   */
  void setShards(int shards) throws IOException {
    JobPlan.writeShards(planFile(), shards);
  }

  /**
   * Writes the job's files. The plan is written last, because a job counts as existing as soon as
   * its plan file exists.
   */
  void create(JobPlan plan, JobState state) throws IOException {
    Files.createDirectories(path());
    write(state);
    String script =
        SCRIPT.formatted(
            Commands.quoted(List.of(Path.of("").toAbsolutePath().toString())),
            Commands.quoted(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString())),
            Commands.quoted(
                List.of(
                    "-cp",
                    classPath(),
                    ShardTask.class.getName(),
                    results.toAbsolutePath().toString())));
    AtomicFile.write(script(), script, Stream.empty());
    plan.write(planFile());
  }

  /**
   * Returns the class path of a task. Gauntlet's jar is copied, because the nodes may not see the
   * original, and the user may replace it while tasks wait.
   */
  private String classPath() throws IOException {
    List<Path> entries = ClassPath.entries();
    if (entries.size() > 1 || !Files.isRegularFile(entries.get(0))) {
      return entries.stream().map(Path::toString).collect(joining(File.pathSeparator));
    }
    Path copy = path().resolve("gauntlet.jar");
    AtomicFile.write(copy, stream -> Files.copy(entries.get(0), stream));
    return copy.toString();
  }

  /** The bytes of the inputs that a task may read. */
  long inputBytes() throws IOException {
    return list(ResultsFolder.inputsOf(results)).stream()
        .mapToLong(file -> file.toFile().length())
        .sum();
  }

  /**
   * Lists the folders of the shards that have begun. The content of each folder is also listed,
   * because that makes a network file system refresh its cache.
   */
  List<Path> shards() throws IOException {
    List<Path> begun = new ArrayList<>();
    for (Path shard : list(path().resolve("shards"))) {
      if (!list(shard).isEmpty() && ResultsFolder.isAt(shard)) {
        begun.add(shard);
      }
    }
    return begun;
  }

  /**
   * Deletes the shards in one step, so that no shard is left half deleted if the process is killed.
   */
  void deleteShards() throws IOException {
    if (Files.exists(path().resolve("shards"))) {
      try (TempFolder bin = new TempFolder(path())) {
        Files.move(path().resolve("shards"), bin.path().resolve("shards"));
      }
    }
  }

  void delete() throws IOException {
    try (TempFolder bin = new TempFolder(results)) {
      Files.move(path(), bin.path().resolve("job"));
    }
  }

  /** Quotes the name and the last lines of the newest log. */
  String lastLogLines() throws IOException {
    Optional<Path> log =
        list(logs()).stream().max(comparingLong(file -> file.toFile().lastModified()));
    if (log.isEmpty()) {
      return "No task has left a log in " + logs() + ". Do the nodes see that folder?";
    }
    List<String> lines = new String(Files.readAllBytes(log.get()), UTF_8).lines().toList();
    return log.get()
        + " ends:"
        + lines.stream()
            .skip(Math.max(0, lines.size() - LOG_LINES_SHOWN))
            .map(line -> "\n  " + Names.printable(line))
            .collect(joining());
  }

  private static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted(comparing(Path::toString, Names.NATURAL_ORDER)).toList();
    }
  }
}
