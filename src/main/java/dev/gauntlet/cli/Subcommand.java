package dev.gauntlet.cli;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.api.InputException;
import dev.gauntlet.output.NumberedFolders;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetLoader;
import dev.gauntlet.report.Report;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** The base of every command, with its two output streams, the registry and its {@link Flags}. */
abstract class Subcommand implements Callable<Integer> {
  private final Flags flags;
  private @Nullable Registry registry;
  private @Nullable Path resultsOut;
  private @Nullable CommandSpec spec;

  Subcommand(Setting... keys) {
    flags =
        new Flags(
            Stream.concat(Stream.of(keys), Stream.of(Setting.PLUGIN))
                .distinct()
                .toArray(Setting[]::new));
  }

  @Spec
  final void declare(CommandSpec spec) {
    this.spec = spec;
    flags.addTo(spec);
    ownOptions().forEach(spec::addOption);
  }

  /** Options that cannot be declared by annotation. */
  Collection<OptionSpec> ownOptions() {
    return List.of();
  }

  /** The registry, with the plug-ins that the flags name once they are parsed. */
  final Registry registry() {
    if (registry == null) {
      registry = new Registry();
    }
    registry.load(flags.settings().all(Setting.PLUGIN));
    return registry;
  }

  /**
   * The settings that the flags give, with a short name in {@code --out} replaced by its folder.
   */
  final Settings settings() {
    Settings given = flags.settings();
    Optional<Path> typed = given.find(Setting.OUT).map(SettingValue::path);
    if (typed.isPresent() && resultsOut == null) {
      resultsOut = folderNames().toWrite(typed.get());
    }
    return resultsOut == null
        ? given
        : given.with(Setting.OUT, SettingValue.ofFlag(Setting.OUT, resultsOut.toString()));
  }

  /**
   * The results folder that an argument names: by its path, its number, {@code last} or {@code
   * best}.
   */
  final Path folder(Path given) {
    return folderNames().toRead(given);
  }

  /**
   * The results folders that some arguments name. Two names of one folder, such as {@code last} and
   * {@code best}, give it once.
   */
  final List<Path> folders(List<Path> given) {
    List<Path> found = given.stream().map(this::folder).toList();
    return found.equals(given) ? given : found.stream().distinct().toList();
  }

  /**
   * Ranks the solvers of one folder. If it is a numbered folder, the references are the best scores
   * in all folders of its experiment, as in {@code history}.
   */
  final Analysis amongExperiment(ResultsFolder results) {
    List<ResultsFolder> others = new ArrayList<>();
    for (Path other : NumberedFolders.siblingsOf(results.path())) {
      try {
        others.add(ResultsFolder.read(other));
      } catch (InputException e) {
        note("left out " + e.getMessage());
      }
    }
    if (!others.isEmpty()) {
      note("100% is the best score in the " + (others.size() + 1) + " folders of this experiment");
    }
    return Analysis.against(results, others, registry());
  }

  final FolderNames folderNames() {
    return new FolderNames(FolderLock.DEFAULT_PARENT, registry(), this::note);
  }

  /** Standard output, for results. */
  final PrintWriter out() {
    return requireNonNull(spec).commandLine().getOut();
  }

  /** Standard error, for progress and notes. */
  final PrintWriter err() {
    return requireNonNull(spec).commandLine().getErr();
  }

  final void note(String note) {
    err().println("note: " + note);
  }

  /** The arguments as they were typed, the command's name first. */
  final List<String> arguments() {
    return requireNonNull(spec).root().commandLine().getParseResult().originalArgs();
  }

  /** Reads the one set that the flags name. */
  final InstanceSet<?> loadSet() {
    List<InstanceSet<?>> sets = new SetLoader(registry()).load(settings());
    if (sets.size() > 1) {
      throw new InputException("this command takes one set at a time").at("--problems");
    }
    sets.get(0).notes().forEach(this::note);
    sets.get(0).warnings().forEach(this::note);
    return sets.get(0);
  }

  /** Prints the rankings of some results folders, and writes their report into a folder. */
  final void report(List<Path> folders, Path destination) throws IOException {
    report(Analysis.of(folders, registry()), destination, ChartLayout.DEFAULT);
  }

  final void report(Analysis analysis, Path destination, ChartLayout layout) throws IOException {
    report(new Report(analysis), destination, layout);
  }

  final void report(Report report, Path destination, ChartLayout layout) throws IOException {
    out().print(report.text());
    out().flush();
    out().println("\nReport: " + report.write(destination, layout, this::note));
  }
}
