package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.text.Names;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The judge of the domain {@code uttt}. A legal move scores 1 if it is shown to keep the known
 * value, and otherwise 0.
 */
final class UtttJudge {
  /**
   * The metric that is 100 if a move keeps the value and 0 if it does not. Lost positions do not
   * have it, because every move keeps a loss.
   */
  static final String KEPT_PERCENT = "kept_percent";

  private static final Pattern ANSWER =
      Pattern.compile("(?i)([0-8])\\h*([0-8])(?:\\h+(win|draw|loss))?");

  private UtttJudge() {}

  static Verdict judge(UtttPosition position, String answer) {
    Matcher parts = ANSWER.matcher(answer.strip());
    if (!parts.matches()) {
      return Verdict.invalid(
          "expected row and column, and perhaps a value, as in '44' or '44 win'; not '"
              + Names.shortened(answer)
              + "'");
    }
    Cell move = Notation.cell(parts.group(1) + parts.group(2));
    if (!position.legalMoves().contains(move)) {
      return Verdict.invalid(Notation.whyIllegal(position, move));
    }
    if (position.solution().isEmpty()) {
      return Verdict.valid(0);
    }
    UtttPosition.Solution known = position.solution().get();
    String claim = parts.group(3);
    if (claim != null && Notation.value(claim) != known.value()) {
      return Verdict.invalid(
          "it claims a " + claim + ", but the position is a " + Notation.word(known.value()));
    }
    return score(position, known, move);
  }

  private static Verdict score(UtttPosition position, UtttPosition.Solution known, Cell move) {
    if (known.value() < 0) {
      return Verdict.valid(1);
    }
    List<Cell> bestMoves =
        known.bestMoves().isEmpty()
            ? BestMoveFinder.bestMoves(position, known.value())
            : known.bestMoves();
    if (bestMoves.isEmpty()) {
      return Verdict.valid(0);
    }
    int kept = bestMoves.contains(move) ? 1 : 0;
    return new Verdict.Valid(kept, 0, Map.of(KEPT_PERCENT, 100.0 * kept));
  }
}
