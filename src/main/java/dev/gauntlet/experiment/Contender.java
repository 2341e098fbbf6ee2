package dev.gauntlet.experiment;

import dev.gauntlet.api.Options;
import java.util.Map;

/**
 * A solver with one choice of options and limits.
 *
 * @param label what the results call it
 * @param solver the name of the solver
 * @param options the options that the user gave
 * @param limits what each run may use
 * @param definition all that shapes its results, by name; a resume must find it unchanged
 */
public record Contender(
    String label, String solver, Options options, Limits limits, Map<String, String> definition) {}
