package dev.gauntlet.text;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Source;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * The formats of a domain's problem files. A file is read when exactly one format accounts for all
 * of it, or when the user names the format.
 *
 * @param <T> what a file is read into
 */
public final class FileFormats<T> {
  private final List<FileFormat<T>> formats;
  private final BiPredicate<T, T> isSameReading;
  private final Parameter<String> parameter;

  /**
   * Declares the formats.
   *
   * @param isSameReading whether two formats read a file as the same problems, in which case the
   *     file is not ambiguous
   */
  public FileFormats(List<FileFormat<T>> formats, BiPredicate<T, T> isSameReading) {
    this.formats = List.copyOf(formats);
    this.isSameReading = isSameReading;
    parameter =
        Parameter.choice(
            "format",
            formats.stream().map(FileFormat::name).toList(),
            "The format of the problem files. Needed only if several formats fit a file.");
  }

  /** The option {@code format}, for the domain's list of parameters. */
  public Parameter<String> parameter() {
    return parameter;
  }

  /** Reads a file in the format that the user has named, or else in the one format that fits. */
  public T read(Source source, Options options) {
    Optional<String> named = options.find(parameter);
    if (named.isPresent()) {
      return Names.find("format", named.get(), formats, FileFormat::name)
          .reader()
          .apply(source, options);
    }
    Map<FileFormat<T>, T> readings = new LinkedHashMap<>();
    Map<FileFormat<T>, InputException> failures = new LinkedHashMap<>();
    for (FileFormat<T> format : formats) {
      if (format.resembles().test(source, options)) {
        try {
          readings.put(format, format.reader().apply(source, options));
        } catch (InputException e) {
          failures.put(format, e);
        }
      }
    }
    if (readings.isEmpty()) {
      throw noFormatFits(source, failures);
    }
    T first = readings.values().iterator().next();
    if (readings.values().stream().skip(1).allMatch(other -> isSameReading.test(first, other))) {
      return first;
    }
    throw new InputException(
            "several formats fit this file; choose one with --with format=NAME:"
                + list(readings.keySet()))
        .at(source.path());
  }

  private InputException noFormatFits(Source source, Map<FileFormat<T>, InputException> failures) {
    if (failures.isEmpty()) {
      return source
          .lines()
          .findFirst()
          .map(
              line ->
                  line.error(
                      "no format begins with '"
                          + Names.shortened(line.text())
                          + "'. The formats (--with format=NAME) are:"
                          + list(formats)))
          .orElseGet(() -> new InputException("the file holds no instance").at(source.path()));
    }
    if (failures.values().stream().map(Throwable::getMessage).distinct().count() == 1) {
      return failures.values().iterator().next();
    }
    return new InputException(
            failures.entrySet().stream()
                .map(
                    each ->
                        "\n  as "
                            + each.getKey().name()
                            + " ("
                            + each.getKey().expected()
                            + "): "
                            + each.getValue().getMessage())
                .collect(joining("", "no format (--with format=NAME) fits the whole file:", "")))
        .at(source.path());
  }

  private String list(Collection<FileFormat<T>> listed) {
    return listed.stream()
        .map(format -> "\n  " + format.name() + ": " + format.expected())
        .collect(joining());
  }
}
