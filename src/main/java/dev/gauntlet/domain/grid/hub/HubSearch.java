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

/**
 * Finds shortest paths on one map with {@link HubLabels} over its {@link SubgoalGraph}. A query
 * connects its two ends to the graph, and finds the best hub that their subgoals share. Each such
 * subgoal counts as one expansion.
 */
public final class HubSearch {
  /** Maps with more subgoals are mostly noise, and their labels would take minutes to build. */
  private static final int MAX_SUBGOALS = 50_000;

  /** The labels of one map may take 128 MB. */
  private static final long MAX_ENTRIES = 1 << 23;

  private static final long FAR = Long.MAX_VALUE / 4;

  private final GridGraph grid;
  private final SubgoalGraph graph;
  private final HubLabels labels;
  private final IntList nearStart = new IntList();
  private final IntList nearGoal = new IntList();

  /** For each hub, the least cost from the start. */
  private final long[] costToHub;

  private HubSearch(GridGraph grid, SubgoalGraph graph, HubLabels labels) {
    this.grid = grid;
    this.graph = graph;
    this.labels = labels;
    costToHub = new long[graph.size()];
    Arrays.fill(costToHub, FAR);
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
    return graph.bytes() + labels.bytes();
  }

  public Outcome<List<Point>> search(GridQuery query, ExpansionCounter counter) {
    if (graph.isStraightShot(query.start(), query.goal())) {
      List<Point> path = new ArrayList<>(List.of(query.start()));
      extend(path, query.goal());
      return Outcome.optimal(path);
    }
    graph.entrances(query.start(), nearStart);
    graph.entrances(query.goal(), nearGoal);
    if (!expand(nearStart, counter) || !expand(nearGoal, counter)) {
      return counter.outcomeWithoutPath();
    }
    labelHubsFrom(query.start());
    int goalEntry = bestEntryNear(query.goal());
    int startEntry =
        goalEntry == HubLabels.NO_ENTRY
            ? HubLabels.NO_ENTRY
            : entryNearStart(query.start(), labels.hub(goalEntry));
    forgetHubs();
    if (goalEntry == HubLabels.NO_ENTRY) {
      return counter.outcomeWithoutPath();
    }
    List<Point> path = pathToHub(query.start(), startEntry);
    List<Point> rest = pathToHub(query.goal(), goalEntry);
    for (int index = rest.size() - 2; index >= 0; index--) {
      path.add(rest.get(index));
    }
    return Outcome.optimal(path);
  }

  private boolean expand(IntList subgoals, ExpansionCounter counter) {
    for (int index = 0; index < subgoals.size(); index++) {
      if (!counter.expand(grid.cell(graph.point(subgoals.get(index))))) {
        return false;
      }
    }
    return true;
  }

  private void labelHubsFrom(Point start) {
    for (int index = 0; index < nearStart.size(); index++) {
      int subgoal = nearStart.get(index);
      long cost = graph.distance(start, subgoal);
      for (int entry = labels.firstEntry(subgoal), end = labels.firstEntry(subgoal + 1);
          entry < end;
          entry++) {
        int hub = labels.hub(entry);
        long saving = cost + labels.distance(entry) - costToHub[hub];
        costToHub[hub] += saving & (saving >> 63); // A minimum with no branch to mispredict.
      }
    }
  }

  private int bestEntryNear(Point goal) {
    long least = FAR;
    int best = HubLabels.NO_ENTRY;
    for (int index = 0; index < nearGoal.size(); index++) {
      int subgoal = nearGoal.get(index);
      long cost = graph.distance(goal, subgoal);
      for (int entry = labels.firstEntry(subgoal), end = labels.firstEntry(subgoal + 1);
          entry < end;
          entry++) {
        long total = cost + labels.distance(entry) + costToHub[labels.hub(entry)];
        if (total < least) {
          least = total;
          best = entry;
        }
      }
    }
    return best;
  }

  private int entryNearStart(Point start, int hub) {
    for (int index = 0; ; index++) {
      int subgoal = nearStart.get(index);
      for (int entry = labels.firstEntry(subgoal), end = labels.firstEntry(subgoal + 1);
          entry < end;
          entry++) {
        if (labels.hub(entry) == hub
            && graph.distance(start, subgoal) + labels.distance(entry) == costToHub[hub]) {
          return entry;
        }
      }
    }
  }

  private void forgetHubs() {
    for (int index = 0; index < nearStart.size(); index++) {
      int subgoal = nearStart.get(index);
      for (int entry = labels.firstEntry(subgoal), end = labels.firstEntry(subgoal + 1);
          entry < end;
          entry++) {
        costToHub[labels.hub(entry)] = FAR;
      }
    }
  }

  /** The waypoints from one end of a query to a hub, given the entry near that end. */
  private List<Point> pathToHub(Point end, int firstEntry) {
    List<Point> path = new ArrayList<>(64);
    path.add(end);
    for (int entry = firstEntry; entry != HubLabels.NO_ENTRY; entry = labels.next(entry)) {
      extend(path, graph.point(labels.subgoal(entry)));
    }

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
