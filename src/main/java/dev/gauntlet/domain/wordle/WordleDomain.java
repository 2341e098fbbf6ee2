package dev.gauntlet.domain.wordle;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.HasDisplays;
import dev.gauntlet.api.HasIdentity;
import dev.gauntlet.api.HasMultiLineAnswers;
import dev.gauntlet.api.HasParts;
import dev.gauntlet.api.HasViews;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.View;
import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.domain.wordle.format.PuzzleReader;
import dev.gauntlet.text.Hashes;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** The domain {@code wordle}. An answer is a whole strategy, played out for every secret. */
public final class WordleDomain
    implements Domain<WordlePuzzle, List<List<String>>>,
        HasIdentity<WordlePuzzle>,
        HasMultiLineAnswers,
        HasParts<WordlePuzzle>,
        HasDisplays,
        HasViews<WordlePuzzle> {
  static final String NAME = "wordle";

  /**
   * The hash of each lexicon. It is cached because thousands of instances may share one lexicon.
   */
  private final Map<Lexicon, String> hashes = Collections.synchronizedMap(new WeakHashMap<>());

  /** Makes the domain. */
  public WordleDomain() {}

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String description() {
    return "Wordle: a strategy for a whole list of secrets, in the fewest guesses.";
  }

  @Override
  public String scoreUnit() {
    return "guesses";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return PuzzleReader.PARAMETERS;
  }

  @Override
  public ProblemSet<WordlePuzzle> read(Source source, Options options) {
    return PuzzleReader.read(source, options);
  }

  @Override
  public String instanceText(WordlePuzzle puzzle) {
    return PuzzleReader.rules(puzzle) + PuzzleReader.lists(puzzle.lexicon());
  }

  @Override
  public String identity(WordlePuzzle puzzle) {
    return PuzzleReader.rules(puzzle)
        + hashes.computeIfAbsent(
            puzzle.lexicon(), lexicon -> Hashes.sha256(PuzzleReader.lists(lexicon)));
  }

  @Override
  public String answerText(List<List<String>> games) {
    return games.stream().map(game -> String.join(",", game)).collect(joining("\n"));
  }

  @Override
  public Verdict judge(WordlePuzzle puzzle, String answer) {
    try {
      return new WordleJudge(puzzle, answer).verdict();
    } catch (InputException e) {
      return Verdict.invalid(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public Map<String, Verdict.Valid> parts(WordlePuzzle puzzle, String answer) {
    Map<String, Verdict.Valid> parts = new LinkedHashMap<>();
    new WordleJudge(puzzle, answer)
        .games()
        .forEach(
            (secret, game) ->
                parts.put(
                    secret,
                    new Verdict.Valid(
                        game.size(), game.size() > puzzle.maxGuesses() ? 1 : 0, Map.of())));
    return parts;
  }

  @Override
  public Map<String, String> features(WordlePuzzle puzzle) {
    Map<String, String> features = new LinkedHashMap<>();
    features.put("answers", Integer.toString(puzzle.lexicon().answers().size()));
    features.put("mode", puzzle.hard() ? "hard" : "normal");
    puzzle.opening().ifPresent(word -> features.put("opening", word));
    return features;
  }

  @Override
  public Optional<WordlePuzzle> standIn(WordlePuzzle puzzle) {
    return Optional.of(
        new WordlePuzzle(puzzle.lexicon(), puzzle.hard(), puzzle.maxGuesses(), Optional.empty()));
  }

  @Override
  public List<Display> displays() {
    return List.of(
        new Display.Mean("mean", "per game"),
        new Display.Mean("worst", "mean worst"),
        new Display.Histogram(WordleJudge.GAMES_IN, "Guesses per game", "guesses", "games"),
        new Display.MissingFamily(
            AlgorithmFamily.BFS,
            "an answer is a tree of guesses for all secrets, and not a path to one goal."),
        new Display.MissingFamily(
            AlgorithmFamily.BIDIRECTIONAL,
            "a guess cannot be reversed, so there is no search back from the goal."),
        new Display.MissingFamily(
            AlgorithmFamily.IDA_STAR,
            "a greedy strategy gives a close upper bound at once, so the exact search lowers its bound and does not raise it."),
        new Display.MissingFamily(
            AlgorithmFamily.A_STAR,
            "each set of candidates has thousands of guesses, so a frontier of partial strategies would not fit in memory."),
        new Display.MissingFamily(
            AlgorithmFamily.ANNEALING,
            "changing one guess voids the whole strategy below it, so a strategy has no near neighbours."));
  }

  @Override
  public List<View<WordlePuzzle>> views() {
    return List.of(
        new View<>(
            "openers",
            "",
            "the best openers under each rule.",
            (puzzle, answer, value) -> OpenerTable.table(puzzle.lexicon())),
        new View<>(
            "secret",
            "WORD",
            "the game for one secret, in colour.",
            (puzzle, answer, secret) -> WordlePicture.game(strategy(puzzle, answer), secret)),
        new View<>(
            "next",
            "GAME",
            "the strategy's next guess after 'salet BYBBG ...'.",
            (puzzle, answer, game) -> WordlePicture.next(strategy(puzzle, answer), game)));
  }

  private static WordleJudge strategy(WordlePuzzle puzzle, Optional<String> answer) {
    return new WordleJudge(
        puzzle,
        answer.orElseThrow(
            () -> new InputException("this needs a strategy; give a results folder that has one")));
  }

  @Override
  public String draw(WordlePuzzle puzzle) {
    return WordlePicture.draw(puzzle);
  }

  @Override
  public List<String> drawFrames(WordlePuzzle puzzle, String answer) {
    return List.of(
        WordlePicture.draw(puzzle) + WordlePicture.summary(new WordleJudge(puzzle, answer)));
  }
}
