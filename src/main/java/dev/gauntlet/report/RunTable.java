package dev.gauntlet.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.analysis.Archive;
import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Study;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.InstanceSet;
import dev.gauntlet.results.Answers;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows of the page's run table, as JSON, within limits that keep the page small. */
final class RunTable {
  private static final int MOST_ROWS = 5000;
  private static final int LONGEST_TEXT = 600;
  private static final int PICTURES_AN_ENTRANT = 100;
  private static final int LONGEST_PICTURE = 6000;
  private static final int PICTURE_ROOM = 2_000_000;

  private final List<List<Object>> rows = new ArrayList<>();
  private final Map<String, Integer> pictures = new LinkedHashMap<>();
  private int room = PICTURE_ROOM;
  private long leftOut;

  /** Each solver gets an equal share of the rows. */
  RunTable(Study study) throws IOException {
    List<Entrant> entrants =
        study.rankings().stream()
            .flatMap(ranking -> ranking.section().entrants().stream())
            .toList();
    IdentityHashMap<Entrant, List<Trial>> chosen = new IdentityHashMap<>();
    for (Entrant entrant : entrants) {
      List<Trial> trials =
          Stream.concat(
                  entrant.trials().stream().filter(trial -> !trial.solved()),
                  entrant.trials().stream().filter(Trial::solved))
              .limit(Math.max(1, MOST_ROWS / entrants.size()))
              .toList();
      chosen.put(entrant, trials);
      leftOut +=
          entrant.trials().stream().mapToLong(trial -> trial.attempts().size()).sum()
              - trials.size();
    }
    for (Archive archive : study.archives()) {
      List<Entrant> own =
          entrants.stream().filter(entrant -> entrant.archive().equals(archive)).toList();
      try (Answers answers =
          archive
              .folder()
              .answers(
                  own.stream()
                      .flatMap(entrant -> requireNonNull(chosen.get(entrant)).stream())
                      .map(Trial::best))) {
        for (Entrant entrant : own) {
          List<Trial> trials = requireNonNull(chosen.get(entrant));
          IntStream.range(0, trials.size())
              .forEach(
                  index ->
                      add(
                          entrant,
                          trials.get(index),
                          answers.find(trials.get(index).best().id()).orElse(""),
                          index < PICTURES_AN_ENTRANT));
        }
      }
    }
  }

  private void add(Entrant entrant, Trial trial, String answer, boolean withPicture) {
    RunRow run = trial.best();
    String picture =
        withPicture && room > 0 ? cut(picture(entrant, trial, answer), LONGEST_PICTURE) : "";
    room -= pictures.containsKey(picture) ? 0 : picture.length();
    pictures.putIfAbsent(picture, pictures.size());
    rows.add(
        List.of(
            run.key().instance().set(),
            Names.shortened(run.name()),
            Names.shortened(entrant.label()),
            run.key().seed(),
            run.result().status().toString(),
            Numbers.exact(run.result().score()),
            Numbers.exact(run.cost().nodes()),
            Numbers.thousandths(run.cost().wallMs()),
            cut(run.result().message(), LONGEST_TEXT),
            cut(answer, LONGEST_TEXT),
            requireNonNull(pictures.get(picture))));
  }

  private static String picture(Entrant entrant, Trial trial, String answer) {
    int place = trial.instance().key().place();
    try {
      InstanceSet<?> set = entrant.archive().load(entrant.setOf(trial).source());
      List<String> frames =
          trial.solved() && answer.length() <= LONGEST_TEXT ? set.play(place, answer) : List.of();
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
    return leftOut == 0
        ? ""
        : "This table leaves out "
            + Numbers.counted(leftOut, "run")
            + ", which runs.csv has. It shows each trial's best round, and failures first.";
  }

  /** Safe within a script element. */
  String json() throws IOException {
    return new JsonMapper()
        .writeValueAsString(Map.of("rows", rows, "pictures", pictures.keySet()))
        .replace("<", "\\u003c");
  }
}
