package dev.gauntlet.slurm;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Calls Slurm's programs and parses their output. None of the calls needs an accounting database.
 */
final class Slurm {
  private static final Pattern JOB_ID = Pattern.compile("(?m)^(\\d+)(;.*)?$");
  private static final Pattern ARRAY_LIMIT =
      Pattern.compile("(?i)(?:MaxArraySize\\s*=\\s*|max_array_tasks=)(\\d+)");
  private static final Pattern TIME = Pattern.compile("(?:(?:(\\d+)-)?(\\d+):)?(\\d+):(\\d+)");

  private final SlurmCommands commands;
  private final Map<String, String> environment;

  Slurm(SlurmCommands commands, Map<String, String> environment) {
    if (environment.containsKey("SBATCH_CLUSTERS")) {
      throw new InputException("Gauntlet can follow a job only on the local cluster; unset this")
          .at("SBATCH_CLUSTERS");
    }
    this.commands = commands;
    this.environment = environment;
  }

  /** Returns the cluster that this computer belongs to. */
  static Slurm local() {
    return new Slurm(SlurmCommands.installed(), System.getenv());
  }

  /** Asks for the largest number of tasks in an array. */
  int maxArraySize() throws IOException, InterruptedException {
    return maxArraySize(commands.run(List.of("scontrol", "show", "config")));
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

  /**
   * Asks for the smallest time limit of some partitions, or for that of the default partition. The
   * result is empty if there is no limit, or if the cluster hides its partitions, as it does with
   * {@code PrivateData=partitions}.
   */
  Optional<Long> maxMinutes(Optional<String> partitions) throws InterruptedException {
    String listing;
    try {
      listing = commands.run(List.of("sinfo", "--noheader", "--all", "--format=%P|%l"));
    } catch (IOException | InputException hidden) {
      return Optional.empty();
    }
    return maxMinutes(
        listing, partitions.or(() -> Optional.ofNullable(environment.get("SBATCH_PARTITION"))));
  }

  static Optional<Long> maxMinutes(String listing, Optional<String> partitions) {
    Map<String, Optional<Long>> limits = new LinkedHashMap<>();
    Optional<Long> ofDefault = Optional.empty();
    for (String line : listing.lines().filter(each -> each.contains("|")).toList()) {
      String[] cells = line.strip().split("\\|", 2);
      limits.put(cells[0].replaceFirst("\\*$", ""), minutes(cells[1]));
      ofDefault = cells[0].endsWith("*") ? minutes(cells[1]) : ofDefault;
    }
    if (partitions.isEmpty() || limits.isEmpty()) {
      return ofDefault;
    }
    return Pattern.compile(",")
        .splitAsStream(partitions.get())
        .map(name -> Names.find("partition", name, limits.entrySet(), Map.Entry::getKey))
        .flatMap(limit -> limit.getValue().stream())
        .min(Long::compare);
  }

  /** Parses {@code [[days-]hours:]minutes:seconds}. Other text, such as "infinite", is no limit. */
  private static Optional<Long> minutes(String text) {
    Matcher time = TIME.matcher(text);
    if (!time.matches()) {
      return Optional.empty();
    }
    IntToLongFunction part = group -> Long.parseLong(requireNonNullElse(time.group(group), "0"));
    return Optional.of(
        Math.max(1, (part.applyAsLong(1) * 24 + part.applyAsLong(2)) * 60 + part.applyAsLong(3)));
  }

  /**
   * Submits a script, and returns the job's id.
   *
   * @throws InputException if Slurm refuses the job
   * @throws IOException if Slurm does not answer
   */
  String submit(List<String> options, Path script, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("sbatch", "--parsable"));
    command.addAll(options);
    command.add(script.toString());
    command.addAll(arguments);
    try {
      return jobId(commands.run(command));
    } catch (IOException e) {
      String message = requireNonNullElse(e.getMessage(), "sbatch failed");
      if (e instanceof InterruptedIOException || isOutage(message)) {
        throw e;
      }
      throw new InputException(message);
    }
  }

  /**
   * Whether a message says that the controller did not answer. The controller may still have taken
   * the job.
   */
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
   * Lists the tasks of the arrays with a name, as far as Slurm remembers them. The arrays are found
   * by name and not by id, because the name is known before the submission, and {@code squeue}
   * fails on an id that Slurm has forgotten.
   */
  List<ArrayTask> tasks(String name) throws IOException, InterruptedException {
    String listing =
        commands.run(
            List.of(
                "squeue",
                "--noheader",
                "--all",
                "--array",
                "--states=all",
                "--name=" + name,
                "--format=" + ArrayTask.FORMAT));
    List<ArrayTask> tasks = new ArrayList<>();
    for (String line : listing.lines().filter(each -> !each.isBlank()).toList()) {
      tasks.add(ArrayTask.parse(line));
    }
    return tasks;
  }

  /** Signals the arrays with a name to end. This method does not wait until they have ended. */
  void cancel(String name) throws IOException, InterruptedException {
    commands.run(List.of("scancel", "--quiet", "--name=" + name));
  }
}
