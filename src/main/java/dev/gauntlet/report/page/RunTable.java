package dev.gauntlet.report.page;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.References;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The data of the page's run table, within limits that keep the page small. If there are too many
 * runs, every group gets an equal share of the rows and fills it with its worst runs.
 */
final class RunTable {
  static final int MAX_ROWS = 5000;

  private final List<RunGroup> groups;
  private final Map<RunGroup.Key, List<RunGroup.Member>> shown = new HashMap<>();
  private final int total;
  private final int rows;

  /** What {@code runs.js} reads. Runs name their pictures by index, because many share one. */
  record Data(
      List<String> chapters, List<String> solvers, List<Group> groups, List<String> pictures) {}

  /** A group of runs. The total includes the runs that the page has no room for. */
  record Group(
      int chapter,
      String set,
      int solver,
      String status,
      String loss,
      int total,
      List<RunDetails.Row> runs) {}

  RunTable(List<RunGroup> groups) {
    this.groups = groups;
    total = groups.stream().mapToInt(group -> group.runs().size()).sum();
    int used = 0;
    for (RunGroup group :
        groups.stream().sorted(comparingInt(group -> group.runs().size())).toList()) {
      int share = Math.max(1, (MAX_ROWS - used) / (groups.size() - shown.size()));
      List<RunGroup.Member> runs = group.runs().subList(0, Math.min(share, group.runs().size()));
      shown.put(group.key(), runs);
      used += runs.size();
    }
    rows = used;
  }

  /** A sentence on the rows that are left out, or nothing if the page has all rows. */
  Optional<String> omission() {
    return total == rows
        ? Optional.empty()
        : Optional.of(
            "This page has room for %s of the %s: the worst of each solver and status. The command 'gauntlet table DIR --by run' lists them all."
                .formatted(Numbers.readable(rows), Numbers.counted(total, "run")));
  }

  /**
   * Writes the data, redacted and safe within a script element.
   *
   * @param efforts the level of effort that each chapter shows, in the order of the chapters
   */
  String json(
      List<String> chapters,
      List<Optional<Criterion>> efforts,
      List<String> solvers,
      References references,
      Redaction redaction)
      throws IOException {
    List<RunGroup.Member> members = shown.values().stream().flatMap(List::stream).toList();
    try (RunDetails details = new RunDetails(members, groups.size(), references, redaction)) {
      List<Group> listed = new ArrayList<>();
      for (RunGroup group : groups) {
        RunGroup.Key key = group.key();
        listed.add(
            new Group(
                key.chapter(),
                key.set(),
                solvers.indexOf(key.solver()),
                key.status(),
                Names.typed(key.loss()),
                group.runs().size(),
                details.rowsOf(requireNonNull(shown.get(key)), efforts.get(key.chapter() - 1))));
      }
      return redaction.applyToJson(
          new JsonMapper()
              .writeValueAsString(new Data(chapters, solvers, listed, details.pictures())));
    }
  }
}
