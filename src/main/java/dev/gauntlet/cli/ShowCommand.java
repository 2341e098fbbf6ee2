package dev.gauntlet.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.Case;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.View;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.Selection;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "show",
    description =
        "Draw instances and play their answers, from a results folder or from a problem file.",
    footer = {
      "  gauntlet show results/001-slide --only 7",
      "  gauntlet show last --only 0007 --out case",
      "  gauntlet show --problems slide/graded --only 1 --answer RRDD"
    })
final class ShowCommand extends Subcommand {

  @Parameters(paramLabel = "DIR", arity = "0..1", description = FolderNames.ONE)
  private Optional<Path> folder = Optional.empty();

  @Mixin private SetAndSolverFlags choice;

  @Option(names = "--answer", paramLabel = "TEXT", description = "An answer of your own to play.")
  private Optional<String> answer = Optional.empty();

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Replay this game of the folder's matches.")
  private Optional<Integer> game = Optional.empty();

  @Option(
      names = "--moves",
      paramLabel = "MOVES",
      description = "Draw the position of a game after these moves.")
  private Optional<String> moves = Optional.empty();

  private final Map<String, OptionSpec> views = new LinkedHashMap<>();

  @Option(
      names = "--png",
      paramLabel = "FILE",
      description = "Paint each solver's answer and what it visited, side by side.")
  private Optional<Path> picture = Optional.empty();

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description =
          "Write a stored case as plain files: input, output, standard error and pictures. Default: the worst case.")
  private Optional<Path> destination = Optional.empty();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "With --out: the run with this seed. Default: the best run.")
  private Optional<Integer> seed = Optional.empty();

  ShowCommand() {
    super(Setting.DOMAIN, Setting.PROBLEMS, Setting.WITH, Setting.ONLY, Setting.WHERE);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (destination.isPresent()
        && Stream.of(moves, game, answer, picture).anyMatch(Optional::isPresent)) {
      throw new InputException(
              "writes a stored run, so it does not go with --answer, --game, --moves or --png")
          .at("--out");
    }
    if (seed.isPresent() && destination.isEmpty()) {
      throw new InputException("needs --out").at("--seed");
    }
    if (moves.isPresent()) {
      GameRules<?> rules = GameRules.of(settings(), registry());
      out()
          .print(
              rules.draw(new SettingValue(moves.get(), "--moves", Path.of("")).as(rules::moves)));
      return 0;
    }
    if (folder.isPresent()) {
      LoadedFolder loaded = new LoadedFolder(folder(folder.get()), registry());
      if (game.isEmpty()
          && (destination.isPresent()
              || !loaded.folder().runs().isEmpty()
              || loaded.folder().games().isEmpty())) {
        return showStored(loaded);
      }
      GameReplay.play(loaded.folder(), game.orElse(1), registry(), out());
      return 0;
    }
    if (choice.isGiven() || game.isPresent() || picture.isPresent() || destination.isPresent()) {
      throw new InputException("--set, --game, --out, --png and --solver need a results folder");
    }
    int code = 0;
    for (Instance instance : picked(loadSet(), number -> true)) {
      printTitle(instance);
      code = Math.max(code, play(instance, answer, judged(instance, answer)));
    }
    return code;
  }

  @Override
  Collection<OptionSpec> ownOptions() {
    for (Domain<?, ?> domain : registry().domains()) {
      for (View<?> view : Capabilities.of(domain).views()) {
        OptionSpec.Builder option =
            OptionSpec.builder("--" + view.flag())
                .description("For " + domain.name() + ": " + view.description());
        views.put(
            view.flag(),
            (view.placeholder().isEmpty()
                    ? option.arity("0")
                    : option.type(String.class).paramLabel(view.placeholder()))
                .build());
      }
    }
    return views.values();
  }

  private int showStored(LoadedFolder loaded) throws IOException, InterruptedException {
    if (Stream.of(Setting.DOMAIN, Setting.PROBLEMS)
        .anyMatch(key -> settings().find(key).isPresent())) {
      throw new InputException("give a results folder or --problems, not both");
    }
    Manifest.SetEntry set = choice.set(loaded);
    if (destination.isPresent()) {
      writeCases(loaded, set, destination.get());
      return 0;
    }
    Map<Integer, Trial> best = loaded.bestTrials(set.source(), choice.solvers(set));
    List<Instance> picked = picked(load(loaded, set.source()), best::containsKey);
    if (picture.isPresent()) {
      if (picked.size() > 1) {
        throw new InputException("paints one instance; pick it with --only").at("--png");
      }
      new PngExport(loaded, set, registry(), this::note)
          .write(picked.get(0), choice.solvers(set), picture.get());
      return 0;
    }
    int code = 0;
    try (Answers stored = loaded.folder().answers(best.values().stream().map(Trial::best))) {
      for (Instance instance : picked) {
        Optional<RunRow> run = Optional.ofNullable(best.get(instance.number())).map(Trial::best);
        Optional<String> text =
            run.filter(row -> row.result().hasAnswer()).map(row -> stored.of(row.id()));
        printTitle(instance);
        if (answer.isPresent()) {
          code = Math.max(code, play(instance, answer, judged(instance, answer)));
        } else {
          out().println(run.map(ShowCommand::describe).orElse("not run"));
          code =
              Math.max(
                  code,
                  play(
                      instance,
                      text,
                      text.map(each -> storedVerdict(instance, run.orElseThrow(), each))));
        }
      }
    }
    return code;
  }

  /** Writes the best run on each instance that the flags pick, or else the worst case. */
  private void writeCases(LoadedFolder loaded, Manifest.SetEntry entry, Path into)
      throws IOException {
    InstanceSet<?> set = loaded.load(entry.source());
    List<String> solvers = choice.solvers(entry);
    Set<Integer> picked =
        Selection.of(List.of(set), settings()).stream().map(Instance::number).collect(toSet());
    Predicate<Trial> isWanted =
        trial ->
            trial.instance().key().isIn(entry.source())
                && picked.contains(trial.instance().key().number())
                && solvers.contains(trial.best().key().solver())
                && seed.orElse(trial.seed()) == trial.seed();
    Stream<Trial> trials =
        picksInstances()
            ? bestOnEachInstance(
                solvers.stream()
                    .flatMap(solver -> loaded.trials(entry.source(), solver).stream())
                    .filter(isWanted))
            : worst(amongExperiment(loaded.folder()), isWanted).stream();
    List<RunRow> runs = trials.map(Trial::best).toList();
    if (runs.isEmpty()) {
      throw new InputException("the folder has no such run").at(loaded.folder().path().toString());
    }
    List<Path> files = new CaseFiles(loaded.folder(), set).write(runs, into);
    for (RunRow run : runs) {
      out()
          .println(
              run.name()
                  + ", "
                  + describe(run)
                  + (run.result().hasAnswer()
                      ? ", score " + Numbers.exact(run.result().score())
                      : ""));
    }
    files.forEach(out()::println);
  }

  private static Stream<Trial> bestOnEachInstance(Stream<Trial> trials) {
    return trials
        .collect(
            toMap(
                trial -> trial.instance().key().number(),
                trial -> trial,
                (held, other) ->
                    other.result().beats(held.result(), held.instance().sense()) ? other : held,
                TreeMap::new))
        .values()
        .stream();
  }

  private static Optional<Trial> worst(Analysis analysis, Predicate<Trial> isWanted) {
    return Case.allOf(analysis).stream()
        .filter(each -> isWanted.test(each.trial()))
        .min(Case.worstFirst(analysis.references()))
        .map(Case::trial);
  }

  private boolean picksInstances() {
    return settings().find(Setting.ONLY).or(() -> settings().find(Setting.WHERE)).isPresent();
  }

  /** With a results folder, {@code --with} gives the commands that may judge, and nothing else. */
  private InstanceSet<?> load(LoadedFolder loaded, SetSource source) {
    if (settings().all(Setting.WITH).isEmpty()) {
      return loaded.load(source);
    }
    List<Parameter<?>> commands =
        registry().domain(source.domain()).parameters().stream()
            .filter(Parameter::isCommand)
            .toList();
    if (commands.isEmpty()) {
      throw new InputException("a results folder has its own options of the domain").at("--with");
    }
    return loaded
        .folder()
        .load(source, registry(), Assignment.options(settings().all(Setting.WITH), commands));
  }

  /**
   * The stored score stands. A judge that may run only checks it, and guards the drawing of the
   * answer.
   */
  private Verdict storedVerdict(Instance instance, RunRow run, String text) {
    Verdict stored = Verdict.valid(run.result().score());
    Verdict now =
        instance.set().mayJudge() ? instance.set().judge(instance.number(), text) : stored;
    if (now instanceof Verdict.Valid valid && valid.score() != run.result().score()) {
      note("the stored score is shown; the judge now gives " + Numbers.exact(valid.score()));
    }
    return now instanceof Verdict.Valid ? stored : now;
  }

  private static Optional<Verdict> judged(Instance instance, Optional<String> text) {
    return text.map(each -> instance.set().judge(instance.number(), each));
  }

  private static String describe(RunRow run) {
    String message = run.result().message();
    return run.key().solver()
        + ": "
        + run.result().status()
        + (message.isEmpty() ? "" : ", " + message);
  }

  /** The instances that the flags pick, or else the first instance that has something to show. */
  private List<Instance> picked(InstanceSet<?> set, IntPredicate isPreferred) {
    List<Instance> picked = Selection.of(List.of(set), settings());
    if (picked.size() == 1 || picksInstances()) {
      return picked;
    }
    note("this is one of " + picked.size() + " instances; pick others with --only or --where");
    return List.of(
        picked.stream()
            .filter(each -> isPreferred.test(each.number()))
            .findFirst()
            .orElse(picked.get(0)));
  }

  private void printTitle(Instance instance) {
    String features =
        instance.features().entrySet().stream()
            .map(each -> each.getKey() + " " + each.getValue())
            .collect(joining(", "));
    out().println(instance + (features.isEmpty() ? "" : " (" + features + ")"));
  }

  /** Draws an instance, and plays an answer if there is one. Returns the exit code. */
  private int play(Instance instance, Optional<String> text, Optional<Verdict> verdict)
      throws InterruptedException {
    InstanceSet<?> set = instance.set();
    List<String> asked =
        views.keySet().stream()
            .filter(flag -> requireNonNull(views.get(flag)).getValue() != null)
            .toList();
    if (!asked.isEmpty() && verdict.filter(Verdict.Invalid.class::isInstance).isEmpty()) {
      for (String flag : asked) {
        String shown =
            set.view(
                flag,
                instance.number(),
                text,
                String.valueOf(requireNonNull(views.get(flag)).<Object>getValue()));
        out().println(Shell.outputIsTerminal() ? shown : shown.replaceAll("\033\\[[\\d;]*m", ""));
      }
      return 0;
    }
    if (verdict.isPresent() && verdict.get() instanceof Verdict.Valid valid) {
      Playback.play(set.play(instance.number(), text.orElseThrow()), out());
      out().println(set.domain().scoreUnit() + ": " + Numbers.exact(valid.score()) + "\n");
      return 0;
    }
    out().println(set.draw(instance.number()).stripTrailing() + "\n");
    if (verdict.isPresent() && verdict.get() instanceof Verdict.Invalid invalid) {
      out().println("The answer is invalid: " + invalid.reason());
      return Gauntlet.CHECK_FAILED;
    }
    return 0;
  }
}
