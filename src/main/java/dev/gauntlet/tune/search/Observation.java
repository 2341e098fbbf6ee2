package dev.gauntlet.tune.search;

/**
 * How a candidate did in one stage.
 *
 * @param candidate the candidate
 * @param stage the index of the stage
 * @param steps the number of steps that it took
 * @param loss how far it was behind the best of its stage
 */
public record Observation(Candidate candidate, int stage, int steps, double loss) {}
