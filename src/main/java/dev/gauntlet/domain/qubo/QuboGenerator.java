package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.Generator;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.domain.qubo.format.CooFile;
import dev.gauntlet.domain.qubo.format.QuboLimits;
import dev.gauntlet.text.Numbers;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Makes random instances. */
final class QuboGenerator implements Generator {
  private static final Parameter<String> KIND =
      Parameter.choice(
              "kind",
              List.of("sparse", "dense", "max-cut", "planted"),
              "A QUBO with some or all couplers, a graph, or a spin glass whose optimum is known.")
          .withDefault("sparse");
  private static final Parameter<Integer> VARIABLES =
      Parameter.integer("variables", 4, 1_000_000, "The variables of an instance.")
          .withDefault(100);
  private static final Parameter<Double> DEGREE =
      Parameter.decimal("degree", 0, 10_000, "The mean couplers of a variable, unless it is dense.")
          .withDefault(10.0);
  private static final Parameter<String> WEIGHTS =
      Parameter.choice(
          "weights",
          List.of("one", "sign", "integer", "real"),
          "1; 1 or -1; whole, up to 100 either way; or normal, to six decimals. By default one for max-cut, else integer.");
  private static final int MAX_ENTRIES = 20_000_000;
  private static final int MAX_LOOP_LENGTH = 8;

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(KIND, VARIABLES, DEGREE, WEIGHTS);
  }

  @Override
  public int defaultCount() {
    return 1;
  }

  @Override
  public String generate(Options options, int count, long seed) {
    String kind = options.get(KIND);
    int size = options.get(VARIABLES);
    long allPairs = (long) size * (size - 1) / 2;
    long pairs =
        kind.equals("dense")
            ? allPairs
            : Math.min(allPairs, Math.round(options.get(DEGREE) * size / 2));
    if ((pairs + size) * count > MAX_ENTRIES) {
      throw new InputException(
          "these instances would have more than "
              + Numbers.readable(MAX_ENTRIES)
              + " entries in all");
    }
    if ((long) size * count > QuboLimits.MAX_VARIABLES_PER_FILE
        || count > QuboLimits.MAX_INSTANCES_PER_FILE) {
      throw new InputException(
          "a file may have at most %s instances, with %s variables in all"
              .formatted(
                  Numbers.readable(QuboLimits.MAX_INSTANCES_PER_FILE),
                  Numbers.readable(QuboLimits.MAX_VARIABLES_PER_FILE)));
    }
    if (kind.equals("planted") && options.find(WEIGHTS).isPresent()) {
      throw new InputException(
          "the weights of a planted instance come from its loops, and cannot be chosen");
    }
    Random random = new Random(seed);
    DoubleSupplier weights =
        weights(options.find(WEIGHTS).orElse(kind.equals("max-cut") ? "one" : "integer"), random);
    StringBuilder text = new StringBuilder();
    for (int number = 1; number <= count; number++) {
      String name = "# name=%s%s-%s\n".formatted(kind, size, number);
      switch (kind) {
        case "max-cut" -> text.append(graph(size, pairs(size, pairs, random), weights));
        case "planted" -> text.append(name).append(planted(size, pairs, random));
        default ->
            text.append(name).append(CooFile.text(qubo(size, pairs(size, pairs, random), weights)));
      }
    }
    return text.toString();
  }

  private static DoubleSupplier weights(String kind, Random random) {
    return switch (kind) {
      case "one" -> () -> 1;
      case "sign" -> () -> random.nextBoolean() ? 1 : -1;
      case "integer" -> () -> (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(100));
      default -> () -> Math.rint(1e6 * random.nextGaussian()) / 1e6;
    };
  }

  /**
   * Samples distinct pairs with Floyd's algorithm. They are sorted, and each is encoded as lower *
   * size + higher.
   */
  private static long[] pairs(int size, long count, Random random) {
    long all = (long) size * (size - 1) / 2;
    Set<Long> ranks = new HashSet<>();
    for (long bound = all - count + 1; bound <= all; bound++) {
      if (!ranks.add(Math.floorMod(random.nextLong(), bound))) {
        ranks.add(bound - 1);
      }
    }
    return ranks.stream()
        .mapToLong(
            rank -> {
              long higher = (long) ((1 + Math.sqrt(1 + 8.0 * (double) rank)) / 2);
              return (rank - higher * (higher - 1) / 2) * size + higher;
            })
        .sorted()
        .toArray();
  }

  private static CharSequence graph(int size, long[] edges, DoubleSupplier weights) {
    StringBuilder text = new StringBuilder(size + " " + edges.length + "\n");
    for (long edge : edges) {
      CooFile.append(text, (int) (edge / size) + 1, (int) (edge % size) + 1, weights.getAsDouble());
    }
    return text;
  }

  private static Qubo qubo(int size, long[] pairs, DoubleSupplier weights) {
    QuboBuilder builder = new QuboBuilder(Qubo.Vartype.BINARY, Sense.MIN).atLeast(size);
    IntStream.range(0, size).forEach(variable -> builder.add(variable, weights.getAsDouble()));
    LongStream.of(pairs)
        .forEach(
            pair -> builder.add((int) (pair / size), (int) (pair % size), weights.getAsDouble()));
    return builder.build();
  }

  /**
   * Generates a planted instance from frustrated loops (Hen and others, 2015). In each loop, the
   * hidden state satisfies all couplers but one, and no state satisfies them all. The hidden state
   * is therefore optimal for each loop, and so for their sum.
   */
  private static String planted(int size, long couplers, Random random) {
    int[] hidden =
        IntStream.range(0, size).map(variable -> random.nextBoolean() ? 1 : -1).toArray();
    QuboBuilder builder = new QuboBuilder(Qubo.Vartype.SPIN, Sense.MIN).atLeast(size);
    long optimum = 0;
    for (long made = 0; made < couplers; ) {
      int length = Math.min(size, 4 + random.nextInt(MAX_LOOP_LENGTH - 3));
      int[] loop =
          IntStream.generate(() -> random.nextInt(size)).distinct().limit(length).toArray();
      for (int step = 0; step < length; step++) {
        int from = loop[step];
        int to = loop[(step + 1) % length];
        builder.add(from, to, (step == 0 ? 1 : -1) * hidden[from] * hidden[to]);
      }
      optimum += 2 - length;
      made += length;
    }
    return "# best-known=" + optimum + "\n" + CooFile.text(builder.build());
  }
}
