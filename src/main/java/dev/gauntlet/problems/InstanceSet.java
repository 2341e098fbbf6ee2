package dev.gauntlet.problems;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.capability.Attachment;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.capability.ScoredByProgram;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The instances of a file or a folder, by instance number from 1. This class lets the harness use a
 * domain without knowing its types.
 *
 * @param <I> the instance type
 */
public final class InstanceSet<I> {
  /** The limit for the instances of one set. */
  public static final int MAX_INSTANCES = 1_000_000;

  private final Domain<I, ?> domain;
  private final SetSource source;
  private final List<Problem<I>> problems = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Map<String, Solver<I, ?>> solvers = new HashMap<>();
  private Optional<Contest> contest = Optional.empty();

  private final Map<String, List<Integer>> numbersByName = new HashMap<>();
  private final List<FileSpan> files = new ArrayList<>();
  private final String[] fingerprints;
  private boolean mayJudge = true;

  /** The instance numbers that come from one file. */
  private record FileSpan(String path, int first, int last) {}

  /**
   * Reads a set.
   *
   * @param byHash opens a file
   * @param companionAt finds a further file that the domain asks for
   */
  public InstanceSet(
      Domain<I, ?> domain,
      SetSource source,
      Function<String, TextFile.Opener> byHash,
      Function<String, Optional<SetSource.InputFile>> companionAt) {
    this.domain = domain;
    Map<String, SetSource.InputFile> companions = new LinkedHashMap<>();
    Function<String, Optional<TextFile.Opener>> neighbours =
        path ->
            Optional.ofNullable(
                    companions.computeIfAbsent(path, key -> companionAt.apply(key).orElse(null)))
                .map(file -> byHash.apply(file.sha256()));
    Map<String, List<String>> passedOver = new LinkedHashMap<>();
    for (SetSource.InputFile file : source.files()) {
      TextFile text = new TextFile(file.path(), byHash.apply(file.sha256()), neighbours);
      ProblemSet<I> read = read(text, source);
      if (read.problems().isEmpty()) {
        passedOver.put(file.sha256(), read.notes());
      } else {
        add(text, read, source);
      }
    }
    companions.values().forEach(needed -> passedOver.remove(needed.sha256()));
    passedOver.values().forEach(notes::addAll);
    if (problems.isEmpty()) {
      throw new InputException(String.join("; ", notes));
    }
    fingerprints = new String[problems.size()];
    this.source =
        new SetSource(
            source.domain(),
            source.name(),
            source.with(),
            source.rules(),
            source.files(),
            List.copyOf(companions.values()));
  }

  /** A file without instances is skipped only if its domain gives a note that says why. */
  private ProblemSet<I> read(TextFile file, SetSource source) {
    ProblemSet<I> read = domain.read(file, new Options(source.with()));
    if (read.problems().isEmpty() && read.notes().isEmpty()) {
      throw new InputException("the file holds no instance").at(file.path());
    }
    return read;
  }

  private void add(TextFile file, ProblemSet<I> read, SetSource source) {
    files.add(
        new FileSpan(file.path(), problems.size() + 1, problems.size() + read.problems().size()));
    problems.addAll(read.problems());
    if (problems.size() > MAX_INSTANCES) {
      throw new InputException(
              "the set has more than the limit of " + Numbers.counted(MAX_INSTANCES, "instance"))
          .at(file.path());
    }
    notes.addAll(read.notes());
    warnings.addAll(read.warnings());
    Optional<Contest> rules =
        Capabilities.of(domain)
            .contest(file, read.problems().stream().map(Problem::instance).toList());
    if (source.files().size() == 1) {
      contest = rules;
    } else if (rules.isPresent()) {
      notes.add(source.name() + ": rules for a whole file do not apply to a folder of files");
    }
  }

  /** Reads a set from a folder that holds each of its files under its hash. */
  public static <I> InstanceSet<I> fromCopies(Domain<I, ?> domain, SetSource source, Path copies) {
    return new InstanceSet<>(
        domain,
        source,
        hash -> TextFile.openerOf(copies.resolve(hash)),
        path -> source.companions().stream().filter(file -> file.path().equals(path)).findFirst());
  }

  /**
   * Keeps the judge from running a command among the set's options. This is for a set from a
   * results folder, whose commands the user has not typed.
   */
  public void distrustCommands() {
    mayJudge =
        domain.parameters().stream()
            .noneMatch(option -> option.isCommand() && source.with().containsKey(option.name()));
  }

  /** Whether {@link #judge} may be called. */
  public boolean mayJudge() {
    return mayJudge;
  }

