package dev.gauntlet.domain.uttt.network;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.search.game.AlphaBeta;
import dev.gauntlet.search.game.MoveChoice;
import dev.gauntlet.search.game.MoveLists;
import dev.gauntlet.search.game.TranspositionTable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Trains the network from random weights, by self-play under CodinGame's rules. Each generation
 * plays games with the present network. It then fits the network to TD(λ) targets, which mix the
 * scores of the searches with the results of the games. The same seed gives the same file on any
 * machine.
 */
public final class SelfPlayTraining {
  private static final int GENERATIONS = 30;
  private static final int GAMES = 2500;
  private static final int FIRST_NODES = 300;
  private static final int LAST_NODES = 3000;
  private static final int STEPS = 1_200_000;
  private static final int MAX_RANDOM_OPENING_MOVES = 8;
  private static final double RANDOM_MOVE_CHANCE = 0.06;

  /**
   * The share of a position's target that comes from the next position's target. The rest comes
   * from its own search.
   */
  private static final double LAMBDA = 0.7;

  private SelfPlayTraining() {}

  /** Trains the network. The arguments are the seed and the file to write. */
  public static void main(String[] arguments) throws IOException {
    short[] weights =
        train(Long.parseLong(arguments[0]), GENERATIONS, GAMES, STEPS, System.err::println);
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * weights.length);
    bytes.asShortBuffer().put(weights);
    Files.write(Path.of(arguments[1]), bytes.array());
  }

  static short[] train(
      long seed, int generations, int games, int steps, Consumer<String> progress) {
    Random random = new Random(seed);
    NetworkFitter fitter = new NetworkFitter(random);
    List<NetworkFitter.Example> examples = new ArrayList<>();
    for (int generation = 1; generation <= generations; generation++) {
      double share = (double) generation / generations;
      Network network = new Network(fitter.rounded());
      int nodes = (int) (FIRST_NODES + share * (LAST_NODES - FIRST_NODES));
      long firstSeed = random.nextLong();
      examples.addAll(
          IntStream.range(0, games)
              .parallel()
              .mapToObj(game -> play(network, nodes, firstSeed + game))
              .flatMap(List::stream)
              .toList());
      fitter.halveSquaredErrors();
      double error = 0;
      int recent = examples.size() / 2;
      for (int step = 0, count = generation == generations ? 5 * steps : steps;
          step < count;
          step++) {
        float rate = generation == generations ? 0.1f * (1 - (float) step / count) : 0.1f;
        error +=
            fitter.learn(
                    examples.get(examples.size() - 1 - random.nextInt(recent)),
                    random.nextInt(8),
                    rate)
                / count;
      }
      progress.accept(
          String.format(
              Locale.ROOT,
              "generation %d: %,d positions, error %.4f",
              generation,
              examples.size(),
              Math.sqrt(error)));
    }
    return fitter.rounded();
  }

  private static List<NetworkFitter.Example> play(Network network, int nodes, long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    NetworkPosition game = new NetworkPosition(UtttPosition.start(true), network);
    TranspositionTable table = new TranspositionTable(11);
    List<NetworkFitter.Example> examples = new ArrayList<>();
    BitSet randomMoves = new BitSet();
    int opening = 1 + random.nextInt(MAX_RANDOM_OPENING_MOVES);
    while (!game.isOver()) {
      MoveChoice choice =
          new AlphaBeta(game, new Budget(Budget.UNLIMITED, nodes), table, true, true)
              .search(AlphaBeta.MAX_DEPTH, random);
      examples.add(
          NetworkFitter.Example.of(
              game, NetworkFitter.chance((double) choice.score() / Network.SCALE)));
      boolean atRandom = game.ply() < opening || random.nextDouble() < RANDOM_MOVE_CHANCE;
      randomMoves.set(game.ply(), atRandom);
      game.make(atRandom ? MoveLists.shuffled(game, random)[0] : choice.move());
    }
    double next = (game.result() + 1) / 2.0;
    for (int ply = examples.size() - 1; ply >= 0; ply--) {
      NetworkFitter.Example example = examples.get(ply);
      next =
          randomMoves.get(ply)
              ? example.target()
              : LAMBDA * (1 - next) + (1 - LAMBDA) * example.target();
      examples.set(
          ply, new NetworkFitter.Example(example.boards(), example.forced(), (float) next));
    }
    return examples;
  }
}
