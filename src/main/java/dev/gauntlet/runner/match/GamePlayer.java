package dev.gauntlet.runner.match;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Game;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.Runner;
import dev.gauntlet.runner.workers.SolverLog;
import dev.gauntlet.text.Names;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Plays games of a match at one table, one after another, and holds the players to the rules. */
final class GamePlayer implements Closeable {
  /** How many forced moves a bot is tried with. */
  private static final int TRIAL_TURNS = 3;

  private final Match match;
  private final ResultsWriter results;
  private final String host;
  private final Function<Contender, SolverLog> logs;
  private final Map<String, PlayerWorker> seats = new LinkedHashMap<>();

  /** A game that is due. */
  record Fixture(int game, int seed, List<Integer> opening, Contender first, Contender second) {
    /** The other game of its pair. */
    Fixture returnGame() {
      return new Fixture(
          GameRow.otherOfPair(game), seed, opening, /* first= */ second, /* second= */ first);
    }
  }

  GamePlayer(Match match, ResultsWriter results, String host, Function<Contender, SolverLog> logs) {
    this.host = host;
    this.results = results;
    this.match = match;
    this.logs = logs;
  }

  /** The seat that has been idle longest is given up when there are many. */
  private PlayerWorker seat(Contender player) throws IOException {
    PlayerWorker seat =
        Optional.ofNullable(seats.remove(player.label()))
            .orElseGet(
                () ->
                    new PlayerWorker(
                        match,
                        player,
                        WorkerSetup.ofPlayer(results, player, match.game()),
                        logs.apply(player)));
    seats.put(player.label(), seat);
    if (seats.size() > Runner.MOST_SEATS) {
      requireNonNull(seats.remove(seats.keySet().iterator().next())).close();
    }
    seat.prepare();
    return seat;
  }

  /**
   * Tries whether a bot makes the one move that it is offered, each time the last legal one.
   *
   * @throws InputException if it fails before its first move
   */
  boolean followsOffers(Contender bot) throws IOException {
    PlayerWorker seat = seat(bot);
    Game game = match.game().newGame();
    List<Integer> moves = new ArrayList<>();
    try {
      for (int ply = 0; ply < 2 * TRIAL_TURNS && !game.isOver(); ply++) {
        List<Integer> legal = GameRules.legalMoves(game);
        int move = legal.get(ply % 4 == 0 ? legal.size() - 1 : legal.size() / 3);
        if (ply % 2 == 0) {
          PlayerWorker.Turn turn = seat.move(1, ply / 2 + 1, moves, move);
          if (ply == 0
              && turn.forfeit().filter(reason -> reason != GameRow.Reason.TIMEOUT).isPresent()) {
            throw seat.neverStarted(turn.text());
          }
          Optional<Integer> made =
              turn.forfeit().isPresent() ? Optional.empty() : match.game().move(game, turn.text());
          if (!made.equals(Optional.of(move))) {
            return made.isEmpty(); // A forfeit says nothing of offers.
          }
        }
        game.make(move);
        moves.add(move);
      }
      return true;
    } finally {
      seat.endGame();
    }
  }

  GameRow play(Fixture fixture) throws IOException {
    List<PlayerWorker> sides = List.of(seat(fixture.first), seat(fixture.second));
    sides.stream()
        .map(PlayerWorker::player)
        .filter(Contender::isProgram)
        .forEach(bot -> logs.apply(bot).mark("game " + fixture.game));
    try {
      return new Scoresheet(fixture).play(sides);
    } finally {
      sides.forEach(PlayerWorker::endGame);
    }
  }

  /** One game as it goes. */
  private final class Scoresheet {
    private final Fixture fixture;
    private final Game game = match.game().newGame();
    private final List<Integer> moves = new ArrayList<>();
    private final List<Double> times = new ArrayList<>();
    private final int[] turns = new int[2];
    private int openingLength;

    Scoresheet(Fixture fixture) {
      this.fixture = fixture;
      openingLength = fixture.opening.size();
    }

    GameRow play(List<PlayerWorker> sides) {
      while (!game.isOver()) {
        int side = moves.size() % 2;
        PlayerWorker seat = sides.get(side);
        int forced = moves.size() < openingLength ? fixture.opening.get(moves.size()) : -1;
        if (forced >= 0 && !seat.player().isProgram()) {
          times.add(0.0);
          make(forced);
          continue;
        }
        PlayerWorker.Turn turn = seat.move(2 * fixture.seed + side, ++turns[side], moves, forced);
        times.add(turn.ms());
        Optional<Integer> move = match.game().move(game, turn.text());
        if (turn.forfeit().isPresent() || move.isEmpty()) {
          String why =
              turn.forfeit().isPresent()
                  ? turn.text()
                  : "'" + Names.shortened(Names.printable(turn.text())) + "' is no legal move";
          return row(
              -1,
              turn.forfeit().orElse(GameRow.Reason.ILLEGAL_MOVE),
              seat.player().label() + ", move " + (moves.size() + 1) + ": " + why);
        }
        openingLength =
            move.get() == forced ? openingLength : Math.min(openingLength, moves.size());
        make(move.get());
      }
      return row(game.result(), GameRow.Reason.NORMAL, "");
    }

    private void make(int move) {
      game.make(move);
      moves.add(move);
    }

    /** The result is for the side to move. */
    private GameRow row(int result, GameRow.Reason reason, String message) {
      int forFirst = moves.size() % 2 == 0 ? result : -result;
      GameRow.Winner winner =
          forFirst > 0
              ? GameRow.Winner.FIRST
              : forFirst < 0 ? GameRow.Winner.SECOND : GameRow.Winner.DRAW;
      return new GameRow(
          match.name(),
          fixture.game,
          fixture.seed,
          match.game().text(fixture.opening.subList(0, openingLength)),
          fixture.first.label(),
          fixture.second.label(),
          winner,
          reason,
          match.game().text(moves),
          times,
          message,
          host);
    }
  }

  @Override
  public void close() {
    seats.values().forEach(PlayerWorker::close);
  }
}