  /** Whether its programs run under a tester. */
  public boolean hasTester() {
    return Capabilities.of(domain).tester(instance(1)).isPresent();
  }

  /** Whether its scores come from a tester, which gives them while the program runs. */
  public boolean isScoredByTester() {
    return Capabilities.of(domain)
        .tester(instance(1))
        .filter(ScoredByProgram.Tester::givesScore)
        .isPresent();
  }

  void addNote(String note) {
    notes.add(note);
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

  /** Warnings about problems in the files that may make results wrong. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  public Optional<Contest> contest() {
    return contest;
  }

  public I instance(int number) {
    return problems.get(number - 1).instance();
  }

  public String name(int number) {
    String name = Names.printable(problems.get(number - 1).name());
    return name.isEmpty() ? Integer.toString(number) : name;
  }

  /**
   * The numbers of the instances with this name, in either case, with or without a file's ending.
   */
  public synchronized List<Integer> numbersCalled(String name) {
    if (numbersByName.isEmpty()) {
      numbersByName.putAll(
          IntStream.rangeClosed(1, size())
              .boxed()
              .collect(groupingBy(number -> name(number).toLowerCase(Locale.ROOT))));
    }
    String plain = name.toLowerCase(Locale.ROOT);
    return numbersByName.getOrDefault(
        plain, numbersByName.getOrDefault(TextFile.of(plain, "").stem(), List.of()));
  }

  /** The numbers of the instances in each file whose path ends with this name or path. */
  List<Integer> numbersInFile(String name) {
    String ending = "/" + name.replace('\\', '/');
    return files.stream()
        .filter(file -> ("/" + file.path.replace('\\', '/')).endsWith(ending))
        .flatMap(file -> IntStream.rangeClosed(file.first, file.last).boxed())
        .toList();
  }

  /** The text that an outside program reads for an instance. */
  public String programInput(int number) {
    Capabilities<I> capabilities = Capabilities.of(domain);
    String text = domain.instanceText(capabilities.forSolver(instance(number)));
    return capabilities.isVerbatim() || text.endsWith("\n") ? text : text + "\n";
  }

  /** The text of a stored answer as a file, without what the harness has added to it. */
  public String programOutput(int number, String answer) {
    Capabilities<I> capabilities = Capabilities.of(domain);
    return capabilities
        .tester(instance(number))
        .map(tester -> tester.outputIn(answer))
        .orElse(capabilities.isVerbatim() ? answer : answer + "\n");
  }

  /** The best-known score that the problem file gives, or else the catalogue; or NaN. */
  public double bestKnown(int number) {
    double stated = problems.get(number - 1).bestKnown();
    return Double.isNaN(stated) ? PublishedScores.of(this, number) : stated;
  }

  /** A hash that two instances share if they are the same problem, however they were saved. */
  public synchronized String fingerprint(int number) {
    if (fingerprints[number - 1] == null) {
      fingerprints[number - 1] =
          Hashes.shortHash(Capabilities.of(domain).identity(instance(number)));
    }
    return fingerprints[number - 1];
  }

  public Map<String, String> features(int number) {
    return domain.features(instance(number));
  }

  public Sense sense(int number) {
    return domain.sense(instance(number));
  }

  public Verdict judge(int number, String answer) {
    return judge(number, answer, picture -> {});
  }

  /** Judges an answer, and passes on each picture that the user's scorer draws of it. */
  public Verdict judge(int number, String answer, Consumer<Attachment> pictures) {
    if (!mayJudge) {
      throw new InputException(
          "a command that is stored in a results folder is never run; to judge an answer, give the scorer with --with");
    }
    return Capabilities.of(domain).judge(instance(number), answer, pictures);
  }

  /** Lets a solver of this domain refuse an instance. */
  public void check(int number, String solver, Options options, Registry registry) {
    solvers
        .computeIfAbsent(solver, name -> registry.solver(domain, name))
        .check(Capabilities.of(domain).forSolver(instance(number)), options);
  }

  /** The text of one of the domain's views. */
  public String view(String flag, int number, Optional<String> answer, String value) {
    return Capabilities.of(domain).views().stream()
        .filter(view -> view.flag().equals(flag))
        .findFirst()
        .orElseThrow(
            () -> new InputException("--" + flag + " is not for the domain " + domain.name()))
        .writer()
        .write(instance(number), answer, value);
  }

  public Map<String, Verdict.Valid> parts(int number, String answer) {
    return Capabilities.of(domain).parts(instance(number), answer);
  }

  public String draw(int number) {
    return domain.draw(instance(number));
  }

  public List<String> play(int number, String answer) {
    return domain.drawFrames(instance(number), answer);
  }
}
