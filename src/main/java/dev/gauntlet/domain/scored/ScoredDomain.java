package dev.gauntlet.domain.scored;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.HasDisplays;
import dev.gauntlet.api.HasMultiLineAnswers;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.scored.ScoredInput;
import dev.gauntlet.capability.ScoredByProgram;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The domain {@code scored}. An instance is a file's text, and so is an answer. */
public final class ScoredDomain
    implements Domain<ScoredInput, String>,
        ScoredByProgram<ScoredInput>,
        HasMultiLineAnswers,
        HasDisplays {
  private static final String ZERO_WINS = "zero_wins";
  private static final int LINES_DRAWN = 40;

  /** Makes the domain, which holds no state. */
  public ScoredDomain() {}

  @Override
  public String name() {
    return "scored";
  }

  @Override
  public String description() {
    return "Any problem with one input a file, scored by your own program, as in heuristic contests.";
  }

  @Override
  public String scoreUnit() {
    return "score";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Scorer.PARAMETERS;
  }

  @Override
  public ProblemSet<ScoredInput> read(Source source, Options options) {
    Scorer.check(options);
    ScoredInput input = new ScoredInput(Bytes.toText(source.bytes()), options);
    int named = featureNames(input).size();
    if (features(input).size() < named) {
      throw new Line(source.path(), 1, "")
          .error("expected " + Numbers.counted(named, "number") + " for the features");
    }
    return ProblemSet.of(List.of(new Problem<>(source.stem(), input)));
  }

  private static List<String> featureNames(ScoredInput input) {
    return input.options().find(Scorer.FEATURES).stream()
        .flatMap(Pattern.compile("[\\h,+]+")::splitAsStream)
        .distinct()
        .toList();
  }

  @Override
  public Map<String, String> features(ScoredInput input) {
    List<String> names = featureNames(input);
    List<String> values =
        List.of(
            input
                .text()
                .lines()
                .findFirst()
                .orElse("")
                .replace("\uFEFF", "")
                .strip()
                .split("\\h+", -1));
    Map<String, String> features = new LinkedHashMap<>();
    for (int place = 0;
        place < Math.min(names.size(), values.size()) && !values.get(place).isEmpty();
        place++) {
      features.put(names.get(place), Names.shortened(Names.printable(values.get(place))));
    }
    return features;
  }

  @Override
  public String instanceText(ScoredInput input) {
    return input.text();
  }

  @Override
  public String answerText(String answer) {
    return answer;
  }

  @Override
  public List<String> wrap(ScoredInput input, List<String> command) {
    return Stream.concat(
            input.options().find(Scorer.TESTER).stream()
                .flatMap(tester -> Commands.split(tester).stream()),
            command.stream())
        .toList();
  }

  /** With no scorer to run later, the tester's verdict is kept as the answer's last line. */
  @Override
  public String answerOf(ScoredInput input, String output, String errors) {
    if (input.options().find(Scorer.SCORER).isPresent()) {
      return output;
    }
    String verdict =
        Scorer.lastScore(errors, input.options())
            .or(() -> Scorer.lastScore(output, input.options()))
            .map(MatchResult::group)
            .orElse("");
    return output + (output.isEmpty() || output.endsWith("\n") ? "" : "\n") + verdict + "\n";
  }

  @Override
  public Verdict judge(ScoredInput input, String answer) {
    String report = Scorer.report(input, answer);
    double score = Scorer.score(input, report);
    Optional<Double> illegal = input.options().find(Scorer.INVALID_SCORE);
    if (illegal.filter(marked -> marked == score).isPresent()) {
      return Verdict.invalid(
          "the scorer gave "
              + Numbers.exact(score)
              + ", which marks an illegal output"
              + ExitStatus.afterPrinting(report));
    }
    return new Verdict.Valid(
        score,
        0,
        (score == 0 && illegal.isEmpty() && sense(input) == Sense.MIN)
            ? Map.of(ZERO_WINS, 1.0)
            : Map.of());
  }

  @Override
  public Sense sense(ScoredInput input) {
    return input.options().get(Scorer.SENSE).equals("min") ? Sense.MIN : Sense.MAX;
  }

  @Override
  public List<Display> displays() {
    return List.of(
        new Display.Caution(
            ZERO_WINS,
            "a score of 0 wins here; if your scorer gives 0 to illegal output, add --with invalid-score=0"));
  }

  @Override
  public String draw(ScoredInput input) {
    return input.text().lines().limit(LINES_DRAWN).map(Names::printable).collect(joining("\n"));
  }
}
