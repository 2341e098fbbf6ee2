package dev.gauntlet.domain.chase;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.chase.Controls;
import dev.gauntlet.api.chase.Position;
import dev.gauntlet.api.chase.Pursuit;
import dev.gauntlet.api.chase.Tank;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.grid.search.OpenListKind;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * The built-in policies. A policy that follows a path aims at the centre of the next cell, and
 * stops if there is no path.
 */
public abstract class ChasePolicy extends BasicSolver<Pursuit, List<Controls>> {
  private static final Parameter<String> OPEN =
      Parameter.choice(
              "open",
              OpenListKind.optionValues(),
              "The open list of A*: an unsorted list, a binary heap or buckets.")
          .withDefault("list");
  private static final Parameter<String> SEARCH =
      Parameter.choice("search", List.of("bfs", "a-star"), "The search that plans a path.")
          .withDefault("bfs");
  private static final Parameter<Integer> EVERY =
      Parameter.integer("every", 1, 1_000_000, "The ticks for which a path is kept.")
          .withDefault(10);

  private ChasePolicy(
      String name, AlgorithmFamily family, String description, Parameter<?>... parameters) {
    super(ChaseDomain.NAME, name, family, description, parameters);
  }

  /** Creates a policy with fresh state, for one pursuit. */
  abstract Function<Tank, Controls> create(Options options);

  @Override
  public final Outcome<List<Controls>> solve(Pursuit pursuit, Run run) {
    return pursuit.play(create(run.options()), run);
  }

  private static Function<Tank, List<Point>> planner(String search, Options options) {
    Tank.OpenList open = Tank.OpenList.valueOf(options.get(OPEN).toUpperCase(Locale.ROOT));
    return tank ->
        search.equals("bfs")
            ? tank.bfs(tank.position().cell(), tank.enemy().cell())
            : tank.aStar(tank.position().cell(), tank.enemy().cell(), open);
  }

  private static Controls straightAtEnemy(Tank tank) {
    return Controls.towards(tank.angleTo(tank.enemy()));
  }

  /**
   * Follows a path, and plans again after {@code every} ticks or when the tank has left the path.
   */
  private static final class PathFollower implements Function<Tank, Controls> {
    private final Function<Tank, List<Point>> planner;
    private final int every;
    private List<Point> path = List.of();
    private int nextPlanTick;

    PathFollower(Function<Tank, List<Point>> planner, int every) {
      this.planner = planner;
      this.every = every;
    }

    @Override
    public Controls apply(Tank tank) {
      int index = path.indexOf(tank.position().cell());
      if (tank.tick() >= nextPlanTick || (index < 0 && !path.isEmpty())) {
        path = planner.apply(tank);
        nextPlanTick = tank.tick() + every;
        index = 0;
      }
      if (path.isEmpty()) {
        return Controls.STOP;
      }
      return index + 1 < path.size()
          ? Controls.towards(tank.angleTo(Position.centreOf(path.get(index + 1))))
          : straightAtEnemy(tank);
    }
  }

  /** The solver {@code bfs}. */
  public static final class Bfs extends ChasePolicy {
    public Bfs() {
      super("bfs", AlgorithmFamily.BFS, "Breadth-first search every tick.");
    }

    @Override
    Function<Tank, Controls> create(Options options) {
      return new PathFollower(planner("bfs", options), 1);
    }
  }

  /** The solver {@code a-star}. */
  public static final class AStar extends ChasePolicy {
    public AStar() {
      super("a-star", AlgorithmFamily.A_STAR, "A* every tick.", OPEN);
    }

    @Override
    Function<Tank, Controls> create(Options options) {
      return new PathFollower(planner("a-star", options), 1);
    }
  }

  /** The solver {@code replan}. */
  public static final class Replan extends ChasePolicy {
    public Replan() {
      super(
          "replan",
          AlgorithmFamily.OTHER,
          "Follows each path for some ticks before it plans again.",
          EVERY,
          SEARCH,
          OPEN);
    }

    @Override
    Function<Tank, Controls> create(Options options) {
      return new PathFollower(planner(options.get(SEARCH), options), options.get(EVERY));
    }
  }

  /** The solver {@code line-of-sight}. */
  public static final class LineOfSight extends ChasePolicy {
    public LineOfSight() {
      super(
          "line-of-sight",
          AlgorithmFamily.GREEDY,
          "Drives at the enemy when it can see it, and else waits.");
    }

    @Override
    Function<Tank, Controls> create(Options options) {
      return tank -> tank.lineOfSight(tank.enemy()) ? straightAtEnemy(tank) : Controls.STOP;
    }
  }

  /** The solver {@code sight-first}. */
  public static final class SightFirst extends ChasePolicy {
    public SightFirst() {
      super(
          "sight-first",
          AlgorithmFamily.OTHER,
          "Drives at the enemy when it can see it, and else follows a kept path.",
          EVERY,
          SEARCH,
          OPEN);
    }

    @Override
    Function<Tank, Controls> create(Options options) {
      PathFollower follower =
          new PathFollower(planner(options.get(SEARCH), options), options.get(EVERY));
      return tank -> tank.lineOfSight(tank.enemy()) ? straightAtEnemy(tank) : follower.apply(tank);
    }
  }
}
