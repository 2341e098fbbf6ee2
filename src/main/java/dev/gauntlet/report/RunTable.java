package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.InputException;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The rows of the page's run table, as JSON, within limits that keep the page small. */
final class RunTable {
  private static final int MOST_ROWS = 5000;
  private static final int LONGEST_TEXT = 4000;
  private static final int SHORTEST_CUT = 100;
  private static final int TEXT_ROOM = 1_500_000;
  private static final int LONGEST_PLAYED = 600;
  private static final int LONGEST_PICTURE = 6000;
  private static final int PICTURE_ROOM = 1_000_000;

  /** A larger set is not read again just for pictures. */
  private static final int MOST_INSTANCES_PICTURED = 50_000;

  private final List<List<Object>> rows = new ArrayList<>();
  private final Map<String, Integer> pictures = new LinkedHashMap<>();
  private final long runs;
  private final int longestText;
  private int pictureRoom;

  /** Each solver gets an equal share of the rows and of the room for pictures. */
  RunTable(Analysis study) throws IOException {
    Map<SolverResults, List<Trial>> chosen = new LinkedHashMap<>();
    List<SolverResults> entrants =
        study.rankings().stream().flatMap(ranking -> ranking.section().solvers().stream()).toList();
    runs =
        entrants.stream()
            .mapToLong(
                entrant -> entrant.trials().stream().mapToLong(trial -> trial.runs().size()).sum())
            .sum();
    entrants.forEach(
        entrant ->
            chosen.put(
                entrant,
                choose(
                    entrant,
                    runs <= MOST_ROWS ? MOST_ROWS : Math.max(1, MOST_ROWS / entrants.size()))));
    longestText =
        (int)
            Math.max(
                SHORTEST_CUT, Math.min(LONGEST_TEXT, TEXT_ROOM / (1 + Math.min(runs, MOST_ROWS))));
    for (LoadedFolder archive : study.folders()) {
      List<SolverResults> own =
          entrants.stream().filter(entrant -> entrant.folder().equals(archive)).toList();
      boolean hasPictures = archive.folder().instances().size() <= MOST_INSTANCES_PICTURED;
      try (Answers answers =
          archive
              .folder()
              .answers(
                  own.stream()
                      .flatMap(entrant -> requireNonNull(chosen.get(entrant)).stream())
                      .map(Trial::best))) {
        for (SolverResults entrant : own) {
          pictureRoom += hasPictures ? PICTURE_ROOM / entrants.size() : 0;
          for (Trial trial : requireNonNull(chosen.get(entrant))) {
            add(entrant, trial, answers.find(trial.best().id()).orElse(""));
          }
        }
      }
    }
  }

  /** Failures have a claim to half of the rows, and answers to the other half. */
  private static List<Trial> choose(SolverResults entrant, int most) {
    long solved = entrant.trials().stream().filter(Trial::hasAnswer).count();
    Stream<Trial> failures =
        entrant.trials().stream()
            .filter(trial -> !trial.hasAnswer())
            .limit(most - Math.min(solved, most / 2));
    return Stream.concat(failures, entrant.trials().stream().filter(Trial::hasAnswer))
        .limit(most)
        .sorted(comparingInt(Trial::instanceId))
        .toList();
  }

  private void add(SolverResults entrant, Trial trial, String answer) {
    RunRow run = trial.best();
    String picture = pictureRoom > 0 ? cut(picture(entrant, trial, answer), LONGEST_PICTURE) : "";
    pictureRoom -= pictures.containsKey(picture) ? 0 : picture.getBytes(UTF_8).length;
    pictures.putIfAbsent(picture, pictures.size());
    rows.add(
        List.of(
            Names.shortened(run.key().instance().set()),
            Names.shortened(run.name()),
            Names.shortened(entrant.label()),
            run.key().seed(),
            run.result().status().toString(),
            Numbers.exact(run.result().score()),
            Numbers.exact(run.cost().nodes()),
            Numbers.thousandths(run.cost().wallMs()),
            cut(run.result().message(), longestText),
            cut(answer, longestText),
            requireNonNull(pictures.get(picture))));
  }

  private static String picture(SolverResults entrant, Trial trial, String answer) {
    int place = trial.instance().key().place();
    try {
      InstanceSet<?> set = entrant.folder().load(entrant.setOf(trial).source());
      List<String> frames =
          trial.hasAnswer() && answer.length() <= LONGEST_PLAYED
              ? set.play(place, answer)
              : List.of();
      return frames.size() == 1 ? frames.get(0) : set.draw(place);
    } catch (InputException e) {
      return ""; // Its plug-in or its copy of the data is not at hand.
    }
  }

  private static String cut(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + " [...]";
  }

  boolean isEmpty() {
    return rows.isEmpty();
  }

  String remark() {
    return runs == rows.size()
        ? ""
        : "This table leaves out %s of %s, which runs.csv has. It shows the best round of each solver's first failures and first answers."
            .formatted(
                Numbers.readable((double) (runs - rows.size())), Numbers.counted(runs, "run"));
  }

  /** Safe within a script element. */
  String json() throws IOException {
    return new JsonMapper()
        .writeValueAsString(Map.of("rows", rows, "pictures", pictures.keySet()))
        .replace("<", "\\u003c");
  }
}
