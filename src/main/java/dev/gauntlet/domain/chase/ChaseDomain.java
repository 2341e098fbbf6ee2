package dev.gauntlet.domain.chase;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.HasDisplays;
import dev.gauntlet.api.HasEffortMetric;
import dev.gauntlet.api.HasGenerator;
import dev.gauntlet.api.HasIdentity;
import dev.gauntlet.api.HasJavaSolversOnly;
import dev.gauntlet.api.HasMultiLineAnswers;
import dev.gauntlet.api.HasPicture;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.chase.Controls;
import dev.gauntlet.api.chase.Position;
import dev.gauntlet.api.chase.Pursuit;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.domain.grid.GridDomain;
import dev.gauntlet.domain.grid.GridMaps;
import dev.gauntlet.domain.grid.MapGenerator;
import dev.gauntlet.domain.grid.MapPicture;
import dev.gauntlet.domain.grid.format.GridFormats;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The domain {@code chase}. An answer is the tank's input in each tick, and its score is the number
 * of ticks to the catch.
 */
public final class ChaseDomain
    implements Domain<Pursuit, List<Controls>>,
        HasIdentity<Pursuit>,
        HasJavaSolversOnly,
        HasMultiLineAnswers,
        HasEffortMetric,
        HasDisplays,
        HasGenerator,
        HasPicture<Pursuit> {
  static final String NAME = "chase";
  static final String MEAN_TICK = "mean_tick";
  static final String HEAVIEST_TICK = "heaviest_tick";
  static final String OVERRUNS = "overruns";
  static final String TICK_PREFIX = "tick_";

  private static final Parameter<Integer> OPERATIONS =
      Parameter.integer(
              "operations",
              1,
              Integer.MAX_VALUE,
              "The operations that one call of a policy may spend.")
          .withDefault(150_000);
  private static final Parameter<Integer> MAX_TICKS =
      Parameter.integer("max-ticks", 1, 1_000_000, "The ticks after which a pursuit is given up.")
          .withDefault(3000);
  private static final Parameter<Integer> ROUTE =
      Parameter.integer(
              "route",
              0,
              1_000_000_000,
              "The seed of the enemy's route in the first pursuit. It rises by 1 for each further pursuit.")
          .withDefault(1);
  private static final GridFormats FORMATS = new GridFormats(List.of(OPERATIONS, MAX_TICKS, ROUTE));
  private static final String DECIMAL = "([-+]?(?:\\d++(?:\\.\\d++)?|\\.\\d++))";
  private static final Pattern INPUT = Pattern.compile(DECIMAL + "\\h*,\\h*" + DECIMAL);

  /** Makes the domain, which holds no state. */
  public ChaseDomain() {}

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String description() {
    return "A tank pursues a moving enemy, with a limit on the pathfinding work in each tick.";
  }

  @Override
  public String scoreUnit() {
    return "ticks";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return FORMATS.parameters();
  }

  @Override
  public ProblemSet<Pursuit> read(Source source, Options given) {
    GridFormats.QueryFile file = FORMATS.read(source, given);
    ProblemSet<GridQuery> queries = file.queries();
    Options options = file.options();
    List<Problem<Pursuit>> pursuits = new ArrayList<>();
    for (Problem<GridQuery> problem : queries.problems()) {
      GridQuery query = problem.instance();
      if (!query.map().isOpen(query.start()) || !query.map().isOpen(query.goal())) {
        throw new InputException(
                "in pursuit "
                    + (pursuits.size() + 1)
                    + ", "
                    + query.start()
                    + " to "
                    + query.goal()
                    + ", a tank starts in a wall")
            .at(source.path());
      }
      pursuits.add(
          new Problem<>(
              "",
              new PursuitInstance(
                  query,
                  options.get(ROUTE) + pursuits.size(),
                  options.get(MAX_TICKS),
                  options.get(OPERATIONS))));
    }
    return new ProblemSet<>(pursuits, queries.notes(), queries.warnings());
  }

  private static PursuitInstance instance(Pursuit pursuit) {
    return (PursuitInstance) pursuit;
  }

  @Override
  public String instanceText(Pursuit pursuit) {
    return GridMaps.text(instance(pursuit).starts().map()) + textAfterMap(instance(pursuit));
  }

  @Override
  public String identity(Pursuit pursuit) {
    return GridMaps.hash(instance(pursuit).starts().map()) + textAfterMap(instance(pursuit));
  }

  private static String textAfterMap(PursuitInstance instance) {
    return "route=%s\nmax-ticks=%s\noperations=%s\n%s %s\n"
        .formatted(
            instance.route(),
            instance.maxTicks(),
            instance.operationLimit(),
            instance.starts().start(),
            instance.starts().goal());
  }

  @Override
  public String answerText(List<Controls> inputs) {
    return inputs.stream()
        .map(input -> Numbers.exact(input.drive()) + "," + Numbers.exact(input.steer()))
        .collect(joining("\n"));
  }

  @Override
  public Verdict judge(Pursuit pursuit, String answer) {
    return replay(instance(pursuit), answer, simulation -> {});
  }

  private static Verdict replay(
      PursuitInstance instance, String answer, Consumer<Simulation> watcher) {
    Simulation simulation = new Simulation(instance);
    int tick = 0;
    for (String line : answer.lines().map(String::strip).filter(text -> !text.isEmpty()).toList()) {
      Matcher input = INPUT.matcher(line);
      if (simulation.isCaught() || tick == instance.maxTicks()) {
        return Verdict.invalid(
            "the inputs go on after the "
                + (simulation.isCaught() ? "catch at tick " : "last tick, ")
                + tick);
      }
      tick++;
      if (!input.matches()
          || Math.abs(Double.parseDouble(input.group(1))) > 1
          || Math.abs(Double.parseDouble(input.group(2))) > 1) {
        return Verdict.invalid(
            "tick "
                + tick
                + ": expected drive,steer, each from -1 to 1, not '"
                + Names.shortened(line)
                + "'");
      }
      simulation.advance(
          new Controls(Double.parseDouble(input.group(1)), Double.parseDouble(input.group(2))));
      watcher.accept(simulation);
    }
    return simulation.isCaught()
        ? Verdict.valid(tick)
        : Verdict.invalid("the enemy is not caught after these " + tick + " ticks");
  }

  @Override
  public Map<String, String> features(Pursuit pursuit) {
    return new GridDomain().features(instance(pursuit).starts());
  }

  @Override
  public Optional<Pursuit> standIn(Pursuit pursuit) {
    PursuitInstance instance = instance(pursuit);
    return Optional.of(
        new PursuitInstance(
            GridMaps.standIn(instance.starts()),
            0,
            instance.maxTicks(),
            instance.operationLimit()));
  }

  @Override
  public String effortMetric() {
    return MEAN_TICK;
  }

  @Override
  public List<Display> displays() {
    return List.of(
        new Display.Mean(MEAN_TICK, "operations per tick"),
        new Display.Mean(HEAVIEST_TICK, "operations in heaviest tick"),
        new Display.Mean(OVERRUNS, "overruns"),
        new Display.Sequence(TICK_PREFIX, "Cost per tick", "tick", "operations"),
        new Display.Scatter(
            MEAN_TICK, "mean tick (operations)", HEAVIEST_TICK, "heaviest tick (operations)"));
  }

  @Override
  public Generator generator() {
    return new MapGenerator();
  }

  @Override
  public String draw(Pursuit pursuit) {
    return MapPicture.draw(instance(pursuit).starts(), new BitSet());
  }

  @Override
  public List<String> drawFrames(Pursuit pursuit, String answer) {
    return List.of(
        MapPicture.draw(instance(pursuit).starts(), track(pursuit, answer, Simulation::tank)));
  }

  /** Paints the tank's track as the path, and the enemy's track as the visited cells. */
  @Override
  public BufferedImage paint(Pursuit pursuit, Optional<String> answer, BitSet visited) {
    return MapPicture.paint(
        instance(pursuit).starts(),
        track(pursuit, answer.orElse(""), Simulation::tank),
        track(pursuit, answer.orElse(""), Simulation::enemy));
  }

  private static BitSet track(
      Pursuit pursuit, String answer, Function<Simulation, Position> positionOf) {
    BitSet cells = new BitSet();
    replay(
        instance(pursuit),
        answer,
        simulation ->
            cells.set(
                positionOf.apply(simulation).cell().y() * simulation.map().width()
                    + positionOf.apply(simulation).cell().x()));
    return cells;
  }
}
