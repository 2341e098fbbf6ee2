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
import dev.gauntlet.capability.Attachment;
import dev.gauntlet.capability.ScoredByProgram;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The domain {@code scored}. An instance is the text of an input file, and an answer is the text of
 * an output file.
 */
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
    return ScoredOptions.ALL;
  }

  @Override
  public ProblemSet<ScoredInput> read(Source source, Options options) {
    ScoredOptions.check(options);
    ScoredInput input = new ScoredInput(Bytes.toText(source.bytes()), options);
    int named = featureNames(input).size();
    if (features(input).size() < named) {
      throw new Line(source.path(), 1, "")
          .error("expected " + Numbers.counted(named, "number") + " for the features");
    }
    return ProblemSet.of(List.of(new Problem<>(source.stem(), input)));
  }

  private static List<String> featureNames(ScoredInput input) {
    return input.options().find(ScoredOptions.FEATURES).stream()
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
    for (int index = 0;
        index < Math.min(names.size(), values.size()) && !values.get(index).isEmpty();
        index++) {
      features.put(names.get(index), Names.shortened(Names.printable(values.get(index))));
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
  public Optional<Tester> tester(ScoredInput input) {
    return input
        .options()
        .find(ScoredOptions.TESTER)
        .map(command -> new InteractiveTester(command, input));
  }

  @Override
  public Verdict judge(ScoredInput input, String answer) {
    return judge(input, answer, picture -> {});
  }

  /** With no scorer, the harness has added the tester's score to the answer as its last line. */
  @Override
  public Verdict judge(ScoredInput input, String answer, Consumer<Attachment> pictures) {
    Options options = input.options();
    Optional<String> scorer = options.find(ScoredOptions.SCORER);
    if (scorer.isEmpty() && (answer.isBlank() || answer.endsWith("\n\n"))) {
      return Verdict.invalid("the tester gave no score");
    }
    JudgeOutput printed =
        scorer
            .map(command -> Scorer.run(command, input, answer, pictures))
            .orElseGet(() -> JudgeOutput.ofStoredScore(answer, options));
    Optional<String> refusal = printed.refusal();
    if (refusal.isPresent()) {
      return Verdict.invalid(refusal.get());
    }
    double score = printed.score();
    Optional<Double> illegal = options.find(ScoredOptions.INVALID_SCORE);
    return new Verdict.Valid(
        score,
        0,
        (score == 0 && illegal.isEmpty() && sense(input) == Sense.MIN)
            ? Map.of(ZERO_WINS, 1.0)
            : Map.of());
  }

  @Override
  public Sense sense(ScoredInput input) {
    return input.options().get(ScoredOptions.SENSE).equals("min") ? Sense.MIN : Sense.MAX;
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
