package dev.gauntlet.results.folder;

import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.lines.LineFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** The improvements that a folder's runs reported, packed into arrays. */
public final class Traces {
  private static final Column RUN = Column.of("run");
  private static final Column WALL_MS = Column.of("wall_ms");
  private static final Column NODES = Column.of("nodes");
  private static final Column SCORE = Column.of("score");

  private final RunIndex index;

  /** Steps are numbered from 1. Each run knows its last, and each step the one before it. */
  private final int[] last;

  private int[] previous = new int[1];
  private double[] times = new double[1];
  private double[] nodes = new double[1];
  private double[] scores = new double[1];
  private int count;

  /** A score, and the wall time and the nodes that its run had spent when it had it. */
  public record Step(double ms, double nodes, double score) {}

  /** Reads the file. */
  public Traces(ResultsFolder folder) {
    index = new RunIndex(folder.runs());
    last = new int[folder.runs().size()];
    Path file = DetailFile.TRACES.in(folder.path());
    if (Files.exists(file)) {
      Table.read(
          LineFile.wholeLines(file, DetailFile.TRACES.header()),
          List.of(RUN, WALL_MS, NODES, SCORE),
          this::add);
    }
  }

  private void add(Table.Row row) {
    OptionalInt committed = index.find(row.text(RUN));
    if (committed.isEmpty()) {
      return;
    }
    int run = committed.getAsInt();
    if (++count == previous.length) {
      int room = count + count / 2 + 1;
      previous = Arrays.copyOf(previous, room);
      times = Arrays.copyOf(times, room);
      nodes = Arrays.copyOf(nodes, room);
      scores = Arrays.copyOf(scores, room);
    }
    previous[count] = last[run];
    times[count] = row.plainNumber(WALL_MS);
    nodes[count] = row.plainNumber(NODES);
    scores[count] = row.plainNumber(SCORE);
    last[run] = count;
  }

  /** The improvements of one run, in order. */
  public List<Step> of(RunRow run) {
    if (count == 0) {
      return List.of();
    }
    List<Step> steps = new ArrayList<>();
    for (int step = last[index.of(run)]; step > 0; step = previous[step]) {
      steps.add(new Step(times[step], nodes[step], scores[step]));
    }
    Collections.reverse(steps);
    return steps;
  }
}
