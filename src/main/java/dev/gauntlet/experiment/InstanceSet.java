package dev.gauntlet.experiment;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The instances of a file or a folder, by their place from 1. Through it the harness works with a
 * domain without knowing its types.
 *
 * @param <I> the instance type
 */
public final class InstanceSet<I> {
  private final Domain<I, ?> domain;
  private final SetSource source;
  private final List<Problem<I>> problems = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private Optional<Contest> contest = Optional.empty();

  /** Reads a set, whose files are opened by their hashes. */
  public InstanceSet(
      Domain<I, ?> domain, SetSource source, Function<String, TextFile.Opener> byHash) {
    this.domain = domain;
    this.source = source;
    for (SetSource.InputFile file : source.files()) {
      ProblemSet<I> read =
          domain.read(
              new TextFile(file.path(), byHash.apply(file.sha256())), new Options(source.with()));
      if (read.problems().isEmpty()) {
        throw new InputException("the file holds no instance").at(file.path());
      }
      problems.addAll(read.problems());
      notes.addAll(read.notes());
      if (source.files().size() == 1) {
        contest = read.contest();
      } else if (read.contest().isPresent()) {
        notes.add(source.name() + ": rules for a whole file do not apply to a folder of files");
      }
    }
  }

  /** Reads a set from a folder that holds each of its files under its hash. */
  public static <I> InstanceSet<I> fromCopies(Domain<I, ?> domain, SetSource source, Path copies) {
    return new InstanceSet<>(
        domain, source, hash -> () -> Files.newInputStream(copies.resolve(hash)));
  }

  public Domain<I, ?> domain() {
    return domain;
  }

  public SetSource source() {
    return source;
  }

  public int size() {
    return problems.size();
  }

  /** What the user should know about how the files were read. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  public Optional<Contest> contest() {
    return contest;
  }

  public I instance(int place) {
    return problems.get(place - 1).instance();
  }

  public String name(int place) {
    String name = Names.printable(problems.get(place - 1).name());
    return name.isEmpty() ? Integer.toString(place) : name;
  }

  /** The places of the instances that go by each name, in lower case. */
  public Map<String, List<Integer>> placesByName() {
    return IntStream.rangeClosed(1, size())
        .boxed()
        .collect(groupingBy(place -> name(place).toLowerCase(Locale.ROOT)));
  }

  /** A hash that two instances share if they are the same problem, however they were saved. */
  public String fingerprint(int place) {
    return Hashes.shortHash(domain.identity(instance(place)));
  }

  public Map<String, String> features(int place) {
    return domain.features(instance(place));
  }

  public Sense sense(int place) {
    return domain.sense(instance(place));
  }

  public Verdict judge(int place, String answer) {
    return domain.judge(instance(place), answer);
  }

  public String draw(int place) {
    return domain.draw(instance(place));
  }

  public List<String> play(int place, String answer) {
    return domain.play(instance(place), answer);
  }
}
