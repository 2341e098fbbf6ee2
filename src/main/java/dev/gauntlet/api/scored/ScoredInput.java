package dev.gauntlet.api.scored;

import dev.gauntlet.api.Options;

/**
 * An instance: one input file. An answer is the text of an output file.
 *
 * @param text the file's text
 * @param options the options of the domain
 */
public record ScoredInput(String text, Options options) {}
