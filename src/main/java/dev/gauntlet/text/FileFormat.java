package dev.gauntlet.text;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Source;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/**
 * One named format of a domain's problem files. {@link FileFormats} chooses among several.
 *
 * @param name the value of {@code --with format=} that selects it
 * @param expected what a file of this format holds, in a few words, for messages
 * @param resembles a quick look at the start of a file: false only if the file cannot be of this
 *     format
 * @param reader reads the whole file, and throws an {@link InputException} at the first thing that
 *     it does not understand
 * @param <T> what a file is read into
 */
public record FileFormat<T>(
    String name,
    String expected,
    BiPredicate<Source, Options> resembles,
    BiFunction<Source, Options, T> reader) {}
