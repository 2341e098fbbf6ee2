package dev.gauntlet.divisor;

import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.Runner;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Plans experiments from flags, on a machine that is the same everywhere. */
public final class Plans {
  public static final Machine MACHINE = new Machine("desk", "cpu", 2, 4096, "system", "java");

  private Plans() {}

  /** Reads flags such as {@code "seeds 3"}: a key, a space and its value. */
  public static Settings flags(String... flags) {
    Map<Setting, List<SettingValue>> values = new EnumMap<>(Setting.class);
    for (String flag : flags) {
      String[] parts = flag.split(" ", 2);
      Setting key = Names.find("flag", parts[0], List.of(Setting.values()), Setting::toString);
      values.computeIfAbsent(key, any -> new ArrayList<>()).add(SettingValue.ofFlag(key, parts[1]));
    }
    return new Settings(values);
  }

  public static Planner planner() {
    return new Planner(new Registry(), MACHINE);
  }

  /**
   * Saves numbers as {@code numbers.txt} in a folder, and plans them with results in {@code out}.
   */
  public static Experiment of(Path folder, String numbers, String... flags) throws IOException {
    Path file = Files.writeString(folder.resolve("numbers.txt"), numbers.replace(',', '\n'));
    Stream<String> defaults =
        Stream.of("domain divisor", "problems " + file, "out " + folder.resolve("out"));
    return planner().plan(flags(Stream.concat(Stream.of(flags), defaults).toArray(String[]::new)));
  }

  /** Runs an experiment without a report, and returns the rows of its folder. */
  public static List<RunRow> run(Experiment experiment) throws IOException, InterruptedException {
    try (FolderLock folder = FolderLock.of(experiment)) {
      new Runner(experiment, new PrintWriter(Writer.nullWriter()), false).run(folder, "run");
      return ResultsFolder.read(folder.path()).runs();
    }
  }

  /** A cost from its values, in the order of the columns. */
  @SuppressWarnings("EnumOrdinal") // The values are in the order of the columns.
  public static Cost cost(double... values) {
    return Cost.of(column -> values[column.ordinal()]);
  }

  /** Opens a results folder for a whole experiment. */
  public static ResultsWriter writer(FolderLock lock, Experiment experiment, String command)
      throws IOException {
    return new ResultsWriter(
        lock, experiment, Manifest.Launch.of(experiment, command), lock.path(), key -> true);
  }
}
