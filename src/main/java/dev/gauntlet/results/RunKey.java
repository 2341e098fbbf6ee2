package dev.gauntlet.results;

import dev.gauntlet.text.Hashes;

/**
 * Names a run.
 *
 * @param instance what was solved
 * @param solver the solver's label
 * @param seed the seed, from 1
 * @param round the round under {@code --total-time}, from 1; otherwise 1
 */
public record RunKey(InstanceKey instance, String solver, int seed, int round) {
  /** The id in the column {@code run}, which is the same on every machine. */
  public String id() {
    return Hashes.shortHash(
        String.join(
            "\n",
            instance.domain(),
            instance.set(),
            Integer.toString(instance.number()),
            solver,
            Integer.toString(seed),
            Integer.toString(round)));
  }
}
