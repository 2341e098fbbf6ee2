package dev.gauntlet.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.api.InputException;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Slurm's commands, and how their output reads. None of them needs an accounting database. */
final class Slurm {
  /** Variables that would hide tasks from a command, or make it wait. */
  private static final Pattern IGNORED_VARIABLES =
      Pattern.compile("(SQUEUE|SCANCEL|SINFO)_.*|SBATCH_(WAIT|ERROR)");

  private static final Pattern JOB_ID = Pattern.compile("(?m)^(\\d+)(;.*)?$");
  private static final Pattern ARRAY_LIMIT =
      Pattern.compile("(?i)(?:MaxArraySize\\s*=\\s*|max_array_tasks=)(\\d+)");
  private static final Pattern TIME = Pattern.compile("(?:(?:(\\d+)-)?(\\d+):)?(\\d+):(\\d+)");

  /** The states that a job never leaves. One that is unknown here counts as alive. */
  private static final Set<String> FINAL_STATES =
      Set.of(
          "BOOT_FAIL",
          "CANCELLED",
          "COMPLETED",
          "DEADLINE",
          "FAILED",
          "NODE_FAIL",
          "OUT_OF_MEMORY",
          "PREEMPTED",
          "REVOKED",
          "TIMEOUT");

  private final Map<String, String> environment;

  /**
   * A task of a job array.
   *
   * @param id the array's id and the task's index, as in {@code 12_3}
   * @param state as Slurm spells it
   * @param reason why it is in that state, or {@code None}
   */
  record Task(String id, String state, String reason) {
    static Task parse(String line) throws IOException {
      String[] cells = line.strip().split("\\|", 3);
      if (cells.length < 3) {
        throw new IOException("squeue printed a line that is no task: " + line);
      }
      return new Task(cells[0], cells[1], cells[2]);
    }

    boolean isAlive() {
      return !FINAL_STATES.contains(state);
    }

    boolean hasFailed() {
      return state.equals("FAILED");
    }

    /** Its state in words, with the reason if it waits. */
    String condition() {
      return state.toLowerCase(Locale.ROOT).replace('_', ' ')
          + (state.equals("PENDING") && !reason.equals("None") ? " (" + reason + ")" : "");
    }
  }

  /** The cluster that commands reach in this environment. */
  Slurm(Map<String, String> environment) {
    if (environment.containsKey("SBATCH_CLUSTERS")) {
      throw new InputException("Gauntlet can follow a job only on the local cluster; unset this")
          .at("SBATCH_CLUSTERS");
    }
    this.environment = environment;
  }

  /** The most tasks that an array may have. */
  int maxArraySize() throws IOException, InterruptedException {
    return maxArraySize(run(List.of("scontrol", "show", "config")));
  }

  static int maxArraySize(String configuration) {
    int size =
        ARRAY_LIMIT
            .matcher(configuration)
            .results()
            .mapToInt(limit -> Integer.parseInt(limit.group(1)))
            .min()
            .orElse(0);
    if (size == 0) {
      throw new InputException("this cluster allows no job arrays; use --shard in jobs of your own")
          .at("--slurm");
    }
    return size;
  }

  /** The minutes that a job may have in all of some partitions, or in the default one. */
  long maxMinutes(Optional<String> partitions) throws IOException, InterruptedException {
    return maxMinutes(
        run(List.of("sinfo", "--noheader", "--all", "--format=%P|%l")),
        partitions.or(() -> Optional.ofNullable(environment.get("SBATCH_PARTITION"))));
  }

  static long maxMinutes(String listing, Optional<String> partitions) {
    Map<String, Long> limits = new LinkedHashMap<>();
    long ofDefault = Long.MAX_VALUE;
    for (String line : listing.lines().filter(each -> each.contains("|")).toList()) {
      String[] cells = line.strip().split("\\|", 2);
      limits.put(cells[0].replaceFirst("\\*$", ""), minutes(cells[1]));
      ofDefault = cells[0].endsWith("*") ? minutes(cells[1]) : ofDefault;
    }
    return partitions.stream()
        .flatMap(Pattern.compile(",")::splitAsStream)
        .mapToLong(
            name -> Names.find("partition", name, limits.entrySet(), Map.Entry::getKey).getValue())
        .min()
        .orElse(ofDefault);
  }

  /** Reads {@code days-hours:minutes:seconds}, in which what is 0 may be left off the front. */
  private static long minutes(String text) {
    Matcher time = TIME.matcher(text);
    if (!time.matches()) {
      return Long.MAX_VALUE;
    }
    IntToLongFunction part = group -> Long.parseLong(requireNonNullElse(time.group(group), "0"));
    return Math.max(1, (part.applyAsLong(1) * 24 + part.applyAsLong(2)) * 60 + part.applyAsLong(3));
  }

  /** Submits a script, and returns the job's id. */
  String submit(List<String> options, Path script, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("sbatch", "--parsable"));
    command.addAll(options);
    command.add(script.toString());
    command.addAll(arguments);
    try {
      return jobId(run(command));
    } catch (IOException e) {
      String message = requireNonNullElse(e.getMessage(), "sbatch failed");
      if (isOutage(message)) {
        throw e;
      }
      throw new InputException(message);
    }
  }

  /** Whether the controller failed to answer, which is no refusal: it may even have the job. */
  static boolean isOutage(String message) {
    return Stream.of("Socket timed out", "Unable to contact slurm controller", "Zero Bytes were")
        .anyMatch(message::contains);
  }

  static String jobId(String output) throws IOException {
    Matcher id = JOB_ID.matcher(output);
    if (!id.find()) {
      throw new IOException("sbatch named no job: " + output.strip());
    }
    return id.group(1);
  }

  /**
   * The tasks of the jobs of a name, as far as Slurm remembers them. Unlike an id, a name that it
   * has forgotten is no error, and is known before the job is.
   */
  List<Task> tasks(String name) throws IOException, InterruptedException {
    String listing =
        run(
            List.of(
                "squeue",
                "--noheader",
                "--all",
                "--array",
                "--states=all",
                "--name=" + name,
                "--format=%i|%T|%r"));
    List<Task> tasks = new ArrayList<>();
    for (String line : listing.lines().filter(each -> !each.isBlank()).toList()) {
      tasks.add(Task.parse(line));
    }
    return tasks;
  }

  /** Tells the jobs of a name to end, which takes them a moment. */
  void cancel(String name) throws IOException, InterruptedException {
    run(List.of("scancel", "--quiet", "--name=" + name));
  }

  private String run(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.environment().keySet().removeIf(IGNORED_VARIABLES.asMatchPredicate());
    try (TempFolder scratch = new TempFolder()) {
      Path errors = scratch.path().resolve("errors");
      Process process = start(builder.redirectError(errors.toFile()));
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IOException(
            "%s ended with %s\n%s"
                .formatted(
                    command.get(0),
                    ExitStatus.of(process.exitValue()),
                    new String(Files.readAllBytes(errors), UTF_8))
                .strip());
      }
      return output;
    }
  }

  private static Process start(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      throw new InputException(
          "Slurm's "
              + builder.command().get(0)
              + " cannot be started here; go to a login node of the cluster, or use --shard with another scheduler");
    }
  }
}
