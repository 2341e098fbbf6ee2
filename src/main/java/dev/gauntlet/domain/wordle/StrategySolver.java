package dev.gauntlet.domain.wordle;

import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.text.Names;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The solvers that choose each guess by itself, with no look ahead. */
public abstract class StrategySolver extends BasicSolver<WordlePuzzle, List<List<String>>> {
  private static final Parameter<String> POOL =
      Parameter.choice("pool", List.of("all", "candidates"), "The words to choose from.")
          .withDefault("all");
  private static final Parameter<String> FIRST =
      Parameter.text(
          "first",
          "WORD+WORD",
          "Guesses to begin with, whatever the colours. In hard mode one that is illegal is skipped.");

  private StrategySolver(String name, String description) {
    super(WordleDomain.NAME, name, description, POOL, FIRST);
  }

  abstract ToIntFunction<Situation> chooser(Splitter splitter, boolean candidatesOnly, Run run);

  @Override
  public final void check(WordlePuzzle puzzle, Options options) {
    openings(puzzle, options);
  }

  @Override
  public final void prepare(WordlePuzzle standIn, Options options) {
    FeedbackTable.of(standIn.lexicon());
  }

  /** The instance's own opening comes before the solver's. */
  private static List<Integer> openings(WordlePuzzle puzzle, Options options) {
    Stream<String> own =
        options.find(FIRST).stream()
            .flatMap(words -> Stream.of(words.split("\\+", -1)))
            .map(WordList::normal);
    return Stream.concat(puzzle.opening().stream(), own)
        .distinct()
        .map(word -> PuzzleReader.requireGuess(puzzle.lexicon(), word))
        .toList();
  }

  @Override
  public final Outcome<List<List<String>>> solve(WordlePuzzle puzzle, Run run) {
    Splitter splitter = new Splitter(puzzle);
    ToIntFunction<Situation> chooser =
        chooser(splitter, run.options().get(POOL).equals("candidates"), run);
    return splitter
        .plan(splitter.start(puzzle.maxGuesses()), openings(puzzle, run.options()), chooser)
        .map(plan -> Outcome.of(plan.games(puzzle.lexicon())))
        .orElseGet(Outcome::none);
  }

  private abstract static class ByRule extends StrategySolver {
    private final Rule rule;

    ByRule(Rule rule) {
      super(Names.typed(rule), rule.description());
      this.rule = rule;
    }

    @Override
    final ToIntFunction<Situation> chooser(Splitter splitter, boolean candidatesOnly, Run run) {
      return new Greedy(splitter, rule, candidatesOnly, run.budget());
    }
  }

  /** The solver {@code points}. */
  public static final class Points extends ByRule {
    public Points() {
      super(Rule.POINTS);
    }
  }

  /** The solver {@code expected}. */
  public static final class Expected extends ByRule {
    public Expected() {
      super(Rule.EXPECTED);
    }
  }

  /** The solver {@code minmax}. */
  public static final class Minmax extends ByRule {
    public Minmax() {
      super(Rule.MINMAX);
    }
  }

  /** The solver {@code entropy}. */
  public static final class Entropy extends ByRule {
    public Entropy() {
      super(Rule.ENTROPY);
    }
  }

  /** The solver {@code parts}. */
  public static final class Parts extends ByRule {
    public Parts() {
      super(Rule.PARTS);
    }
  }

  /** The solver {@code random}. */
  public static final class AtRandom extends StrategySolver {
    public AtRandom() {
      super("random", "Any word of the pool that tells something.");
    }

    @Override
    ToIntFunction<Situation> chooser(Splitter splitter, boolean candidatesOnly, Run run) {
      FeedbackTable table = splitter.table();
      return situation -> {
        int[] secrets = situation.secrets();
        while (run.budget().spend()) {
          int guess =
              candidatesOnly || secrets.length == 1
                  ? table.guessOf(secrets[run.random().nextInt(secrets.length)])
                  : run.random().nextInt(table.guesses());
          if (secrets.length == 1
              || (splitter.allows(situation, guess) && splitter.count(secrets, guess) > 1)) {
            return guess;
          }
        }
        return -1;
      };
    }
  }
}
