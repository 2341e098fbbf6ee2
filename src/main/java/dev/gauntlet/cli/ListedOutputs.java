package dev.gauntlet.cli;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.OutputEntry;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The charts and tables that an experiment file lists. They are checked before the first run. */
final class ListedOutputs {
  private final List<Listed> outputs = new ArrayList<>();

  /** The entry that writes each file. */
  private final Map<Path, OutputEntry> writers = new HashMap<>();

  private record Listed(OutputEntry entry, SelectionFlags selection, Action action) {}

  private interface Action {
    void write(Analysis unfiltered, PrintWriter out, Consumer<String> notes) throws IOException;
  }

  ListedOutputs(List<OutputEntry> entries) {
    for (OutputEntry entry : entries) {
      outputs.add(
          switch (entry.kind()) {
            case CHART -> chart(entry);
            case TABLE -> table(entry);
          });
    }
  }

  private Listed chart(OutputEntry entry) {
    ChartFlags flags = parse(entry, new ChartFlags());
    at(entry, flags::check);
    List<Path> files =
        entry.keys().stream()
            .filter(key -> key.name().equalsIgnoreCase("out"))
            .flatMap(key -> key.values().stream())
            .map(entry.base()::resolve)
            .toList();
    for (Path file : files) {
      claim(file, entry);
      claim(Path.of(FilenameUtils.removeExtension(file.toString()) + ".csv"), entry);
    }
    return new Listed(
        entry,
        flags.selection(),
        (analysis, out, notes) -> {
          flags.write(analysis, entry.base()::resolve, notes);
          files.forEach(file -> out.println("Chart: " + file));
        });
  }

  private Listed table(OutputEntry entry) {
    TableFlags flags = parse(entry, new TableFlags());
    at(entry, flags::check);
    flags.file().ifPresent(file -> claim(entry.base().resolve(file), entry));
    return new Listed(
        entry,
        flags.selection(),
        (analysis, out, notes) -> flags.write(analysis, entry.base()::resolve, out, notes));
  }

  private void claim(Path file, OutputEntry entry) {
    OutputEntry first = writers.computeIfAbsent(file.toAbsolutePath().normalize(), any -> entry);
    if (!first.equals(entry)) {
      throw new InputException(
              "the entry at %s writes %s too; give another out".formatted(first.place(), file))
          .at(entry.place());
    }
  }

  /** Fills in an object of flags from the keys of an entry. */
  private static <T> T parse(OutputEntry entry, T flags) {
    CommandLine parser =
        new CommandLine(flags).setExpandAtFiles(false).setAllowOptionsAsOptionParameters(true);
    Map<String, OptionSpec> options = new TreeMap<>();
    parser
        .getCommandSpec()
        .optionsMap()
        .forEach((flag, option) -> options.put(flag.substring("--".length()), option));
    List<String> arguments = new ArrayList<>();
    for (OutputEntry.Key key : entry.keys()) {
      try {
        String name = Names.find("key", key.name(), options.keySet(), each -> each);
        if (key.values().size() != 1 && !requireNonNull(options.get(name)).isMultiValue()) {
          throw new InputException(name + " takes one value");
        }
        key.values().forEach(value -> arguments.add("--" + name + "=" + value));
      } catch (InputException e) {
        throw e.at(key.place());
      }
    }
    try {
      parser.parseArgs(arguments.toArray(String[]::new));
    } catch (ParameterException e) {
      throw new InputException(String.valueOf(e.getMessage())).at(entry.place());
    }
    return flags;
  }

  private static void at(OutputEntry entry, Runnable check) {
    try {
      check.run();
    } catch (InputException e) {
      throw e.at(entry.place());
    }
  }

  /**
   * Writes them all. One that cannot be made does not stop the others.
   *
   * @throws InputException at the end, with every fault
   */
  void write(Analysis analysis, PrintWriter out, Consumer<String> notes) throws IOException {
    List<String> faults = new ArrayList<>();
    for (Listed output : outputs) {
      try {
        output.action().write(output.selection().ranked(analysis), out, notes);
      } catch (InputException e) {
        faults.add(e.at(output.entry().place()).getMessage());
      }
    }
    if (!faults.isEmpty()) {
      throw new InputException(String.join("\n", faults));
    }
  }
}
