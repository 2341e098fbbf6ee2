package dev.gauntlet.tune.search;

import java.util.List;

/**
 * A setting to try.
 *
 * @param values one value for each dimension of the search space
 */
public record Candidate(List<String> values) {}
