package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Display;
import dev.gauntlet.api.Evaluation;
import dev.gauntlet.api.Game;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.HasDisplays;
import dev.gauntlet.api.HasGenerator;
import dev.gauntlet.api.HasHiddenData;
import dev.gauntlet.api.HasIdentity;
import dev.gauntlet.api.HasRightAnswers;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttMove;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.domain.uttt.bitboard.BitboardPosition;
import dev.gauntlet.domain.uttt.bitboard.CellWeightsPosition;
import dev.gauntlet.domain.uttt.bitboard.LineThreatsPosition;
import dev.gauntlet.domain.uttt.network.Network;
import dev.gauntlet.domain.uttt.network.NetworkPosition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;

/**
 * The domain {@code uttt}. An answer is a move, which scores 1 if it keeps the position's known
 * value.
 */
public final class UtttDomain
    implements GameDomain<UtttPosition, UtttMove>,
        HasIdentity<UtttPosition>,
        HasHiddenData<UtttPosition>,
        HasRightAnswers<UtttPosition>,
        HasDisplays,
        HasGenerator {

  /** Makes the domain, which holds no state. */
  public UtttDomain() {}

  @Override
  public String name() {
    return "uttt";
  }

  @Override
  public String description() {
    return "Ultimate Tic-Tac-Toe: positions to find a move in, and matches.";
  }

  @Override
  public String scoreUnit() {
    return "score";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return UtttFormats.parameters();
  }

  @Override
  public ProblemSet<UtttPosition> read(Source source, Options options) {
    return UtttFormats.read(source, options);
  }

  @Override
  public String instanceText(UtttPosition position) {
    return Notation.line(position);
  }

  @Override
  public String identity(UtttPosition position) {
    return Notation.line(position)
        + position
            .solution()
            .map(known -> " " + known.value() + " " + known.bestMoves())
            .orElse("");
  }

  @Override
  public String answerText(UtttMove move) {
    return move.cell()
        + (move.proved().isPresent() ? " " + Notation.word(move.proved().getAsInt()) : "");
  }

  @Override
  public Verdict judge(UtttPosition position, String answer) {
    return UtttJudge.judge(position, answer);
  }

  /**
   * Where the value is known, only a move that the judge has shown to keep it is right. Elsewhere
   * the only question is to find a legal move.
   */
  @Override
  public boolean isRight(UtttPosition position, double score) {
    return position.solution().isEmpty() || score > 0;
  }

  @Override
  public Sense sense(UtttPosition position) {
    return Sense.MAX;
  }

  @Override
  public Map<String, String> features(UtttPosition position) {
    Map<String, String> features = new LinkedHashMap<>();
    features.put("ply", Integer.toString(position.marks().replace(".", "").length()));
    features.put("moves", Integer.toString(position.legalMoves().size()));
    return features;
  }

  @Override
  public Optional<UtttPosition> standIn(UtttPosition position) {
    return Optional.of(UtttPosition.start(position.countsBoards()));
  }

  @Override
  public UtttPosition forSolver(UtttPosition position) {
    return position.with(Optional.empty());
  }

  @Override
  public List<Display> displays() {
    return List.of(
        new Display.Mean(UtttJudge.KEPT_PERCENT, "value kept %"),
        new Display.Mean("depth", "mean depth"),
        new Display.MissingFamily(
            AlgorithmFamily.BFS,
            "a game is decided by a strategy against every reply, and not by the nearest won position."),
        new Display.MissingFamily(
            AlgorithmFamily.BIDIRECTIONAL,
            "a game has countless final positions, so there is no goal to search back from."),
        new Display.MissingFamily(
            AlgorithmFamily.ANNEALING,
            "the opponent chooses every second move, so there is no sequence of moves to improve."));
  }

  @Override
  public Generator generator() {
    return new UtttGenerator();
  }

  @Override
  public String draw(UtttPosition position) {
    return UtttPicture.draw(position);
  }

  @Override
  public List<String> drawFrames(UtttPosition position, String answer) {
    Cell move = Notation.cell(answer.replaceAll("\\D", ""));
    return List.of(draw(position), "After " + answer.strip() + ":\n" + draw(position.after(move)));
  }

  @Override
  public UtttPosition start(Options options) {
    return UtttPosition.start(UtttFormats.countsBoards(options));
  }

  @Override
  public UtttPosition after(UtttPosition position, int move) {
    return position.after(Notation.cell(move));
  }

  @Override
  public Game game(UtttPosition position) {
    return new BitboardPosition(position);
  }

  @Override
  public Game rules(UtttPosition position) {
    return new PlainGame(position);
  }

  @Override
  public String moveText(int move) {
    return Notation.cell(move).toString();
  }

  @Override
  public String botText(int move) {
    return Notation.cell(move).row() + " " + Notation.cell(move).column();
  }

  @Override
  public UtttMove answer(int move, OptionalInt proved) {
    return new UtttMove(Notation.cell(move), proved);
  }

  @Override
  public Optional<List<Integer>> history(UtttPosition position) {
    return position.history().map(cells -> cells.stream().map(Notation::move).toList());
  }

  @Override
  public List<Evaluation<UtttPosition>> evaluations() {
    return List.of(
        new NamedEvaluation(
            "lines", List.of(), (position, options) -> new LineThreatsPosition(position)),
        new NamedEvaluation(
            "cell-weights",
            List.of(
                CellWeightsPosition.CENTRE, CellWeightsPosition.CORNER, CellWeightsPosition.EDGE),
            CellWeightsPosition::new),
        new NamedEvaluation(
            "learned",
            List.of(),
            (position, options) -> new NetworkPosition(position, Network.bundled())));
  }

  private record NamedEvaluation(
      String name, List<Parameter<?>> parameters, BiFunction<UtttPosition, Options, Game> factory)
      implements Evaluation<UtttPosition> {
    @Override
    public Game game(UtttPosition position, Options options) {
      return factory.apply(position, options);
    }
  }
}
