package dev.gauntlet.domain.wordle;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.domain.wordle.format.PuzzleReader;
import dev.gauntlet.domain.wordle.format.WordList;
import dev.gauntlet.domain.wordle.search.BucketSplitter;
import dev.gauntlet.domain.wordle.search.FeedbackTable;
import dev.gauntlet.domain.wordle.search.GameState;
import dev.gauntlet.domain.wordle.search.GreedyChooser;
import dev.gauntlet.domain.wordle.search.GreedyRule;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The base class of the solvers that choose each guess without looking ahead: the greedy rules and
 * {@code random}.
 */
public abstract class StrategySolver extends BasicSolver<WordlePuzzle, List<List<String>>> {
  private static final Parameter<String> POOL =
      Parameter.choice("pool", List.of("all", "candidates"), "The words to choose from.")
          .withDefault("all");
  private static final Parameter<String> FIRST =
      Parameter.text(
          "first",
          "WORD+WORD",
          "Guesses to begin with, whatever the colours. In hard mode one that is illegal is skipped.");

  private StrategySolver(String name, AlgorithmFamily family, String description) {
    super(WordleDomain.NAME, name, family, description, POOL, FIRST);
  }

  abstract ToIntFunction<GameState> chooser(
      BucketSplitter splitter, boolean candidatesOnly, Run run);

  @Override
  public final void check(WordlePuzzle puzzle, Options options) {
    openings(puzzle, options);
  }

  @Override
  public final void prepare(WordlePuzzle standIn, Options options) {
    FeedbackTable.of(standIn.lexicon());
  }

  /**
   * Returns the fixed first guesses: the instance's opening, and then those of the option {@code
   * first}.
   */
  private static List<Integer> openings(WordlePuzzle puzzle, Options options) {
    Stream<String> own =
        options.find(FIRST).stream()
            .flatMap(words -> splitWords(WordList.normalise(words), puzzle.lexicon().letters()));
    return Stream.concat(puzzle.opening().stream(), own)
        .distinct()
        .map(word -> PuzzleReader.requireGuess(puzzle.lexicon(), word))
        .toList();
  }

  /**
   * Splits {@code WORD+WORD}. The word length finds the separators, since a word may hold a plus
   * sign.
   */
  private static Stream<String> splitWords(String text, int letters) {
    Matcher word = Pattern.compile("\\G\\h*(\\H{" + letters + "})\\h*(\\+(?=.)|$)").matcher(text);
    List<String> words = new ArrayList<>();
    int end = 0;
    for (; word.find(); end = word.end()) {
      words.add(word.group(1));
    }
    return !words.isEmpty() && end == text.length()
        ? words.stream()
        : Stream.of(text.split("\\+", -1));
  }

  @Override
  public final Outcome<List<List<String>>> solve(WordlePuzzle puzzle, Run run) {
    BucketSplitter splitter = new BucketSplitter(puzzle);
    ToIntFunction<GameState> chooser =
        chooser(splitter, run.options().get(POOL).equals("candidates"), run);
    return splitter
        .buildTree(splitter.start(puzzle.maxGuesses()), openings(puzzle, run.options()), chooser)
        .map(tree -> Outcome.of(tree.games(puzzle.lexicon())))
        .orElseGet(Outcome::none);
  }

  private abstract static class ByRule extends StrategySolver {
    private final GreedyRule rule;

    ByRule(GreedyRule rule) {
      // The rule min-max is minimax at a depth of one guess, against the worst feedback.
      super(
          Names.typed(rule),
          rule == GreedyRule.MINMAX ? AlgorithmFamily.MINIMAX : AlgorithmFamily.GREEDY,
          rule.description());
      this.rule = rule;
    }

    @Override
    final ToIntFunction<GameState> chooser(
        BucketSplitter splitter, boolean candidatesOnly, Run run) {
      return new GreedyChooser(splitter, rule, candidatesOnly, run.budget());
    }
  }

  /** The solver {@code points}. */
  public static final class Points extends ByRule {
    public Points() {
      super(GreedyRule.POINTS);
    }
  }

  /** The solver {@code expected}. */
  public static final class Expected extends ByRule {
    public Expected() {
      super(GreedyRule.EXPECTED);
    }
  }

  /** The solver {@code minmax}. */
  public static final class Minmax extends ByRule {
    public Minmax() {
      super(GreedyRule.MINMAX);
    }
  }

  /** The solver {@code entropy}. */
  public static final class Entropy extends ByRule {
    public Entropy() {
      super(GreedyRule.ENTROPY);
    }
  }

  /** The solver {@code parts}. */
  public static final class Parts extends ByRule {
    public Parts() {
      super(GreedyRule.PARTS);
    }
  }

  /** The solver {@code random}. */
  public static final class AtRandom extends StrategySolver {
    public AtRandom() {
      super(
          "random",
          AlgorithmFamily.MONTE_CARLO,
          "A random word of the pool that splits the candidates.");
    }

    @Override
    ToIntFunction<GameState> chooser(BucketSplitter splitter, boolean candidatesOnly, Run run) {
      FeedbackTable table = splitter.table();
      return state -> {
        int[] secrets = state.secrets();
        while (run.budget().spend()) {
          int guess =
              candidatesOnly || secrets.length == 1
                  ? table.guessOf(secrets[run.random().nextInt(secrets.length)])
                  : run.random().nextInt(table.guesses());
          if (secrets.length == 1
              || (splitter.allows(state, guess) && splitter.count(secrets, guess) > 1)) {
            return guess;
          }
        }
        return -1;
      };
    }
  }
}
