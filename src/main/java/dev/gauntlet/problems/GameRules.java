package dev.gauntlet.problems;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Game;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A game under one choice of rules. This class lets the harness follow games as lists of moves,
 * without knowing the domain's types.
 *
 * @param domain the domain
 * @param options its options
 * @param <I> the instance type
 */
public record GameRules<I>(GameDomain<I, ?> domain, Options options) {
  /** The rules of a domain, which must be a two-player game. */
  public static GameRules<?> of(Domain<?, ?> domain, Options options) {
    if (domain instanceof GameDomain<?, ?> game) {
      return new GameRules<>(game, options);
    }
    throw new InputException("the domain " + domain.name() + " is no two-player game");
  }

  /** The game that settings name; with no domain among them, the first that is registered. */
  public static GameRules<?> of(Settings settings, Registry registry) {
    Domain<?, ?> domain =
        settings
            .find(Setting.DOMAIN)
            .<Domain<?, ?>>map(value -> value.as(registry::domain))
            .or(() -> registry.domains().stream().filter(GameDomain.class::isInstance).findFirst())
            .orElseThrow();
    return of(domain, Assignment.options(settings.all(Setting.WITH), domain.parameters()));
  }

  /** The position after some moves. */
  public I position(List<Integer> moves) {
    I position = domain.start(options);
    for (int move : moves) {
      position = domain.after(position, move);
    }
    return position;
  }

  /** The judge's game at the start. */
  public Game newGame() {
    return domain.rules(domain.start(options));
  }

  /** The solvers' game after some moves. */
  public Game fastGame(List<Integer> moves) {
    return domain.game(position(moves));
  }

  public String draw(List<Integer> moves) {
    return domain.draw(position(moves));
  }

  /** The legal moves; none if the game is over. */
  public static List<Integer> legalMoves(Game game) {
    int[] moves = new int[game.moveCount()];
    return Arrays.stream(moves, 0, game.isOver() ? 0 : game.legalMoves(moves)).boxed().toList();
  }

  /** The legal move that a text begins with, in a solver's words or a bot's. */
  public Optional<Integer> move(Game game, String text) {
    String words = String.join(" ", text.strip().split("\\s+", -1)) + " ";
    return legalMoves(game).stream()
        .filter(
            move ->
                words.startsWith(domain.moveText(move) + " ")
                    || words.startsWith(domain.botText(move) + " "))
        .findFirst();
  }

  public String text(List<Integer> moves) {
    return moves.stream().map(domain::moveText).collect(joining(" "));
  }

  /** Reads the moves of a game from its start. */
  public List<Integer> moves(String text) {
    Game game = newGame();
    List<Integer> moves = new ArrayList<>();
    for (String word :
        Pattern.compile("[\\s,]+").splitAsStream(text).filter(each -> !each.isEmpty()).toList()) {
      int move =
          move(game, word)
              .orElseThrow(
                  () ->
                      new InputException(
                          "move %s, '%s', is not legal; %s"
                              .formatted(
                                  moves.size() + 1,
                                  Names.shortened(word),
                                  game.isOver()
                                      ? "the game is over"
                                      : "these are: " + text(legalMoves(game)))));
      game.make(move);
      moves.add(move);
    }
    return moves;
  }

  /** The moves that lead to each position of a set of this game. */
  @SuppressWarnings("unchecked") // The set was read by this domain.
  public List<List<Integer>> openings(InstanceSet<?> set) {
    return IntStream.rangeClosed(1, set.size())
        .mapToObj(
            number ->
                domain
                    .history((I) set.instance(number))
                    .orElseThrow(
                        () ->
                            new InputException(
                                "an opening must be given by its moves, and position "
                                    + number
                                    + " is not")))
        .toList();
  }
}
