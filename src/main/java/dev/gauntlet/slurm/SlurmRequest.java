package dev.gauntlet.slurm;

import dev.gauntlet.api.InputException;
import dev.gauntlet.process.Commands;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of the cluster.
 *
 * @param partition one partition, or several with commas between; null for the default
 * @param options further words for {@code sbatch}
 */
public record SlurmRequest(@Nullable String partition, List<String> options) {
  private static final Pattern RESERVED =
      Pattern.compile(
          "(?s)(--(array|job-name|output|error|chdir|wrap|wait|clusters?|test-only|quiet)(?==|$)|-[aJoeDWMQ]).*");
  private static final Pattern PARTITION = Pattern.compile("(?s)--partition(=.*)?|-p.*");
  private static final Pattern MEMORY = Pattern.compile("(?s)--mem(-per-[cg]pu)?(=.*)?");
  private static final Pattern TIME = Pattern.compile("(?s)--time(=.*)?|-t.*");

  /**
   * The options that say how the threads of a core are used. Slurm ignores {@code --hint} when one
   * of these options is given.
   */
  private static final Pattern THREADS =
      Pattern.compile(
          "(?s)--(hint|(threads|ntasks)-per-core|cores-per-socket|sockets-per-node|extra-node-info)(=.*)?|-B.*");

  /** Splits each text into words, and refuses options that would hide the tasks from Gauntlet. */
  public static SlurmRequest of(Optional<String> partition, List<String> texts) {
    try {
      return new SlurmRequest(
          partition.orElse(null), texts.stream().flatMap(text -> words(text).stream()).toList());
    } catch (InputException e) {
      throw e.at("--sbatch");
    }
  }

  private static List<String> words(String text) {
    List<String> words = Commands.split(text);
    for (int index = 0; index < words.size(); index++) {
      String word = words.get(index);
      Matcher reserved = RESERVED.matcher(word);
      if (reserved.matches()) {
        throw new InputException(
            reserved.group(1) + " would keep Gauntlet from following its tasks");
      }
      if (PARTITION.matcher(word).matches()) {
        throw new InputException("give the partition with Gauntlet's own --partition");
      }
      if (!word.startsWith("-")
          && (index == 0 || !words.get(index - 1).matches("-\\w|--[\\w-]+"))) {
        throw new InputException(
            "expected an option such as --qos=long, not '" + Names.shortened(word) + "'");
      }
    }
    return words;
  }

  /** Whether the user has chosen the time of a task. */
  boolean setsTime() {
    return has(TIME);
  }

  private boolean has(Pattern option) {
    return options.stream().anyMatch(option.asMatchPredicate());
  }

  /**
   * Returns the options that ask for a task's resources. The user's own options replace Gauntlet's.
   * Slurm's "CPU" is a hardware thread, so {@code --hint} is needed to give each job a whole core.
   */
  List<String> resources(int cores, long memoryMb, long minutes) {
    List<String> words = new ArrayList<>(List.of("--cpus-per-task=" + cores));
    if (!has(THREADS)) {
      words.add("--hint=nomultithread");
    }
    if (!has(MEMORY)) {
      words.add("--mem=" + memoryMb + "M");
    }
    if (!setsTime()) {
      words.add("--time=" + minutes);
    }
    if (partition != null) {
      words.add("--partition=" + partition);
    }
    words.addAll(options);
    return words;
  }
}
