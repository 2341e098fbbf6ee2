import dev.gauntlet.api.Game;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.HasRightAnswers;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import java.util.Arrays;
import java.util.OptionalInt;

/**
 * A game domain. Players take 1 to 3 stones in turn, and whoever takes the last one wins. Gauntlet
 * adds minimax, alpha-beta, MCTS and matches to it.
 */
public class Nim implements GameDomain<Integer, Integer>, HasRightAnswers<Integer> {
  @Override
  public String name() {
    return "nim";
  }

  @Override
  public String description() {
    return "Take 1 to 3 stones; whoever takes the last wins.";
  }

  @Override
  public String scoreUnit() {
    return "winning moves";
  }

  @Override
  public ProblemSet<Integer> read(Source source, Options options) {
    return ProblemSet.of(
        source
            .lines()
            .map(line -> new Problem<>("", line.integer(line.text(), "a heap", 1, 400)))
            .toList());
  }

  @Override
  public String instanceText(Integer stones) {
    return stones.toString();
  }

  @Override
  public String answerText(Integer move) {
    return moveText(move);
  }

  @Override
  public Verdict judge(Integer stones, String answer) {
    return answer.matches("[123]") && Integer.parseInt(answer) <= stones
        ? Verdict.valid(Integer.parseInt(answer) == stones % 4 ? 1 : 0)
        : Verdict.invalid("take 1 to 3 of the stones");
  }

  /** A multiple of 4 is lost whatever the move. Any other heap needs its one winning move. */
  @Override
  public boolean isRight(Integer stones, double score) {
    return stones % 4 == 0 || score == 1;
  }

  @Override
  public Sense sense(Integer stones) {
    return Sense.MAX;
  }

  @Override
  public Integer start(Options options) {
    return 21;
  }

  @Override
  public Integer after(Integer stones, int move) {
    return stones - move;
  }

  @Override
  public String moveText(int move) {
    return Integer.toString(move);
  }

  @Override
  public Integer answer(int move, OptionalInt proved) {
    return move;
  }

  @Override
  public Game game(Integer start) {
    return new Game() {
      private int stones = start;

      @Override
      public int moveCount() {
        return 4;
      }

      @Override
      public int legalMoves(int[] moves) {
        Arrays.setAll(moves, index -> index + 1);
        return Math.min(3, stones);
      }

      @Override
      public void make(int move) {
        stones -= move;
      }

      @Override
      public void undo(int move) {
        stones += move;
      }

      @Override
      public boolean isOver() {
        return stones == 0;
      }

      @Override
      public int result() {
        return -1;
      }

      @Override
      public long hash() {
        return stones * 0x9E3779B97F4A7C15L;
      }
    };
  }
}
