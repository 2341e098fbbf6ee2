package dev.gauntlet.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.text.Numbers;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the rows of the run table, with the input, the answer and the reason for a failure. */
final class RunDetails implements Closeable {
  private static final int MAX_TEXT_LENGTH = 4000;
  private static final int MIN_TEXT_LENGTH = 100;
  private static final int MAX_TOTAL_TEXT_LENGTH = 1_500_000;
  private static final int MAX_PICTURE_LENGTH = 6000;
  private static final int MAX_TOTAL_PICTURE_BYTES = 1_000_000;

  /** A longer answer is not replayed for a picture. */
  private static final int MAX_REPLAYED_LENGTH = 600;

  /** A larger set is not read again just for pictures. */
  private static final int MAX_INSTANCES_PICTURED = 50_000;

  /** Judging the parts of an answer is slow, so only this many runs list their failed parts. */
  private static final int MAX_RUNS_SPLIT = 50;

  private static final int MAX_FAILED_PARTS = 30;

  private final References references;
  private final Redaction redaction;
  private final int textLength;
  private final int pictureBytesPerGroup;
  private final Map<LoadedFolder, Answers> answers = new HashMap<>();
  private final Map<String, Integer> pictures = new LinkedHashMap<>();
  private final Map<InstanceRow, Integer> inputs = new HashMap<>();
  private int pictureRoom;
  private int runsSplit;

  /**
   * A row, as {@code runs.js} reads it. Numbers are text, which is empty if they are unknown.
   *
   * @param number the number of its instance or game
   * @param name the name of its instance or game
   * @param seed its seed
   * @param score its score
   * @param gap its gap to the best in percent
   * @param lag how far it is behind in effort, for sorting
   * @param lagText that lag in words
   * @param nodes the nodes that it counted
   * @param ms its wall time
   * @param facts what else is known of it, such as features or the opponent
   * @param reason why it failed, or the solver's message
   * @param answer the start of its answer
   * @param input the index of the picture of its instance, if the page has room for it
   * @param drawing the index of the domain's picture of its answer, if there is one
   */
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record Row(
      int number,
      String name,
      int seed,
      String score,
      String gap,
      String lag,
      String lagText,
      String nodes,
      String ms,
      String facts,
      String reason,
      String answer,
      @Nullable Integer input,
      @Nullable Integer drawing) {}

  RunDetails(
      List<RunGroup.Member> members, int groupCount, References references, Redaction redaction) {
    this.references = references;
    this.redaction = redaction;
    textLength =
        Math.max(
            MIN_TEXT_LENGTH,
            Math.min(MAX_TEXT_LENGTH, MAX_TOTAL_TEXT_LENGTH / (1 + members.size())));
    pictureBytesPerGroup = MAX_TOTAL_PICTURE_BYTES / groupCount;
    members.stream()
        .filter(RunGroup.OfTrial.class::isInstance)
        .map(run -> ((RunGroup.OfTrial) run).trial())
        .collect(groupingBy(Trial::folder))
        .forEach(
            (folder, trials) ->
                answers.put(folder, folder.folder().answers(trials.stream().map(Trial::best))));
  }

  /** The rows of one group. Room for pictures that a group does not use goes to the next. */
  List<Row> rowsOf(List<RunGroup.Member> group, Optional<Criterion> effort) {
    pictureRoom += pictureBytesPerGroup;
    List<Row> rows = new ArrayList<>();
    for (RunGroup.Member member : group) {
      rows.add(
          member instanceof RunGroup.OfTrial trial
              ? row(trial, effort)
              : row((RunGroup.OfGame) member));
    }
    return rows;
  }

  List<String> pictures() {
    return List.copyOf(pictures.keySet());
  }

  private Row row(RunGroup.OfGame run) {
    GameRow game = run.game();
    boolean isFirst = game.first().equals(run.player());
    return new Row(
        game.game(),
        "game " + game.game(),
        game.seed(),
        Numbers.exact(game.halfPoints(run.player()) / 2.0),
        Numbers.exact(100 - 50 * game.halfPoints(run.player())),
        "",
        "",
        "",
        Numbers.thousandths(game.clock(run.player()).sum()),
        "played %s against %s%s"
            .formatted(
                isFirst ? "first" : "second",
                isFirst ? game.second() : game.first(),
                game.opening().isEmpty()
                    ? ""
                    : ", from the opening " + cut(game.opening(), textLength)),
        cut(game.message(), textLength),
        cut(game.moves(), textLength),
        null,
        null);
  }

  private Row row(RunGroup.OfTrial run, Optional<Criterion> effort) {
    Trial trial = run.trial();
    String answer = requireNonNull(answers.get(trial.folder())).find(trial.best().id()).orElse("");
    String failedParts = "";
    Integer drawing = null;
    try {
      failedParts = failedParts(run, answer);
      drawing = drawPictures(run, answer);
    } catch (InputException e) {
      // The plug-in or the folder's copy of the data is missing, so the row has only what is
      // stored.
    }
    return new Row(
        trial.instance().key().number(),
        trial.instance().name(),
        trial.seed(),
        Numbers.exact(trial.result().score()),
        Double.isFinite(run.gap()) ? Numbers.significant(run.gap(), 3) : "",
        Double.isFinite(run.lag()) ? Numbers.significant(run.lag(), 4) : "",
        run.lag() > 0 ? EffortLag.describe(run.lag(), effort.orElseThrow()) : "",
        Numbers.exact(trial.cost().nodes()),
        Numbers.thousandths(trial.cost().wallMs()),
        cut(facts(trial), textLength),
        (cut(reason(trial), textLength) + "\n" + cut(failedParts, MAX_TEXT_LENGTH)).strip(),
        cut(answer, textLength),
        inputs.get(trial.instance()),
        drawing);
  }

