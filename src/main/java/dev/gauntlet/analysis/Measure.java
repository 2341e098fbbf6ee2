package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.text.Names;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the user has chosen to rank solvers by. {@link Criteria} turns the measure into numbers.
 *
 * @param name one of the standard measures, a column of runs.csv, or a metric
 * @param sense whether lower or higher is better for a column or a metric; each standard measure
 *     has a fixed sense
 * @param isDefault whether the user has chosen no measure, in which case contest points come first
 */
public record Measure(String name, Sense sense, boolean isDefault) {
  public static final Measure RELATIVE = new Measure("relative", Sense.MIN, true);

  private static final List<String> STANDARD =
      List.of("relative", "total", "solved", "time", "nodes", TimeToSolution.NAME);
  private static final Pattern WITH_SENSE = Pattern.compile("(?i)(.+):(min|max)");

  /** A measure that the user has chosen. */
  public Measure(String name, Sense sense) {
    this(name, sense, false);
  }

  /** Reads {@code NAME}, {@code NAME:min} or {@code NAME:max}. */
  public static Measure parse(String text) {
    Matcher parts = WITH_SENSE.matcher(text.strip());
    return parts.matches()
        ? new Measure(
            parts.group(1), parts.group(2).equalsIgnoreCase("max") ? Sense.MAX : Sense.MIN)
        : new Measure(text.strip(), Sense.MIN);
  }

  /**
   * Returns this measure with its name spelt as in the results of the given folders.
   *
   * @throws InputException if no folder has such a column or metric
   */
  public Measure foundIn(Collection<LoadedFolder> folders) {
    Set<String> names = new LinkedHashSet<>(STANDARD);
    names.addAll(Trial.columnNames());
    if (!names.contains(name)) {
      folders.forEach(folder -> names.addAll(folder.metrics().names()));
    }
    return new Measure(Names.find("measure", name, names, each -> each), sense, isDefault);
  }

  /** The column or metric that the measure is computed from. */
  public String column() {
    return switch (name) {
      case "relative", "total", "solved" -> "score";
      case "time", TimeToSolution.NAME -> "wall_ms";
      default -> name;
    };
  }

  /** Whether a lower or a higher value of {@link #column} is better on an instance. */
  public Sense columnSense(InstanceRow instance) {
    return column().equals("score") ? instance.sense() : sense;
  }
}
