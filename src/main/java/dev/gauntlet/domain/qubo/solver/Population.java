package dev.gauntlet.domain.qubo.solver;

import static java.util.Comparator.comparingLong;

import dev.gauntlet.domain.qubo.kernel.Ensemble;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.PartitionCrossover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The population of the memetic solver: the best states that keep a minimum Hamming distance from
 * each other. That distance falls to 0 over the run, which prevents early convergence (Segura,
 * Coello, Segredo and Hernández Aguirre, 2016).
 */
final class Population {
  /** A larger share of the spins is nearly always one component, so it is not partitioned. */
  private static final double MAX_SHARE_TO_PARTITION = 0.55;

  private final int spins;
  private final int size;

  /**
   * Whether flipping all spins leaves the energy unchanged. A state and its opposite then have
   * distance 0.
   */
  private final boolean isSymmetric;

  private final PartitionCrossover partitionCrossover;
  private List<Member> members = List.of();

  /** The two parents of each child that is being annealed. */
  private final List<Member> parents = new ArrayList<>();

  /** A state, with a bit for each spin. */
  @SuppressWarnings("ArrayRecordComponent") // Members are never changed or compared.
  private record Member(long[] bits, long energy) {
    boolean isUp(int spin) {
      return ((bits[spin / Long.SIZE] >>> spin) & 1) != 0;
    }

    int differences(Member other) {
      int count = 0;
      for (int word = 0; word < bits.length; word++) {
        count += Long.bitCount(bits[word] ^ other.bits[word]);
      }
      return count;
    }
  }

  Population(IsingModel model, int size) {
    spins = model.size;
    this.size = size;
    isSymmetric = model.isSymmetric();
    partitionCrossover = new PartitionCrossover(model);
  }

  private int distance(Member one, Member other) {
    int differences = one.differences(other);
    return isSymmetric ? Math.min(differences, spins - differences) : differences;
  }

  /** The mean distance between consecutive members, which estimates the diversity. */
  double meanDistance() {
    return IntStream.range(0, members.size())
        .map(index -> distance(members.get(index), members.get((index + 1) % members.size())))
        .average()
        .orElse(0);
  }

  /**
   * Selects the next population from the members and the ensemble's replicas, lowest energy first.
   * A state within {@code minDistance} of a selected one is taken only if no other is left.
   */
  void selectSurvivors(Ensemble ensemble, double minDistance) {
    long[] energies = ensemble.energies();
    List<Member> candidates = new ArrayList<>();
    for (int replica = 0; replica < energies.length; replica++) {
      Member child = new Member(bitsOf(ensemble, replica), energies[replica]);
      candidates.add(parents.isEmpty() ? child : withBetterPartsOfParents(child, replica));
    }
    parents.clear();
    // The sort is stable, so new states win ties and the search can cross plateaus.
    candidates.addAll(members);
    candidates.sort(comparingLong(Member::energy));
    int[] nearestDistance = new int[candidates.size()];
    Arrays.fill(nearestDistance, Integer.MAX_VALUE);
    members = new ArrayList<>();
    while (members.size() < Math.min(size, candidates.size())) {
      int next = next(nearestDistance, minDistance);
      members.add(candidates.get(next));
      nearestDistance[next] = -1;
      for (int candidate = 0; candidate < nearestDistance.length; candidate++) {
        if (nearestDistance[candidate] > 0) {
          nearestDistance[candidate] =
              Math.min(
                  nearestDistance[candidate],
                  distance(candidates.get(candidate), candidates.get(next)));
        }
      }
    }
  }

  /** Takes back each region in which a parent, or its opposite, is better than the child. */
  private Member withBetterPartsOfParents(Member child, int replica) {
    long[] bits = child.bits.clone();
    long energy = child.energy;
    for (Member parent : parents.subList(2 * replica, 2 * replica + 2)) {
      double share = (double) child.differences(parent) / spins;
      if (share <= MAX_SHARE_TO_PARTITION) {
        energy += partitionCrossover.improve(bits, parent.bits, false);
      }
      if (isSymmetric && 1 - share <= MAX_SHARE_TO_PARTITION) {
        energy += partitionCrossover.improve(bits, parent.bits, true);
      }
    }
    return new Member(bits, energy);
  }

  /**
   * Returns the first candidate that is far enough from all selected states, or else the farthest
   * one.
   */
  private static int next(int[] nearestDistance, double minDistance) {
    int farthest = 0;
    for (int candidate = 0; candidate < nearestDistance.length; candidate++) {
      if (nearestDistance[candidate] > minDistance) {
        return candidate;
      }
      farthest = nearestDistance[candidate] > nearestDistance[farthest] ? candidate : farthest;
    }
    return farthest;
  }

  private long[] bitsOf(Ensemble ensemble, int replica) {
    long[] bits = new long[(spins + Long.SIZE - 1) / Long.SIZE];
    for (int spin = 0; spin < spins; spin++) {
      bits[spin / Long.SIZE] |= (ensemble.isUp(replica, spin) ? 1L : 0L) << spin;
    }
    return bits;
  }

  /** Creates 64 children by uniform crossover, in the layout that {@link Ensemble#load} takes. */
  long[] crossover(RandomGenerator random) {
    long[] children = new long[spins];
    for (int child = 0; child < Long.SIZE; child++) {
      Member mother = tournamentSelect(random);
      Member father = tournamentSelect(random);
      parents.add(mother);
      parents.add(father);
      long flipMask = isSymmetric && 2 * mother.differences(father) > spins ? -1L : 0;
      long genes = 0;
      for (int spin = 0; spin < spins; spin++, genes >>>= 1) {
        if (spin % Long.SIZE == 0) {
          long own = mother.bits[spin / Long.SIZE];
          genes = own ^ ((own ^ father.bits[spin / Long.SIZE] ^ flipMask) & random.nextLong());
        }
        children[spin] |= (genes & 1) << child;
      }
    }
    return children;
  }

  /** Selects a parent by binary tournament: the better of two random members. */
  private Member tournamentSelect(RandomGenerator random) {
    return members.get(Math.min(random.nextInt(members.size()), random.nextInt(members.size())));
  }

  long bestEnergy() {
    return members.get(0).energy;
  }

  IntPredicate best() {
    return members.get(0)::isUp;
  }
}
