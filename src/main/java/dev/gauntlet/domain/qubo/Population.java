package dev.gauntlet.domain.qubo;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The best states that are far enough apart. Demanding much distance early and none at the end lets
 * a search use all its time (Segura, Coello, Segredo and Hernández Aguirre, 2016).
 */
public final class Population {
  private final int spins;
  private final int size;

  /** Whether a state and its opposite have the same energy, and so count as one. */
  private final boolean isSymmetric;

  private List<Member> members = List.of();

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

  public Population(Ising model, int size) {
    spins = model.size;
    this.size = size;
    isSymmetric = IntStream.of(model.biases).allMatch(bias -> bias == 0);
  }

  private int distance(Member one, Member other) {
    int differences = one.differences(other);
    return isSymmetric ? Math.min(differences, spins - differences) : differences;
  }

  /** The mean distance from a member to the next. */
  public double spread() {
    return IntStream.range(0, members.size())
        .map(index -> distance(members.get(index), members.get((index + 1) % members.size())))
        .average()
        .orElse(0);
  }

  /**
   * Lets the replicas compete with the members. Whoever is too near a better one ranks last, the
   * farthest first.
   */
  public void admit(Ensemble ensemble, double leastDistance) {
    long[] energies = ensemble.energies();
    List<Member> rivals = new ArrayList<>();
    for (int replica = 0; replica < energies.length; replica++) {
      rivals.add(new Member(bitsOf(ensemble, replica), energies[replica]));
    }
    rivals.addAll(members); // Newcomers win ties, so the search drifts along plateaus.
    rivals.sort(comparingLong(Member::energy));
    int[] room = new int[rivals.size()];
    Arrays.fill(room, Integer.MAX_VALUE);
    members = new ArrayList<>();
    while (members.size() < Math.min(size, rivals.size())) {
      int next = next(room, leastDistance);
      members.add(rivals.get(next));
      room[next] = -1;
      for (int rival = 0; rival < room.length; rival++) {
        if (room[rival] > 0) {
          room[rival] = Math.min(room[rival], distance(rivals.get(rival), rivals.get(next)));
        }
      }
    }
  }

  /** The first that has enough room, or else the one with the most. */
  private static int next(int[] room, double enough) {
    int roomiest = 0;
    for (int rival = 0; rival < room.length; rival++) {
      if (room[rival] > enough) {
        return rival;
      }
      roomiest = room[rival] > room[roomiest] ? rival : roomiest;
    }
    return roomiest;
  }

  private long[] bitsOf(Ensemble ensemble, int replica) {
    long[] bits = new long[(spins + Long.SIZE - 1) / Long.SIZE];
    for (int spin = 0; spin < spins; spin++) {
      bits[spin / Long.SIZE] |= (ensemble.isUp(replica, spin) ? 1L : 0L) << spin;
    }
    return bits;
  }

  /**
   * 64 children, as {@link Ensemble#load} takes them. Each takes each spin from either of two
   * parents.
   */
  public long[] breed(RandomGenerator random) {
    long[] children = new long[spins];
    for (int child = 0; child < Long.SIZE; child++) {
      Member mother = parent(random);
      Member father = parent(random);
      long turn = isSymmetric && 2 * mother.differences(father) > spins ? -1L : 0;
      long genes = 0;
      for (int spin = 0; spin < spins; spin++, genes >>>= 1) {
        if (spin % Long.SIZE == 0) {
          long own = mother.bits[spin / Long.SIZE];
          genes = own ^ ((own ^ father.bits[spin / Long.SIZE] ^ turn) & random.nextLong());
        }
        children[spin] |= (genes & 1) << child;
      }
    }
    return children;
  }

  /** The better of two. */
  private Member parent(RandomGenerator random) {
    return members.get(Math.min(random.nextInt(members.size()), random.nextInt(members.size())));
  }

  public void offerBest(Search search) {
    search.offer(members.get(0).energy, members.get(0)::isUp);
  }
}
