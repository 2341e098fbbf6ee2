import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The pancake puzzle: sort a stack by flipping its top part. As a search domain it gets BFS, A*,
 * IDA*, minimin and annealing. It says how a move is reversed, so it gets bidirectional BFS too.
 */
public class Pancakes implements SearchDomain<List<Integer>, List<Integer>> {
  @Override
  public String name() {
    return "pancakes";
  }

  @Override
  public String description() {
    return "Sort a stack of up to 16 pancakes by flipping its top.";
  }

  @Override
  public String scoreUnit() {
    return "flips";
  }

  @Override
  public ProblemSet<List<Integer>> read(Source source, Options options) {
    List<Problem<List<Integer>>> stacks = new ArrayList<>();
    for (var line : source.lines().toList()) {
      int height = Math.min(16, line.words().size());
      List<Integer> stack =
          line.words().stream().map(word -> line.integer(word, "a size", 1, height)).toList();
      if (stack.stream().distinct().count() < stack.size()) {
        throw line.error("two pancakes have the same size");
      }
      stacks.add(new Problem<>("", stack));
    }
    return ProblemSet.of(stacks);
  }

  @Override
  public String instanceText(List<Integer> stack) {
    return answerText(stack);
  }

  @Override
  public String answerText(List<Integer> flips) {
    return flips.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }

  @Override
  public Verdict judge(List<Integer> start, String answer) {
    List<Integer> stack = new ArrayList<>(start);
    List<String> flips = answer.isBlank() ? List.of() : List.of(answer.split(" ", -1));
    for (String flip : flips) {
      if (!flip.matches("\\d{1,2}") || Integer.parseInt(flip) > stack.size()) {
        return Verdict.invalid("'" + flip + "' is no number of pancakes to flip");
      }
      Collections.reverse(stack.subList(0, Integer.parseInt(flip)));
    }
    return stack.equals(start.stream().sorted().toList())
        ? Verdict.valid(flips.size())
        : Verdict.invalid("the stack is not sorted");
  }

  @Override
  public StateSpace space(List<Integer> stack) {
    return new Stack(stack.stream().mapToInt(size -> size - 1).toArray());
  }

  @Override
  public List<Integer> answer(List<Integer> stack, int[] moves) {
    return Arrays.stream(moves).mapToObj(move -> move + 1).toList();
  }

  /** Move m flips the pancakes 0 to m. */
  private record Stack(int[] sizes) implements StateSpace {
    @Override
    public int moveCount() {
      return sizes.length;
    }

    @Override
    public boolean canMake(int move) {
      return move > 0;
    }

    @Override
    public void make(int move) {
      for (int top = 0, bottom = move; top < bottom; top++, bottom--) {
        int size = sizes[top];
        sizes[top] = sizes[bottom];
        sizes[bottom] = size;
      }
    }

    @Override
    public void undo(int move) {
      make(move);
    }

    @Override
    public int inverse(int move) {
      return move;
    }

    @Override
    public boolean isGoal() {
      return estimate() == 0;
    }

    /**
     * Counts the neighbours whose sizes differ by more than 1, with the plate as the largest
     * pancake. A flip removes at most one such gap, so this is a lower bound, as it must be.
     */
    @Override
    public int estimate() {
      int gaps = 0;
      for (int index = 0; index < sizes.length; index++) {
        int below = index + 1 < sizes.length ? sizes[index + 1] : sizes.length;
        gaps += Math.abs(sizes[index] - below) > 1 ? 1 : 0;
      }
      return gaps;
    }

    @Override
    public int packedLength() {
      return 1;
    }

    @Override
    public void pack(long[] packed) {
      packed[0] = 0;
      for (int index = 0; index < sizes.length; index++) {
        packed[0] |= (long) sizes[index] << (4 * index);
      }
    }

    @Override
    public void unpack(long[] packed) {
      Arrays.setAll(sizes, index -> (int) (packed[0] >>> (4 * index)) & 15);
    }
  }
}