  private String facts(Trial trial) {
    StringJoiner facts = new StringJoiner(", ");
    if (!Double.isNaN(references.score(trial))) {
      facts.add("best score " + Numbers.exact(references.score(trial)));
    }
    if (trial.runs().size() > 1) {
      facts.add("the best of " + Numbers.counted(trial.runs().size(), "round"));
    }
    trial.instance().features().forEach((name, value) -> facts.add(name + " " + value));
    return facts.toString();
  }

  private String reason(Trial trial) {
    String fault =
        switch (trial.grade()) {
          case WRONG_ANSWER -> "The answer is valid, but it does not solve the instance.";
          case MISSED_TARGET -> "The answer does not reach the target.";
          case REFUTED_UNSOLVABLE -> "The solver claims that there is no answer, but there is one.";
          case ANSWERED, CONFIRMED_UNSOLVABLE, NO_ANSWER -> "";
        };
    String violations =
        trial.hasAnswer() && !trial.isFeasible()
            ? "The answer has %s; the best answer has %s."
                .formatted(
                    Numbers.counted((long) trial.result().violations(), "violation"),
                    Numbers.readable(references.bestResult(trial).violations()))
            : "";
    return Stream.of(fault, violations, trial.result().message())
        .filter(text -> !text.isEmpty())
        .collect(joining("\n"));
  }

  /**
   * Lists the parts of an answer that have violations, each with the line of the answer that ends
   * in its name.
   */
  private String failedParts(RunGroup.OfTrial run, String answer) {
    if (!run.trial().hasAnswer()
        || run.trial().isFeasible()
        || !run.solver().hasParts()
        || runsSplit++ >= MAX_RUNS_SPLIT) {
      return "";
    }
    String unit = run.solver().setOf(run.trial()).scoreUnit();
    List<Map.Entry<String, Verdict.Valid>> failed =
        run.solver().parts(run.trial()).entrySet().stream()
            .filter(part -> part.getValue().violations() > 0)
            .toList();
    return failed.stream()
            .limit(MAX_FAILED_PARTS)
            .map(
                part ->
                    "%s failed with %s %s%s"
                        .formatted(
                            part.getKey(),
                            Numbers.readable(part.getValue().score()),
                            unit,
                            answer
                                .lines()
                                .filter(line -> line.endsWith(part.getKey()))
                                .findFirst()
                                .map(line -> ": " + line)
                                .orElse("")))
            .collect(joining("\n"))
        + (failed.size() > MAX_FAILED_PARTS
            ? "\nand " + (failed.size() - MAX_FAILED_PARTS) + " more"
            : "");
  }

  /**
   * Stores the picture of a trial's instance, and returns the index of the picture of its answer.
   */
  private @Nullable Integer drawPictures(RunGroup.OfTrial run, String answer) {
    Trial trial = run.trial();
    if (pictureRoom <= 0 || trial.folder().folder().instances().size() > MAX_INSTANCES_PICTURED) {
      return null;
    }
    InstanceSet<?> set = trial.folder().load(run.solver().setOf(trial).source());
    int number = trial.instance().key().number();
    String input = set.draw(number);
    inputs.put(trial.instance(), store(input));
    List<String> frames =
        trial.hasAnswer() && answer.length() <= MAX_REPLAYED_LENGTH
            ? set.play(number, answer)
            : List.of();
    if (frames.size() != 1) {
      return null;
    }
    // A picture that only repeats the input or the answer adds nothing.
    String added =
        frames.get(0).startsWith(input) ? frames.get(0).substring(input.length()) : frames.get(0);
    return added.isBlank() || withoutSpaces(added).equals(withoutSpaces(answer))
        ? null
        : store(added);
  }

  private static String withoutSpaces(String text) {
    return text.replaceAll("\\s+", "");
  }

  private int store(String picture) {
    String shown = cut(picture, MAX_PICTURE_LENGTH);
    if (!pictures.containsKey(shown)) {
      pictureRoom -= shown.getBytes(UTF_8).length;
      pictures.put(shown, pictures.size());
    }
    return requireNonNull(pictures.get(shown));
  }

  /** Redacts before it cuts, because half of a secret would no longer be recognised. */
  private String cut(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    String redacted =
        redaction.apply(text.substring(0, Math.min(text.length(), length + MAX_TEXT_LENGTH)));
    return redacted.substring(0, Math.min(redacted.length(), length)) + " [...]";
  }

  @Override
  public void close() throws IOException {
    for (Answers each : answers.values()) {
      each.close();
    }
  }
}
