package dev.gauntlet.domain.grid.hub;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.grid.search.ExpansionCounter;
import dev.gauntlet.domain.grid.search.GridGraph;
import dev.gauntlet.search.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds shortest paths on one map with {@link HubLabels} over its {@link SubgoalGraph}. A query
 * lists the {@link Entrances} of its two ends, and finds the best hub that they share. Each
 * entrance counts as one expansion.
 */
public final class HubSearch {
  /** Maps with more subgoals are mostly noise, and their labels would take minutes to build. */
  private static final int MAX_SUBGOALS = 50_000;

  /** The labels of one map may take 128 MB. */
  private static final long MAX_ENTRIES = 1 << 23;

  /** This is above the cost of any path. */
  private static final long FAR = 1L << 45;

  private final GridGraph grid;
  private final Point[] subgoals;
  private final Entrances entrances;
  private final HubLabels labels;
  private final IntList nearStart = new IntList();
  private final IntList nearGoal = new IntList();

  /**
   * For each hub, the least cost from the start, plus a base that falls with each query. So a cost
   * from an earlier query looks too high, and the array seldom needs clearing.
   */
  private final long[] costToHub;

  private long base;

  private long least;

  private HubSearch(GridGraph grid, SubgoalGraph graph, HubLabels labels) {
    this.grid = grid;
    this.labels = labels;
    subgoals = IntStream.range(0, graph.size()).mapToObj(graph::point).toArray(Point[]::new);
    entrances = new Entrances(grid, graph);
    costToHub = new long[graph.size()];
  }

  /** Builds the tables of a map with diagonal moves, unless they would be too large. */
  public static Optional<HubSearch> of(GridGraph grid) {
    if (SubgoalGraph.countIn(grid) > MAX_SUBGOALS) {
      return Optional.empty();
    }
    SubgoalGraph graph = new SubgoalGraph(grid);
    return HubLabelBuilder.build(graph, MAX_ENTRIES)
        .map(labels -> new HubSearch(grid, graph, labels));
  }

  public long bytes() {
    return entrances.bytes() + labels.bytes();
  }

  public Outcome<List<Point>> search(GridQuery query, ExpansionCounter counter) {
    Point start = query.start();
    Point goal = query.goal();
    if (entrances.isStraightShot(start, goal)) {
      return Outcome.optimal(path(start, goal));
    }
    entrances.list(start, nearStart);
    entrances.list(goal, nearGoal);
    if (!expand(nearStart, counter) || !expand(nearGoal, counter)) {
      return counter.outcomeWithoutPath();
    }
    if (base == 0) {
      base = FAR << 16;
      Arrays.fill(costToHub, base);
    }
    base -= FAR;
    least = FAR;
    labelHubsFrom(start);
    int goalEntry = bestEntryNear(goal, start);
    int startEntry =
        goalEntry == HubLabels.NO_ENTRY
            ? HubLabels.NO_ENTRY
            : entryNear(start, labels.hub(goalEntry));

    Point turn = betterSingleTurn(start, goal);
    if (turn != null) {
      return Outcome.optimal(joined(path(start, turn), path(goal, turn)));
    }
    return goalEntry == HubLabels.NO_ENTRY
        ? counter.outcomeWithoutPath()
        : Outcome.optimal(joined(pathToHub(start, startEntry), pathToHub(goal, goalEntry)));
  }

  private boolean expand(IntList near, ExpansionCounter counter) {
    for (int index = 0; index < near.size(); index++) {
      if (!counter.expand(grid.cell(subgoals[near.get(index)]))) {
        return false;
      }
    }
    return true;
  }

  private long distance(Point from, int subgoal) {
    return grid.distance(subgoals[subgoal].x() - from.x(), subgoals[subgoal].y() - from.y());
  }

  private void labelHubsFrom(Point start) {
    for (int index = 0; index < nearStart.size(); index++) {
      int subgoal = nearStart.get(index);
      long cost = base + distance(start, subgoal);
      for (int entry = labels.firstEntry(subgoal), end = labels.firstEntry(subgoal + 1);
          entry < end;
          entry++) {
        int hub = labels.hub(entry);
        long saving = cost + labels.distance(entry) - costToHub[hub];
        costToHub[hub] += saving & (saving >> 63); // A minimum with no branch to mispredict.
      }
    }
  }

  private int bestEntryNear(Point goal, Point start) {
    int best = HubLabels.NO_ENTRY;
    for (int index = 0; index < nearGoal.size(); index++) {
      int subgoal = nearGoal.get(index);
      long cost = distance(goal, subgoal);
      if (cost + distance(start, subgoal) < least) {
        for (int entry = labels.firstEntry(subgoal), end = labels.firstEntry(subgoal + 1);
            entry < end;
            entry++) {
          long total = cost - base + labels.distance(entry) + costToHub[labels.hub(entry)];
          if (total < least) {
            least = total;
            best = entry;
          }
        }
      }
    }
    return best;
  }

  private int entryNear(Point start, int hub) {
    for (int index = 0; ; index++) {
      int subgoal = nearStart.get(index);
      long rest = costToHub[hub] - base - distance(start, subgoal);
      if (distance(subgoals[hub], subgoal) <= rest) {
        for (int entry = labels.firstEntry(subgoal), end = labels.firstEntry(subgoal + 1);
            entry < end;
            entry++) {
          if (labels.hub(entry) == hub && labels.distance(entry) == rest) {
            return entry;
          }
        }
      }
    }
  }

  /**
   * Finds a shorter path that turns only at an entrance of the start. Seen from the goal, such a
   * path may have its first turn beyond that entrance, and then no hub gives it.
   */
  private @Nullable Point betterSingleTurn(Point start, Point goal) {
    Point best = null;
    for (int index = 0; index < nearStart.size(); index++) {
      int subgoal = nearStart.get(index);
      long cost = distance(start, subgoal) + distance(goal, subgoal);
      if (cost < least && entrances.isStraightShot(goal, subgoals[subgoal])) {
        least = cost;
        best = subgoals[subgoal];
      }
    }
    return best;
  }

  /** The waypoints from one end of a query to a hub, given the entry near that end. */
  private List<Point> pathToHub(Point end, int firstEntry) {
    List<Point> path = new ArrayList<>(64);
    path.add(end);
    for (int entry = firstEntry; entry != HubLabels.NO_ENTRY; entry = labels.next(entry)) {
      extend(path, subgoals[labels.subgoal(entry)]);
    }
    return path;
  }

  /** Joins a path from the start and one from the goal, which end in the same cell. */
  private static List<Point> joined(List<Point> fromStart, List<Point> fromGoal) {
    for (int index = fromGoal.size() - 2; index >= 0; index--) {
      fromStart.add(fromGoal.get(index));
    }
    return fromStart;
  }

  private static List<Point> path(Point from, Point to) {
    List<Point> path = new ArrayList<>();
    path.add(from);
    extend(path, to);
    return path;
  }

  /** Extends a path by diagonal steps and then straight ones. */
  private static void extend(List<Point> path, Point to) {
    Point from = path.get(path.size() - 1);
    int across = to.x() - from.x();
    int down = to.y() - from.y();
    int diagonal = Math.min(Math.abs(across), Math.abs(down));
    if (diagonal > 0 && Math.abs(across) != Math.abs(down)) {
      path.add(
          new Point(
              from.x() + diagonal * Integer.signum(across),
              from.y() + diagonal * Integer.signum(down)));
    }
    if (across != 0 || down != 0) {
      path.add(to);
    }
  }
}
