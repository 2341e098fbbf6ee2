package dev.gauntlet.analysis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The numbered results folders of a working folder, with each solver scored against the best ever
 * seen.
 */
public final class History {
  private static final Pattern NUMBERED = Pattern.compile("\\d+-(.*)");

  private final List<Entry> entries = new ArrayList<>();
  private final InstanceIds contents = new InstanceIds();
  private final BestSeen bestEver = new BestSeen();

  /**
   * One solver in one folder.
   *
   * @param folder the folder's name
   * @param launch the last command that wrote to it
   * @param solver the solver's label
   * @param trials its trials
   */
  public record Entry(String folder, Manifest.Launch launch, String solver, List<Trial> trials) {
    public double meanScore() {
      return NanStatistics.mean(trials.stream().mapToDouble(trial -> trial.result().score()));
    }
  }

  /**
   * Reads the folders whose names, after the number, pass a test. One that cannot be read costs a
   * note.
   */
  public History(Path parent, Predicate<String> names, Registry registry, Consumer<String> notes) {
    Stream.ofNullable(parent.toFile().list())
        .flatMap(Stream::of)
        .sorted(Names.NATURAL_ORDER)
        .filter(name -> NUMBERED.matcher(name).matches() && names.test(experimentOf(name)))
        .forEach(
            name -> {
              try {
                add(name, new LoadedFolder(parent.resolve(name), registry, contents));
              } catch (InputException e) {
                notes.accept("left out " + e.getMessage());
              }
            });
  }

  /** The name of a numbered folder without its number. */
  public static String experimentOf(String folder) {
    return NUMBERED.matcher(folder).replaceFirst("$1");
  }

  private void add(String name, LoadedFolder archive) {
    Manifest manifest = archive.folder().manifest();
    Map<List<String>, List<Trial>> bySolver = new LinkedHashMap<>();
    for (Manifest.SetEntry set : manifest.sets()) {
      set.solvers()
          .keySet()
          .forEach(
              solver ->
                  bySolver
                      .computeIfAbsent(
                          List.of(set.source().domain(), solver), key -> new ArrayList<>())
                      .addAll(archive.trials(set.source(), solver)));
    }
    bySolver.values().removeIf(List::isEmpty);
    bySolver.forEach(
        (key, trials) -> {
          entries.add(
              new Entry(
                  name,
                  manifest.launches().get(manifest.launches().size() - 1),
                  key.get(1),
                  trials));
          trials.forEach(bestEver::offer);
        });
  }

  /** The entries, the oldest first. */
  public List<Entry> entries() {
    return entries;
  }

  /** An entry's mean {@link Relative} score, in percent. */
  public double relative(Entry entry) {
    return NanStatistics.mean(byInstance(entry).values().stream().mapToDouble(share -> share));
  }

  private Map<Integer, Double> byInstance(Entry entry) {
    return entry.trials.stream()
        .collect(groupingBy(Trial::content, Collectors.averagingDouble(bestEver::relative)));
  }

  /**
   * For each solver of a folder, how it differs from the last run of the same instances and from
   * the best.
   */
  public List<String> changes(String folder) {
    List<String> lines = new ArrayList<>();
    for (Entry now : entries.stream().filter(entry -> entry.folder.equals(folder)).toList()) {
      List<Entry> earlier = closestBefore(now);
      List<Entry> namesakes =
          earlier.stream().filter(entry -> entry.solver.equals(now.solver)).toList();
      (namesakes.isEmpty() ? earlier : namesakes)
          .stream()
              .reduce((older, newer) -> newer)
              .ifPresent(last -> lines.add(change(now, "the last run", last)));
      earlier.stream()
          .min(comparingDouble(entry -> differences(now, entry).average().orElse(0)))
          .ifPresent(best -> lines.add(change(now, "the best ever", best)));
    }
    return lines;
  }

  /** The earlier entries that share the most instances with one, so no quick trial stands in. */
  private List<Entry> closestBefore(Entry now) {
    TreeMap<Long, List<Entry>> byShared =
        entries.stream()
            .takeWhile(entry -> !entry.folder.equals(now.folder))
            .collect(
                groupingBy(
                    entry -> differences(now, entry).count(), TreeMap::new, Collectors.toList()));
    byShared.remove(0L);
    return byShared.isEmpty() ? List.of() : byShared.lastEntry().getValue();
  }

  private DoubleStream differences(Entry now, Entry before) {
    Map<Integer, Double> old = byInstance(before);
    return byInstance(now).entrySet().stream()
        .filter(each -> old.containsKey(each.getKey()))
        .mapToDouble(each -> each.getValue() - requireNonNull(old.get(each.getKey())));
  }

  private String change(Entry now, String role, Entry before) {
    double[] differences = differences(now, before).toArray();
    return String.format(
        Locale.ROOT,
        "%s against %s (%s, %s): %+.2f%% relative score; better on %d, worse on %d of %s",
        now.solver,
        role,
        before.folder,
        before.solver,
        DoubleStream.of(differences).average().orElse(0),
        DoubleStream.of(differences).filter(each -> each > 0).count(),
        DoubleStream.of(differences).filter(each -> each < 0).count(),
        Numbers.counted(differences.length, "instance"));
  }
}
